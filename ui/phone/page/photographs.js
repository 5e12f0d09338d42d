// The deck's own pictures. All come in one reply, so what a phone fetches says nothing of its card.

import { call } from "./api.js";
import { svg } from "./dom.js";
import { cardPicture } from "./stones.js";

/** @typedef {import("./api.js").Card} Card */

/** @type {Map<string, string>} */
let photographs = new Map();
let edition = "";

/** @param {Card} card */
const keyOf = ({ cells, colours }) => JSON.stringify([cells, colours]);

/**
 * Gives a reply back once its deck's pictures are here.
 * @param {any} reply
 */
export async function withPhotographs(reply) {
  const wanted = reply.entry?.pictures ?? edition;
  if (wanted !== edition) {
    /** @type {{card: Card, jpeg: string}[]} */
    const pictures = wanted ? (await call("pictures")).pictures : [];
    photographs = new Map(pictures.map(({ card, jpeg }) => [keyOf(card), jpeg]));
    edition = wanted;
  }
  return reply;
}

/**
 * The card's photograph, or else its drawing.
 * @param {Card} card
 */
export function cardFace(card) {
  const face = cardPicture(card);
  const jpeg = photographs.get(keyOf(card));
  if (jpeg) {
    face.replaceChildren(svg("image", { width: 4, height: 5.4, href: `data:image/jpeg;base64,${jpeg}` }));
  }
  return face;
}
