// Keeps the screen on. The browser releases the wake lock whenever the page is hidden.
import { onGesture } from "./gestures.js";

let wanted = 0;
/** @type {Promise<{released: boolean, release(): void} | undefined> | undefined} */
let lock;
/** @type {{released: boolean} | undefined} */
let held;

function follow() {
  lock?.then((old) => old?.release());
  const { wakeLock } = /** @type {any} */ (navigator);
  lock = wanted > 0 && !document.hidden ? wakeLock?.request("screen").catch(() => {}) : undefined;
  lock?.then((given) => { held = given; });
}

document.addEventListener("visibilitychange", follow);
onGesture(() => {
  if (!held || held.released) {
    follow();
  }
});

/** @param {{change: number}} given */
export function want({ change }) {
  wanted += change;
  follow();
}
