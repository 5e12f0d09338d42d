// What the page keeps across a reload. Where storage is forbidden, it is kept in memory only.

/** @param {() => Storage} storage */
function memoryIn(storage) {
  /** @type {Map<string, string>} */
  const unstored = new Map();
  return {
    /** @param {string} key */
    recall(key) {
      try {
        return unstored.get(key) ?? storage().getItem(key) ?? "";
      } catch {
        return "";
      }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    remember(key, value) {
      try {
        storage().setItem(key, value);
      } catch {
        unstored.set(key, value);
      }
    },
  };
}

/** Unlike a cookie, it is never sent automatically. */
export const ofPhone = memoryIn(() => localStorage);
/** Gone once the tab is closed, so a card may be kept here. */
export const ofTab = memoryIn(() => sessionStorage);
