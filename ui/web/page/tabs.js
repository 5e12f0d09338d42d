// One tab at a time runs the program, so that two never write one game.
import * as notice from "./notice.js";
import { tr } from "./texts.js";

/**
 * Resolves once no other tab has Molus open, or people have chosen this one.
 * @param {() => void} ousted Called when another tab takes over.
 */
export function beingAlone(ousted) {
  const { locks } = /** @type {any} */ (navigator);
  return new Promise((resolve) => {
    let waiting = new AbortController();
    let telling = 0;

    /** @param {object} options */
    function request(options) {
      let isHeld = false;
      locks.request("molus", options, () => {
        isHeld = true;
        clearTimeout(telling);
        document.removeEventListener("visibilitychange", wait);
        notice.show("");
        resolve(true);
        return new Promise(() => {});
      }).catch(() => isHeld && ousted());
    }

    // The lock is stolen, since the other tab may be frozen and unable to release it.
    function takeOver() {
      waiting.abort();
      request({ steal: true });
    }

    // A hidden tab does not wait, or it would get its turn whenever the one in use is reloaded.
    function wait() {
      waiting.abort();
      clearTimeout(telling);
      if (!document.hidden) {
        waiting = new AbortController();
        request({ signal: waiting.signal });
        telling = setTimeout(() => notice.offer(tr("Molus is open in another tab."), tr("Go on here"), takeOver), 1000);
      }
    }

    document.addEventListener("visibilitychange", wait);
    wait();
  });
}
