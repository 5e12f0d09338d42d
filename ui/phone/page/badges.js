// Each player's animal, on their colour. The referee sends the drawings, so that they match its window.

import { call } from "./api.js";
import { svg } from "./dom.js";

/** @typedef {import("./api.js").Badge} Badge */

/** @type {Record<string, {fill: string, points: string}[]>} */
const portraits = {};

/**
 * Returns the reply once its players' portraits are loaded.
 * @param {any} reply
 */
export async function withPortraits(reply) {
  /** @type {{badge: Badge}[]} */
  const people = reply.seats || reply.game?.players || [reply];
  if (people.some(({ badge }) => !portraits[badge.portrait])) {
    Object.assign(portraits, await call("portraits"));
  }
  return reply;
}

/** @param {Badge} badge */
export function badgePicture({ portrait }) {
  return svg("svg", { class: "badge", viewBox: "-1 -1 2 2", "data-portrait": portrait, "aria-hidden": "true" },
    ...(portraits[portrait] || []).map((patch) => svg("polygon", patch)));
}
