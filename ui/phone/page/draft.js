// How far a player has come with entering their cards. It outlasts a reload.

import { ofTab } from "./memory.js";

/** @typedef {import("./api.js").Card} Card */

const fresh = () => ({
  step: /** @type {"how" | "pick" | "draw"} */ ("how"),
  /** They have cards, and are entering others. */
  changing: false,
  cards: /** @type {Card[]} */ ([]),
  sketch: /** @type {Card} */ ({ cells: [], colours: [] }),
  side: 5,
  /** The sketch waits to be confirmed. */
  sketched: false,
  /** One of the cards, or more, was drawn. */
  drew: false,
  /** The card that waits to be confirmed: of the deck, or of the two dealt. */
  tapped: /** @type {number | null} */ (null),
  /** They have asked to see their dealt cards. Others can deal while the phone lies face up on the table. */
  turnedOver: false,
  /** What this phone has entered for its seat. */
  entered: /** @type {Card[]} */ ([]),
  /** What it had entered for a seat that it gave up. */
  carried: /** @type {Card[]} */ ([]),
});

/** @typedef {ReturnType<typeof fresh>} Draft */

/** @type {Draft} */
export let draft = { ...fresh(), ...JSON.parse(ofTab.recall("draft") || "{}") };

/** @param {Partial<Draft>} change */
export function changeDraft(change) {
  draft = { ...draft, ...change };
  ofTab.remember("draft", JSON.stringify(draft));
}

/** @param {Partial<Draft>} [kept] */
export function forgetDraft(kept) {
  changeDraft({ ...fresh(), ...kept });
}
