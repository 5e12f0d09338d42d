// Keeps the screen on. The browser lets go whenever the page is hidden.

let wanted = 0;
/** @type {Promise<{release(): void} | undefined> | undefined} */
let lock;

function follow() {
  lock?.then((held) => held?.release());
  const { wakeLock } = /** @type {any} */ (navigator);
  lock = wanted > 0 && !document.hidden ? wakeLock?.request("screen").catch(() => {}) : undefined;
}

document.addEventListener("visibilitychange", follow);

/** @param {{change: number}} given */
export function want({ change }) {
  wanted += change;
  follow();
}
