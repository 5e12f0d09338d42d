// Sound, speech and the wake lock may be refused until people have tapped the page or pressed a key.

/**
 * Calls `use` during each such gesture. A swipe ends in the same events, but does not count.
 * @param {() => void} use
 */
export function onGesture(use) {
  // Browsers differ in which of a tap's events counts.
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, () => {
      if (/** @type {any} */ (navigator).userActivation?.isActive ?? true) {
        use();
      }
    });
  }
}
