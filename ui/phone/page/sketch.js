// The pad on which a card's shape is tapped or painted.

import { html } from "./dom.js";
import { changeDraft, draft } from "./draft.js";

/**
 * @param {Element} cell
 * @param {boolean} marked
 */
function mark(cell, marked) {
  const [x, y] = cell.id.split("-").slice(1).map(Number);
  const others = draft.sketch.cells.filter((other) => other[0] !== x || other[1] !== y);
  changeDraft({ sketch: { ...draft.sketch, cells: marked ? [...others, [x, y]] : others } });
  cell.setAttribute("aria-pressed", String(marked));
}

/** @param {Element} cell */
const isMarked = (cell) => cell.getAttribute("aria-pressed") === "true";

/**
 * The same card, with its shape moved to the top left of the pad.
 * @param {import("./api.js").Card} card
 * @returns {import("./api.js").Card}
 */
export function inTheCorner({ cells, colours }) {
  const [left, top] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
  return { cells: cells.map(([x, y]) => [x - left, y - top]), colours };
}

/** @param {() => void} done Called after each stroke. The pad is not redrawn under the finger. */
export function sketchPad(done) {
  const pad = html("div", { class: "sketch" });
  pad.style.setProperty("--side", String(draft.side));
  for (let y = 0; y < draft.side; ++y) {
    for (let x = 0; x < draft.side; ++x) {
      const marked = draft.sketch.cells.some((cell) => cell[0] === x && cell[1] === y);
      pad.append(html("button",
        { id: `cell-${x}-${y}`, type: "button", "aria-label": `${x + 1}, ${y + 1}`, "aria-pressed": String(marked) }));
    }
  }
  /**
   * A stroke marks cells, or clears them if it began on a marked one.
   * @type {boolean | null}
   */
  let marking = null;
  const paint = (/** @type {PointerEvent} */ event) => {
    const cell = document.elementFromPoint(event.clientX, event.clientY);
    if (event.buttons > 0 && cell && cell.parentElement === pad) {
      marking = marking ?? !isMarked(cell);
      mark(cell, marking);
    }
  };
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    paint(event);
  });
  pad.addEventListener("pointermove", paint);
  pad.addEventListener("lostpointercapture", done);
  pad.addEventListener("click", ({ detail, target }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard && target instanceof HTMLButtonElement) {
      mark(target, !isMarked(target));
      done();
    }
  });
  return pad;
}
