// Peeking. Its button is never redrawn: iOS sends the release event only to the element first touched.

import { byId, html } from "./dom.js";
import { cardPicture } from "./stones.js";
import { tr } from "./texts.js";

const peekButton = byId("peek");
/** @type {import("./api.js").Card[]} */
let cards = [];

/**
 * The cards are in the page only while the button is held.
 * @param {boolean} held
 */
function peek(held) {
  byId("peeked").replaceChildren(...(held ? [html("div", { class: "peeked" }, ...cards.map(cardPicture))] : []));
  byId("peeked").hidden = !held;
}

/** @param {import("./api.js").Card[]} faceDown None, to take the button away. */
export function offerPeek(faceDown) {
  if (JSON.stringify(faceDown) !== JSON.stringify(cards)) {
    cards = faceDown;
    peek(false);
  }
  peekButton.hidden = cards.length === 0;
  // Its text node, too, may be what was touched.
  if (peekButton.textContent !== tr("Hold to peek")) {
    peek(false);
    peekButton.textContent = tr("Hold to peek");
  }
}

peekButton.addEventListener("pointerdown", () => peek(true));
peekButton.addEventListener("keydown", (event) => peek(event.key === " " || event.key === "Enter"));
peekButton.addEventListener("contextmenu", (event) => event.preventDefault());
for (const release of ["pointerup", "pointercancel", "touchend", "touchcancel", "keyup", "blur", "pagehide"]) {
  window.addEventListener(release, () => peek(false));
}
document.addEventListener("visibilitychange", () => peek(false));
