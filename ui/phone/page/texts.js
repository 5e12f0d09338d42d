// Sentences about the game come from the referee, already worded. The page's own stand in English where they are used,
// and the referee sends their translations from its catalogues.

import { call } from "./api.js";

/** @type {{language: string, next: {code: string, name: string}, texts: Record<string, string>}} */
export let wording = { language: "", next: { code: "", name: "" }, texts: {} };

/**
 * Returns the reply once its language's texts are loaded.
 * @param {any} reply
 */
export async function withWording(reply) {
  if (reply.language !== wording.language) {
    await call("texts").then((fetched) => (wording = fetched));
  }
  return reply;
}

/**
 * @param {string} english
 * @param {(string | number)[]} values One for each {}, or for {0} and {1} in any order.
 */
export function tr(english, ...values) {
  let next = 0;
  return (wording.texts[english] || english).replace(/\{(\d?)\}/g, (_, at) => String(values[at ? Number(at) : next++]));
}

/** @param {string} colour */
export function colourName(colour) {
  return wording.texts[colour] || colour;
}
