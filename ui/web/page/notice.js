// What covers the canvas while the program loads, or when it can't run.
import { tr } from "./texts.js";

const cover = /** @type {HTMLElement} */ (document.querySelector("main"));
const words = /** @type {HTMLElement} */ (cover.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
let failed = false;

/** @param {number} share */
export function progress(share) {
  bar.value = share;
}

/** @param {string} text */
export function show(text) {
  words.textContent = text;
  bar.hidden = text !== "";
  cover.hidden = false;
}

export function hide() {
  cover.hidden = !failed;
}

/** @param {{cause: string}} given */
export function fail({ cause }) {
  console.error(cause);
  if (!failed) {
    show(tr("Molus has stopped: {}. Reload the page to go on.").replace("{}", () => cause));
  }
  failed = true;
}
