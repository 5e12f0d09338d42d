import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, setGlobals } from "./browser.js";

/** A request that is answered after this turn of the event loop. */
function request(result, error) {
  const made = { result, error };
  setImmediate(() => error ? made.onerror() : made.onsuccess());
  return made;
}

/** Its database holds the settings, and fails every read if `readError` is given. */
async function safari(context, readError) {
  const browser = new Browser(context);
  const records = new Map([["/kept/settings.json", new Uint8Array([1])]]);
  const connections = [];
  const store = {
    getAllKeys: () => request([...records.keys()], readError),
    getAll: () => request([...records.values()], readError),
    put: (content, name) => records.set(name, content),
  };
  let refusals = 0;
  function open() {
    if (refusals-- > 0) {
      return request(undefined, new DOMException("", "UnknownError"));
    }
    const connection = {
      transaction() {
        assert.ok(!connection.closed);
        const transaction = { objectStore: () => store };
        setImmediate(() => transaction.oncomplete?.());
        return transaction;
      },
    };
    connections.push(connection);
    return request(connection);
  }
  setGlobals({ indexedDB: { open } });
  const { program } = await browser.service("program");
  Object.assign(program, { HEAPU8: new Uint8Array([2]), FS: { mkdirTree() {}, writeFile() {} } });
  const storage = await browser.service("storage");
  async function closeDatabase(timesRefused = 0) {
    refusals = timesRefused;
    connections.at(-1).closed = true;
    connections.at(-1).onclose?.();
    await browser.pass(3);
  }
  const save = () => storage.write({ file: "/kept/settings.json", offset: 0, from: 0, size: 1, wait: true });
  return { loaded: await storage.load(), closeDatabase, save, stored: () => [...records.get("/kept/settings.json")] };
}

test("files are saved again each time that the database is closed, even if it is slow to open", async (context) => {
  const { loaded, closeDatabase, save, stored } = await safari(context);
  assert.equal(loaded.length, 1);
  await closeDatabase();
  await closeDatabase(2);
  assert.equal(await save(), true);
  assert.deepEqual(stored(), [2]);
});

test("files that could not be read are not written over, even after the database was closed", async (context) => {
  const { loaded, closeDatabase, save, stored } = await safari(context, new DOMException("", "UnknownError"));
  assert.deepEqual(loaded, []);
  await closeDatabase();
  await assert.rejects(save());
  assert.deepEqual(stored(), [1]);
});
