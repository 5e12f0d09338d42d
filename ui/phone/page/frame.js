// Puts a screen into the page's fixed frame, and keeps Back and a stray second tap from doing harm.

import { byId, html } from "./dom.js";
import { offerPeek } from "./peek.js";

/** @typedef {import("./dom.js").Child} Child */
/**
 * @typedef {object} Screen
 * @property {string} name A screen of another name opens at its top.
 * @property {Child[]} alerts They never scroll away.
 * @property {Child} [picture] In landscape it lies beside all else.
 * @property {Child[]} [rest]
 * @property {Child[]} [actions] The buttons along the bottom.
 * @property {import("./api.js").Card[]} [faceDown] To peek at.
 * @property {() => void} [back] What the browser's Back does.
 */

const doubleTapMilliseconds = 400;
const spareHistoryEntries = 3;

/** @type {Screen | null} */
let shown = null;
let settling = 0;
let touched = false;
let lifting = 0;

/** Whether a finger is on a button or the pad, which a redraw would replace mid-press. */
export function isTouched() {
  return touched;
}

document.addEventListener("pointerdown", ({ target }) => {
  clearTimeout(lifting);
  touched = target instanceof Element && target.closest("button:not(#peek), .sketch") !== null;
}, true);
for (const release of ["pointerup", "pointercancel", "blur"]) {
  // The click comes a moment later, and must still find its button.
  window.addEventListener(release, () => {
    clearTimeout(lifting);
    lifting = setTimeout(() => (touched = false), 200);
  });
}
document.addEventListener("click", () => (touched = false), true);

/**
 * @param {string} id
 * @param {Child[]} children
 */
function fill(id, children) {
  const fresh = html("div", { id }, ...children);
  // Equal nodes are kept, or they would be read aloud and animated again. Buttons always need their new handlers.
  const present = byId(id);
  if (fresh.querySelector("button") || fresh.childNodes.length !== present.childNodes.length ||
      [...fresh.childNodes].some((child, i) => !child.isEqualNode(present.childNodes[i]))) {
    present.replaceChildren(...fresh.childNodes);
  }
}

/** Ignores taps briefly, so that the second of a double tap does not hit the new screen. */
function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), doubleTapMilliseconds);
}

/** @param {Screen} screen */
export function show(screen) {
  const focused = document.activeElement?.id;
  const isNew = screen.name !== shown?.name;
  shown = screen;
  fill("alerts", screen.alerts);
  fill("picture", [screen.picture]);
  fill("rest", screen.rest || []);
  fill("actions", screen.actions || []);
  offerPeek(screen.faceDown || []);
  document.body.dataset.screen = screen.name;
  document.body.classList.toggle("pictured", Boolean(screen.picture));
  if (isNew) {
    byId("screen").scrollTop = 0;
    byId("rest").scrollTop = 0;
    settle();
  } else if (focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

/** @param {number} depth */
function stockHistory(depth) {
  const present = history.state?.depth || 0;
  if (present < depth) {
    history.pushState({ depth: present + 1 }, "");
  }
}

// Back skips history entries that were added without a user gesture, so they are added on taps.
document.addEventListener("click", () => stockHistory(spareHistoryEntries));
window.addEventListener("popstate", () => {
  if (shown?.back) {
    shown.back();
    stockHistory(1);
  }
});
