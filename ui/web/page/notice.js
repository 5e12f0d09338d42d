// What covers the canvas while the program loads, or when it can't run.
import { tr } from "./texts.js";

const cover = /** @type {HTMLElement} */ (document.querySelector("main"));
const words = /** @type {HTMLElement} */ (cover.querySelector("p"));
const bar = /** @type {HTMLProgressElement} */ (cover.querySelector("progress"));
const button = /** @type {HTMLButtonElement} */ (cover.querySelector("button"));
let failed = false;

/** @param {number} share */
export function progress(share) {
  bar.value = share;
}

/** @param {string} text */
export function show(text) {
  words.textContent = text;
  bar.hidden = text !== "";
  button.hidden = true;
  cover.hidden = false;
}

/** @param {string} text @param {string} label @param {() => void} onclick */
export function offer(text, label, onclick) {
  show(text);
  Object.assign(button, { textContent: label, onclick, hidden: false });
}

export function hide() {
  cover.hidden = !failed;
}

/**
 * Shows a fatal error. Later ones don't replace the first.
 * @param {string} text
 */
export function stop(text) {
  if (!failed) {
    show(text);
  }
  failed = true;
}

/** @param {{cause: string}} given */
export function fail({ cause }) {
  console.error(cause);
  stop(tr("Molus has stopped: {}. Reload the page to go on.").replace("{}", () => cause));
}
