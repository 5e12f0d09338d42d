// The calls of docs/phones.md, and the shapes of their replies.

import { ofPhone } from "./memory.js";

/** @typedef {[number, number]} Cell */
/** @typedef {{cells: Cell[], colours: string[]}} Card */
/** @typedef {{cards: Card[], offered: Card[], symbol: Cell[] | null}} Hand */
/** @typedef {{portrait: string, colour: string}} Badge */
/** @typedef {{cell: Cell, colour: string}} Stone */
/** @typedef {{colour: string, from: Cell | null, to: Cell | null}} Arrow A null end is the pool. */
/** @typedef {{text: string, cells: Cell[], colour: string | null, progress: string | null}} Hint */
/** @typedef {{text: string, cells: Cell[], lacking: Cell[]}} Nearness */
/** @typedef {{language: string, seats: {name: string, taken: boolean, badge: Badge}[]}} Seats */
/** @typedef {{index: number | null, text: string, cells: Cell[]}} Answer */
/** @typedef {{id: string, seat: number | null, cells: Cell[], answers: Answer[]}} Question A null seat is anybody. */
/**
 * @typedef {object} Player
 * @property {string} name
 * @property {Badge} badge
 * @property {boolean} out
 * @property {boolean} eliminated
 * @property {Card[]} cards Those that lie face up.
 * @property {Nearness | null} nearness Once a basic game is over and these cards lie face up.
 */
/**
 * @typedef {object} Entry
 * @property {number} cardsEach
 * @property {string[]} colours
 * @property {Card[]} deck
 * @property {string} pictures Changes with the deck's pictures, and is empty if it has none.
 * @property {boolean} standIn
 * @property {string[]} waiting
 * @property {boolean} open The cards will lie face up.
 * @property {boolean} elimination
 */
/**
 * What play is waiting for, other than a move.
 * @typedef {object} Holdup
 * @property {"paused" | "question" | "foul" | "blind" | "mend" | "computer"} kind
 * @property {string} headline
 * @property {string} cause
 * @property {Stone[]} stones As they lie.
 * @property {Arrow[]} arrows
 * @property {Question | null} question
 */
/**
 * @typedef {object} Game
 * @property {Player[]} players
 * @property {boolean} elimination
 * @property {number} steps Moves and corrections so far.
 * @property {number | null} toMove
 * @property {number | null} winner
 * @property {boolean} paused
 * @property {string} headline
 * @property {Holdup | null} holdup
 * @property {string} remark A correction that the referee made by itself.
 * @property {string[]} news Of the latest step.
 * @property {string[]} standing The news that still holds.
 * @property {Stone[]} stones
 * @property {Cell[][]} symbols Those that everybody may see.
 * @property {Cell[]} lastMove
 * @property {{colour: string, left: number}[]} pool
 */
/**
 * @typedef {object} Table
 * @property {string} language
 * @property {number} seat
 * @property {string} name
 * @property {Badge} badge
 * @property {Hand | null} hand Null if the cards were entered elsewhere.
 * @property {boolean} misplaced Phones have changed seats, and this seat's cards are another player's.
 * @property {boolean} hints
 * @property {boolean} helped Hints are shown without asking.
 * @property {boolean} mayAskWhy
 * @property {boolean} animation
 * @property {Entry | null} entry
 * @property {Game | null} game
 */

export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/**
 * @param {string} name
 * @param {object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export async function call(name, body) {
  const impatience = new AbortController();
  setTimeout(() => impatience.abort(), 5000);
  const bearer = ofPhone.recall("token") || ofPhone.recall("ticket");
  const response = await fetch(`/api/${name}?lang=${ofPhone.recall("language") || navigator.language}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${bearer}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: impatience.signal,
  });
  if (!response.ok) {
    const reply = await response.json().catch(() => ({}));
    throw new Refusal(response.status, reply.error || "");
  }
  return response.json();
}
