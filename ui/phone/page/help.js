// The hint, and the answer to "Why haven't I won?". Each holds for the game as it was when it was asked for.

import { call } from "./api.js";

/** @typedef {import("./api.js").Table} Table */

/** What the player has asked for. */
let asked = { name: "", at: "" };
let fetched = { key: "", reply: /** @type {any} */ (null) };

/**
 * A key for the game's state that does not depend on the language.
 * @param {Table} table
 */
const momentOf = ({ game, hand }) => JSON.stringify([game?.steps, game?.stones, hand?.cards]);

/**
 * @param {Table} table
 * @returns {string} The call that gives the help which is due, if any is.
 */
function helpDue(table) {
  if (!table.game || table.game.holdup) {
    return "";
  }
  const name = asked.at === momentOf(table) ? asked.name : "";
  if (name === "why" && table.mayAskWhy) {
    return name;
  }
  return table.hints && table.game.toMove === table.seat && (name === "hint" || table.helped) ? "hint" : "";
}

/**
 * @param {Table} table
 * @param {"hint" | "why" | ""} name
 */
export function askFor(table, name) {
  asked = { name, at: momentOf(table) };
}

/**
 * Returns the reply with any help that is due added as `hint` or `why`.
 * @param {any} reply
 */
export async function withHelp(reply) {
  const name = helpDue(reply);
  if (!name) {
    return reply;
  }
  const key = [name, reply.language, momentOf(reply)].join();
  const help = fetched.key === key ? fetched.reply : await call(name).then((fresh) => {
    fetched = { key, reply: fresh };
    return fresh;
  });
  return { ...reply, [name]: help };
}
