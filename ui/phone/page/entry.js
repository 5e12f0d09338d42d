// The screens on which a player comes by their cards.

import { button, html } from "./dom.js";
import { peekButton, withPeek } from "./play.js";
import { cardPicture, stonePicture } from "./stones.js";
import { colourName, tr } from "./texts.js";

/** @typedef {import("./api.js").Card} Card */
/** @typedef {import("./api.js").Entry} Entry */
/** @typedef {import("./main.js").Page} Page */

const freshDraft = () => ({
  step: /** @type {"how" | "pick" | "draw"} */ ("how"),
  changing: false,
  cards: /** @type {Card[]} */ ([]),
  sketch: /** @type {Card} */ ({ cells: [], colours: [] }),
  side: 5,
});
let draft = freshDraft();

export function forgetDraft() {
  draft = freshDraft();
}

/**
 * A button's action that changes the draft.
 * @param {Page} page
 * @param {Partial<typeof draft>} change
 */
const amend = (page, change) => () => {
  Object.assign(draft, change);
  page.redraw();
};

/**
 * @param {Page} page
 * @param {string} name
 * @param {object} body
 */
async function submit(page, name, body) {
  if (await page.send(name, body)) {
    forgetDraft();
    page.redraw();
  }
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {Card} card
 */
function choose(page, entry, card) {
  const cards = [...draft.cards, card];
  if (cards.length < entry.cardsEach) {
    amend(page, { cards, sketch: freshDraft().sketch })();
  } else {
    submit(page, "cards", { cards });
  }
}

/** @param {Entry} entry */
function title(entry) {
  return html("h1", {},
    entry.cardsEach > 1 ? tr("Card {} of {}", draft.cards.length + 1, entry.cardsEach) : tr("Your card"));
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function howScreen(page, entry) {
  /** @type {(id: string, words: string, note: string, press: () => void) => Element} */
  const way = (id, words, note, press) => button({ id, class: "choice" }, press, words, html("small", {}, note));
  return [
    title(entry),
    html("p", { class: "soft" }, tr("Keep this screen to yourself.")),
    way("pick", tr("Pick from the deck"), tr("Find the card that you hold"), amend(page, { step: "pick" })),
    way("draw", tr("Draw my card"), tr("Its shape and its two colours"), amend(page, { step: "draw" })),
    way("deal", tr("Deal to me"), tr("No real cards needed"), () => submit(page, "deal", {})),
    (draft.changing || draft.cards.length > 0) && button({ id: "back" }, amend(page, freshDraft()), tr("Back")),
  ];
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function pickScreen(page, entry) {
  return [
    title(entry),
    entry.standIn && html("p", { class: "soft" },
      tr("This deck is a stand-in. If your card isn't here, go back and draw it.")),
    html("div", { class: "cards" },
      ...entry.deck.map((card, i) => button({ id: `card-${i}` }, () => choose(page, entry, card), cardPicture(card)))),
    button({ id: "back" }, amend(page, { step: "how" }), tr("Back")),
  ];
}

/** @param {Page} page */
function sketchPad(page) {
  const { sketch, side } = draft;
  const pad = html("div", { class: "sketch" });
  pad.style.setProperty("--side", String(side));
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      const others = sketch.cells.filter((cell) => cell[0] !== x || cell[1] !== y);
      const marked = others.length < sketch.cells.length;
      pad.append(button({ id: `cell-${x}-${y}`, "aria-label": `${x + 1}, ${y + 1}`, "aria-pressed": String(marked) },
        amend(page, { sketch: { ...sketch, cells: marked ? others : [...others, [x, y]] } })));
    }
  }
  return pad;
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function drawScreen(page, entry) {
  const { sketch } = draft;
  const swatch = (/** @type {string} */ colour) => {
    const chosen = sketch.colours.includes(colour);
    const colours = chosen ? sketch.colours.filter((other) => other !== colour) : [...sketch.colours, colour].slice(-2);
    return button({ id: `colour-${colour}`, "aria-pressed": String(chosen) },
      amend(page, { sketch: { ...sketch, colours } }), stonePicture(colour), colourName(colour));
  };
  const done = button({ id: "done", class: "primary" }, () => choose(page, entry, sketch), tr("Done"));
  done.disabled = sketch.cells.length < 2 || sketch.colours.length < 2;
  return [
    title(entry),
    html("div", { class: "row" }, html("p", { class: "soft" }, tr("Tap the shape")),
      draft.side < 9 &&
        button({ id: "larger", class: "quiet" }, amend(page, { side: draft.side + 2 }), tr("Larger grid"))),
    sketchPad(page),
    html("p", { class: "soft" }, tr("Choose its two colours")),
    html("div", { class: "palette" }, ...entry.colours.map(swatch)),
    html("div", { class: "row" }, button({ id: "back" }, amend(page, { step: "how" }), tr("Back")), done),
  ];
}

/**
 * @param {Page} page
 * @param {Card[]} offered
 */
function keepScreen(page, offered) {
  return [
    html("h1", {}, tr("Keep one")),
    html("p", { class: "soft" }, tr("Keep this screen to yourself.")),
    html("div", { class: "cards pair" }, ...offered.map((card, index) =>
      button({ id: `keep-${index}` }, () => submit(page, "keep", { index }), cardPicture(card)))),
  ];
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {import("./api.js").Hand | null} hand
 */
function readyScreen(page, entry, hand) {
  return [
    html("h1", { id: "ready" }, tr("You're ready")),
    html("p", { class: "soft" }, entry.waiting.length > 0
      ? tr("Waiting for: {}", entry.waiting.join(", "))
      : tr("Everybody is ready. The game starts on the computer.")),
    withPeek(html("p", { class: "cover" }, hand
      ? tr("Your card is face down.")
      : tr("This seat's card was entered elsewhere, so it is not shown here. Peek at it on the computer.")), hand),
    hand && peekButton(),
    hand && button({ id: "change" }, amend(page, { changing: true }), tr("Change my card")),
  ];
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {import("./api.js").Hand | null} hand
 */
export function entryScreen(page, entry, hand) {
  if (hand && hand.offered.length > 0) {
    return keepScreen(page, hand.offered);
  }
  if (!hand || (hand.cards.length > 0 && !draft.changing)) {
    return readyScreen(page, entry, hand);
  }
  return { how: howScreen, pick: pickScreen, draw: drawScreen }[draft.step](page, entry);
}
