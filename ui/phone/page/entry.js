// The screens on which a player comes by their cards.

import { button, html } from "./dom.js";
import { peekButton, withPeek } from "./play.js";
import { cardPicture, stonePicture } from "./stones.js";
import { texts } from "./texts.js";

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
    entry.cardsEach > 1 ? texts().cardNumber(draft.cards.length + 1, entry.cardsEach) : texts().yourCard);
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function howScreen(page, entry) {
  const t = texts();
  const way = (/** @type {"deal" | "pick" | "draw"} */ id, /** @type {() => void} */ press) =>
    button({ id, class: "choice" }, press, t[id], html("small", {}, t[`${id}Note`]));
  return [
    title(entry),
    html("p", { class: "soft" }, t.hideScreen),
    way("pick", amend(page, { step: "pick" })),
    way("draw", amend(page, { step: "draw" })),
    way("deal", () => submit(page, "deal", {})),
    (draft.changing || draft.cards.length > 0) && button({ id: "back" }, amend(page, freshDraft()), t.back),
  ];
}

/**
 * @param {Page} page
 * @param {Entry} entry
 */
function pickScreen(page, entry) {
  return [
    title(entry),
    entry.standIn && html("p", { class: "soft" }, texts().standIn),
    html("div", { class: "cards" },
      ...entry.deck.map((card, i) => button({ id: `card-${i}` }, () => choose(page, entry, card), cardPicture(card)))),
    button({ id: "back" }, amend(page, { step: "how" }), texts().back),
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
  const t = texts();
  const { sketch } = draft;
  const swatch = (/** @type {string} */ colour) => {
    const chosen = sketch.colours.includes(colour);
    const colours = chosen ? sketch.colours.filter((other) => other !== colour) : [...sketch.colours, colour].slice(-2);
    return button({ id: `colour-${colour}`, "aria-pressed": String(chosen) },
      amend(page, { sketch: { ...sketch, colours } }), stonePicture(colour), t.colours[colour]);
  };
  const done = button({ id: "done", class: "primary" }, () => choose(page, entry, sketch), t.done);
  done.disabled = sketch.cells.length < 2 || sketch.colours.length < 2;
  return [
    title(entry),
    html("div", { class: "row" }, html("p", { class: "soft" }, t.tapShape),
      draft.side < 9 && button({ id: "larger", class: "quiet" }, amend(page, { side: draft.side + 2 }), t.larger)),
    sketchPad(page),
    html("p", { class: "soft" }, t.twoColours),
    html("div", { class: "palette" }, ...entry.colours.map(swatch)),
    html("div", { class: "row" }, button({ id: "back" }, amend(page, { step: "how" }), t.back), done),
  ];
}

/**
 * @param {Page} page
 * @param {Card[]} offered
 */
function keepScreen(page, offered) {
  return [
    html("h1", {}, texts().keepOne),
    html("p", { class: "soft" }, texts().hideScreen),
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
  const t = texts();
  return [
    html("h1", { id: "ready" }, t.ready),
    html("p", { class: "soft" }, entry.waiting.length > 0 ? t.waitingFor(entry.waiting.join(", ")) : t.aboutToStart),
    withPeek(html("p", { class: "cover" }, hand ? t.faceDown : t.elsewhere), hand),
    hand && peekButton(),
    hand && button({ id: "change" }, amend(page, { changing: true }), t.changeCard),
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
