// The deck's own pictures. All come in one reply, so what a phone fetches says nothing of its card.

import { call } from "./api.js";
import { svg } from "./dom.js";
import { cardPicture } from "./stones.js";

/** @typedef {import("./api.js").Card} Card */

let held = { edition: "", jpegs: /** @type {Map<string, string>} */ (new Map()) };

/** @param {Card} card */
const keyOf = ({ cells, colours }) => JSON.stringify([cells, colours]);

/**
 * @param {string} edition
 * @param {{card: Card, jpeg: string}[]} pictures
 */
function hold(edition, pictures) {
  held = { edition, jpegs: new Map(pictures.map(({ card, jpeg }) => [keyOf(card), jpeg])) };
}

/**
 * Returns the reply once its deck's pictures are loaded.
 * @param {any} reply
 */
export async function withPhotographs(reply) {
  const edition = reply.entry?.pictures ?? held.edition;
  if (edition !== held.edition) {
    hold(edition, edition ? (await call("pictures")).pictures : []);
  }
  return reply;
}

/**
 * The card's photograph, or else its drawing.
 * @param {Card} card
 */
export function cardFace(card) {
  const face = cardPicture(card);
  const jpeg = held.jpegs.get(keyOf(card));
  if (jpeg) {
    face.replaceChildren(svg("image", { width: 4, height: 5.4, href: `data:image/jpeg;base64,${jpeg}` }));
  }
  return face;
}
