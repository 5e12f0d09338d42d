// The screens on which a player enters their cards, or is dealt them.

import { button, html } from "./dom.js";
import { changeDraft, draft, forgetDraft } from "./draft.js";
import { cardFace } from "./photographs.js";
import { inTheCorner, sketchPad } from "./sketch.js";
import { cardPicture, stonePicture, unknownCardPicture } from "./stones.js";
import { colourName, tr } from "./texts.js";

/** @typedef {import("./api.js").Card} Card */
/** @typedef {import("./api.js").Entry} Entry */
/** @typedef {import("./frame.js").Screen} Screen */
/** @typedef {import("./main.js").Page} Page */

/**
 * A button's action that changes the draft.
 * @param {Page} page
 * @param {Partial<typeof draft>} change
 */
const amend = (page, change) => () => {
  changeDraft(change);
  page.redraw();
};

/** @param {() => void} back */
const backButton = (back) => button({ id: "back" }, back, tr("Back"));

/**
 * @param {Page} page
 * @param {string} name
 * @param {{cards?: Card[], drawn?: boolean, index?: number}} body
 */
async function submit(page, name, body) {
  if (await page.send(name, body)) {
    forgetDraft({ entered: body.cards || [], drew: Boolean(body.drawn), turnedOver: name === "deal" });
    page.redraw();
  }
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {Card} card
 */
function choose(page, entry, card) {
  const cards = [...draft.cards, card].slice(-entry.cardsEach);
  const drew = draft.step === "draw" || (cards.length > 1 && draft.drew);
  if (cards.length < entry.cardsEach) {
    amend(page, { cards, drew, sketch: { cells: [], colours: [] }, sketched: false, tapped: null })();
  } else {
    submit(page, "cards", { cards, drawn: drew });
  }
}

/** @param {Entry} entry */
function title(entry) {
  return html("h1", {},
    entry.cardsEach > 1 ? tr("Card {} of {}", draft.cards.length + 1, entry.cardsEach) : tr("Your card"));
}

/** @param {Entry} entry */
function whoMaySee({ open, elimination }) {
  const words = elimination ? tr("Everybody will see your card, and will try to build it.")
    : open ? tr("Cards are open, so everybody will see yours.") : tr("Keep this screen to yourself.");
  return html("p", { class: "soft" }, words);
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @returns {Screen}
 */
function howScreen(page, entry) {
  /** @type {(id: string, picture: Element, words: string, note: string, press: () => void) => Element} */
  const way = (id, picture, words, note, press) =>
    button({ id, class: "choice" }, press, picture, html("span", {}, words, html("small", {}, note)));
  /** @type {Card} */
  const example = { cells: [[0, 0], [0, 1], [1, 1]], colours: entry.colours.slice(0, 2) };
  const pick = way("pick", cardPicture(example), tr("Pick from the deck"), tr("Find the card that you hold"),
    amend(page, { step: "pick" }));
  const draw = way("draw", unknownCardPicture(true), tr("Draw my card"), tr("Its shape and its two colours"),
    amend(page, { step: "draw" }));
  const back = amend(page, { changing: false, cards: [] });
  return {
    name: "how",
    alerts: [title(entry), whoMaySee(entry)],
    rest: [html("div", { class: "choices" },
      draft.carried.length === entry.cardsEach && way("carried", unknownCardPicture(false), tr("The same as before"),
        tr("What I entered in the other seat"),
        () => submit(page, "cards", { cards: draft.carried, drawn: draft.drew })),
      ...(entry.standIn ? [draw, pick] : [pick, draw]),
      way("deal", unknownCardPicture(false), tr("Deal to me"), tr("No real cards needed"),
        () => {
          changeDraft({ turnedOver: true });
          submit(page, "deal", {});
        }))],
    actions: [(draft.changing || draft.cards.length > 0) && backButton(back)],
    back,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {Card} card
 * @param {() => void} confirm
 * @returns {Screen}
 */
function confirmScreen(page, entry, card, confirm) {
  const back = amend(page, { tapped: null, sketched: false });
  return {
    name: "confirm",
    alerts: [html("h1", {}, tr("This one?")), whoMaySee(entry)],
    picture: html("div", { class: "hand" }, cardFace(card)),
    actions: [backButton(back), button({ id: "confirm", class: "primary" }, confirm, tr("Yes, this one"))],
    back,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @returns {Screen}
 */
function pickScreen(page, entry) {
  const tapped = entry.deck[draft.tapped ?? -1];
  if (tapped) {
    return confirmScreen(page, entry, tapped, () => choose(page, entry, tapped));
  }
  const back = amend(page, { step: "how" });
  return {
    name: "pick",
    alerts: [title(entry)],
    rest: [
      entry.standIn && html("p", { class: "soft" },
        tr("This deck is a stand-in. If your card isn't here, go back and draw it.")),
      html("div", { class: "cards" },
        ...entry.deck.map((card, i) => button({ id: `card-${i}` }, amend(page, { tapped: i }), cardFace(card)))),
    ],
    actions: [backButton(back)],
    back,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @returns {Screen}
 */
function drawScreen(page, entry) {
  const sketch = { ...draft.sketch, colours: draft.sketch.colours.filter((colour) => entry.colours.includes(colour)) };
  const isComplete = sketch.cells.length >= 2 && sketch.colours.length === 2;
  if (draft.sketched && isComplete) {
    const card = inTheCorner(sketch);
    return confirmScreen(page, entry, card, () => choose(page, entry, card));
  }
  const swatch = (/** @type {string} */ colour) => {
    const chosen = sketch.colours.includes(colour);
    const colours = chosen ? sketch.colours.filter((other) => other !== colour) : [...sketch.colours, colour].slice(-2);
    // The pad changes the draft's cells with no redraw, so they are read at the press.
    const press = () => amend(page, { sketch: { ...draft.sketch, colours } })();
    return button({ id: `colour-${colour}`, "aria-pressed": String(chosen) }, press, stonePicture(colour),
      colourName(colour));
  };
  const done = button({ id: "done", class: "primary" }, amend(page, { sketched: true }), tr("Done"));
  done.disabled = !isComplete;
  const back = amend(page, { step: "how" });
  return {
    name: `draw-${draft.cards.length}`,
    alerts: [title(entry), html("p", { class: "soft" }, tr("Paint the shape, and choose its two colours."))],
    picture: sketchPad(page.redraw),
    rest: [
      html("div", { class: "palette" }, ...entry.colours.map(swatch)),
      draft.side < 9 &&
        button({ id: "larger", class: "quiet" }, amend(page, { side: draft.side + 2 }), tr("Larger grid")),
    ],
    actions: [backButton(back), done],
    back,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {Card[]} offered
 * @returns {Screen}
 */
function keepScreen(page, entry, offered) {
  if (!draft.turnedOver && !entry.open) {
    const turnOver = amend(page, { turnedOver: true });
    return {
      name: "dealt",
      alerts: [html("h1", {}, tr("Keep one")), whoMaySee(entry)],
      picture: html("div", { class: "hand" }, ...offered.map(() => unknownCardPicture(false))),
      actions: [button({ id: "turn-over", class: "primary" }, turnOver, tr("Turn them over"))],
    };
  }
  const index = draft.tapped ?? -1;
  if (offered[index]) {
    return confirmScreen(page, entry, offered[index], () => submit(page, "keep", { index }));
  }
  const back = amend(page, { changing: true });
  return {
    name: "keep",
    alerts: [html("h1", {}, tr("Keep one")), whoMaySee(entry)],
    picture: html("div", { class: "hand" },
      ...offered.map((card, i) => button({ id: `keep-${i}` }, amend(page, { tapped: i }), cardFace(card)))),
    actions: [backButton(back)],
    back,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {import("./api.js").Hand | null} hand
 * @returns {Screen}
 */
function readyScreen(page, entry, hand) {
  const cover = hand
    ? tr("Your card is face down.")
    : tr("This seat's card was entered elsewhere, so it is not shown here. Peek at it on the computer.");
  return {
    name: "ready",
    alerts: [
      html("h1", { id: "ready" }, tr("You're ready")),
      html("p", { class: "soft" }, entry.waiting.length > 0
        ? tr("Waiting for: {}", entry.waiting.join(", "))
        : tr("Everybody is ready. The game starts on the computer.")),
    ],
    picture: hand && entry.open
      ? html("div", { class: "hand" }, ...hand.cards.map(cardFace))
      : html("p", { class: "cover" }, cover),
    rest: [hand && button({ id: "change" }, amend(page, { changing: true, step: "how" }), tr("Change my card"))],
    faceDown: entry.open ? [] : hand?.cards,
  };
}

/**
 * @param {Page} page
 * @param {Entry} entry
 * @param {import("./api.js").Hand | null} hand
 */
export function entryScreen(page, entry, hand) {
  if (!hand || (hand.cards.length > 0 && !draft.changing)) {
    return readyScreen(page, entry, hand);
  }
  if (hand.offered.length > 0 && !draft.changing && draft.step === "how") {
    return keepScreen(page, entry, hand.offered);
  }
  return { how: howScreen, pick: pickScreen, draw: drawScreen }[draft.step](page, entry);
}
