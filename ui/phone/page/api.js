// The calls of docs/phones.md, and the shapes of their replies.

/** @typedef {[number, number]} Cell */
/** @typedef {{cells: Cell[], colours: string[]}} Card */
/** @typedef {{cards: Card[], offered: Card[], symbol: Cell[] | null}} Hand */
/** @typedef {{cardsEach: number, colours: string[], deck: Card[], standIn: boolean, waiting: string[]}} Entry */
/** @typedef {{text: string, cells: Cell[], colour: string | null}} Hint */
/** @typedef {{language: string, seats: {name: string, taken: boolean}[]}} Seats */
/**
 * @typedef {object} Game
 * @property {{name: string, out: boolean, cards: Card[]}[]} players
 * @property {number | null} toMove
 * @property {boolean} paused
 * @property {string} headline
 * @property {string} foul
 * @property {string} remark
 * @property {string[]} news
 * @property {{cell: Cell, colour: string}[]} stones
 * @property {Cell[]} lastMove
 * @property {{colour: string, left: number}[]} pool
 */
/**
 * @typedef {object} Table
 * @property {string} language
 * @property {number} seat
 * @property {string} name
 * @property {Hand | null} hand Null if the cards were entered elsewhere.
 * @property {boolean} hints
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

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * Unlike a cookie, local storage is never sent by itself. A browser that forbids it keeps the seat until a reload.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key) || unstored.get(key) || "";
  } catch {
    return unstored.get(key) || "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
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
  const response = await fetch(`/api/${name}?lang=${recall("language") || navigator.language}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${recall("token")}`, "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    signal: impatience.signal,
  });
  if (!response.ok) {
    const reply = await response.json().catch(() => ({}));
    throw new Refusal(response.status, reply.error || "");
  }
  return response.json();
}
