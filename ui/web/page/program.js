// The compiled program, and the way that it calls the page: see vision/sources/web/page.h.

/** Emscripten fills this in. */
export const program = /** @type {import("./molus.js").Program} */ ({});

/** @param {number} place @param {number} size */
export function bytesAt(place, size) {
  return new Uint8Array(program.HEAPU8.buffer, place, size);
}

/** @param {unknown} value @param {(place: number) => void} use */
export function withJson(value, use) {
  const place = program.stringToNewUTF8(JSON.stringify(value ?? null));
  use(place);
  program._free(place);
}

/**
 * Makes the function through which the program calls the page's services.
 * @param {Record<string, Record<string, any>>} services
 * @returns {(question: number, call: string) => void}
 */
export function answering(services) {
  return (question, asked) => {
    const [call, given] = JSON.parse(asked);
    const [service, name] = call.split(".");
    const answer = (/** @type {unknown} */ value) => withJson(value, (place) => program._molus_answer(question, place));
    const refuse = (/** @type {any} */ error) => answer({ error: error?.name ?? "Error" });
    try {
      const result = services[service][name](given);
      if (result instanceof Promise) {
        result.then(answer, refuse);
      } else {
        answer(result);
      }
    } catch (error) {
      refuse(error);
    }
  };
}
