// Once the cards are turned over: how near each player was.

import { badgePicture } from "./badges.js";
import { button, html } from "./dom.js";
import { cardPicture } from "./stones.js";
import { nearnessRings, tablePicture } from "./table.js";

/**
 * The player whose shape is marked on the table, if it is not this phone's own.
 * @type {number | null}
 */
let looked = null;

/**
 * Nothing while any card lies face down.
 * @param {import("./main.js").Page} page
 * @param {import("./api.js").Table} table
 * @param {import("./api.js").Game} game
 * @returns {Partial<import("./frame.js").Screen>}
 */
export function endingScreen(page, table, game) {
  if (game.players.some((player) => !player.nearness)) {
    looked = null;
    return {};
  }
  const marked = looked ?? table.seat;
  const look = (/** @type {number} */ seat) => () => {
    looked = seat;
    page.redraw();
  };
  const nearness = game.players[marked].nearness;
  return {
    name: "turned-over",
    picture: nearness && tablePicture(game.stones, { rings: nearnessRings(nearness) }),
    rest: game.players.map((player, seat) =>
      button({ id: `near-${seat}`, class: "near", "aria-pressed": String(seat === marked) }, look(seat),
        badgePicture(player.badge), html("span", {}, player.name, html("small", {}, player.nearness?.text)),
        ...player.cards.map(cardPicture))),
  };
}
