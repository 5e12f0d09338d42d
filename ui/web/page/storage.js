// Keeps the program's files under /kept in the browser's database, one record for each.
import { lay } from "./files.js";
import { bytesAt, program } from "./program.js";

const folder = "/kept/";
/**
 * Null until its files have been read, and if the browser refuses it.
 * @type {IDBDatabase | null}
 */
let database = null;
/** Safari spares the storage of a page that is opened from the home screen. */
let lasts = /** @type {any} */ (navigator).standalone === true;
let hasAskedToLast = false;

/** @param {Promise<boolean> | undefined} answer */
function noteLasting(answer) {
  answer?.then((granted) => { lasts = lasts || granted; }, () => {});
}

/** Asks for persistent storage. Some browsers prompt for it, so this waits until there is something to keep. */
function askToLast() {
  if (!hasAskedToLast) {
    hasAskedToLast = true;
    noteLasting(navigator.storage?.persist?.());
  }
}

export function mayBeErased() {
  askToLast();
  return !lasts;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Changes are carried out in order, each wholly or not at all.
 * @param {(files: IDBObjectStore) => void} make
 */
function change(make) {
  return new Promise((resolve, reject) => {
    if (!database) {
      throw new DOMException("", "SecurityError");
    }
    const transaction = /** @type {any} */ (database).transaction("files", "readwrite", { durability: "strict" });
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => reject(transaction.error);
    make(transaction.objectStore("files"));
  });
}

function connect() {
  const opening = indexedDB.open("molus", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return outcome(opening);
}

/** @param {IDBDatabase} connection */
function writeTo(connection) {
  database = connection;
  // Safari may close it while the screen is locked.
  connection.onclose = reconnect;
}

function reconnect() {
  connect().then(writeTo, () => setTimeout(reconnect, 1000));
}

/** @returns {Promise<[string, Uint8Array][]>} */
export async function load() {
  noteLasting(navigator.storage?.persisted?.());
  try {
    const connection = await connect();
    const files = connection.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([outcome(files.getAllKeys()), outcome(files.getAll())]);
    writeTo(connection);
    return names.map((name, index) => [String(name), contents[index]]);
  } catch {
    // What could not be read must not be written over. The first write brings the warning.
    return [];
  }
}

/**
 * Lays out what was loaded, and follows what the program removes or renames.
 * @param {[string, Uint8Array][]} kept
 */
export function mount(kept) {
  kept.splice(0).forEach(([file, content]) => lay(file, content));
  const { FS } = program;
  const { unlink, rename } = FS;
  FS.unlink = (/** @type {string} */ file) => {
    const { path } = FS.lookupPath(file);
    unlink(file);
    if (path.startsWith(folder)) {
      change((files) => files.delete(path)).catch(() => {});
    }
  };
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    rename(from, to);
    if (to.startsWith(folder)) {
      change((files) => [files.put(FS.readFile(to), to), files.delete(from)]).catch(() => {});
    }
  };
}

/**
 * Puts the bytes in place of everything from `offset` on.
 * @param {{file: string, offset: number, from: number, size: number, wait: boolean}} given
 */
export function write({ file, offset, from, size, wait }) {
  const content = new Uint8Array(offset + size);
  if (offset > 0) {
    content.set(program.FS.readFile(file).subarray(0, offset));
  }
  content.set(bytesAt(from, size), offset);
  lay(file, content);
  if (!file.startsWith(folder)) {
    return true;
  }
  askToLast();
  const stored = change((files) => files.put(content, file));
  stored.catch(() => {});
  return wait ? stored : true;
}
