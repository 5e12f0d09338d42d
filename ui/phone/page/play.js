// The screen during a game, and peeking.

import { button, html } from "./dom.js";
import { cardPicture, stonePicture, tablePicture } from "./stones.js";
import { tr } from "./texts.js";

/** @typedef {import("./api.js").Game} Game */
/** @typedef {import("./api.js").Hand} Hand */

let peeking = false;
let showPeek = () => {};

/** @param {boolean} held */
function peek(held) {
  peeking = held;
  showPeek();
}

// The button may be redrawn under the finger, so it is the window that hears it let go.
for (const release of ["pointerup", "pointercancel", "touchend", "keyup", "blur", "pagehide"]) {
  window.addEventListener(release, () => peek(false));
}
document.addEventListener("visibilitychange", () => peek(false));

/**
 * Lays the hand's cards over `under` for as long as the peek button is held. Otherwise they are not in the page.
 * @param {Element} under
 * @param {Hand | null} hand
 */
export function withPeek(under, hand) {
  const view = html("div", { class: "view" }, under);
  showPeek = () => {
    view.querySelector(".peeked")?.remove();
    if (peeking && hand) {
      view.append(html("div", { class: "peeked" }, ...hand.cards.map(cardPicture)));
    }
  };
  showPeek();
  return view;
}

export function peekButton() {
  const node = html("button", { id: "peek", class: "primary", type: "button" }, tr("Hold to peek"));
  node.addEventListener("pointerdown", () => peek(true));
  node.addEventListener("keydown", (event) => peek(event.key === " " || event.key === "Enter"));
  node.addEventListener("contextmenu", (event) => event.preventDefault());
  return node;
}

/** A hint holds only for the game as it was when it was asked for. */
let hinted = { game: "", hint: /** @type {import("./api.js").Hint | null} */ (null) };

/**
 * @param {import("./main.js").Page} page
 * @param {Game} game
 */
async function askForHint(page, game) {
  hinted = { game: JSON.stringify(game), hint: await page.send("hint") };
  page.redraw();
}

/** @param {Game} game */
function poolRow(game) {
  return html("div", { class: "row" }, html("span", { class: "soft" }, tr("Pool")),
    ...game.pool.map((heap) => html("span", { class: "heap" }, stonePicture(heap.colour), String(heap.left))));
}

/** @param {Game} game */
function playersRow(game) {
  return html("div", { class: "row" }, ...game.players.map((player, seat) =>
    html("span", { class: `player ${seat === game.toMove ? "moving" : ""} ${player.out ? "out" : ""}` },
      player.name, ...player.cards.map(cardPicture))));
}

/**
 * @param {import("./main.js").Page} page
 * @param {import("./api.js").Table} table
 * @param {Game} game
 */
export function playScreen(page, table, game) {
  const mine = game.toMove === table.seat;
  const symbol = table.hand?.symbol;
  const hint = hinted.game === JSON.stringify(game) ? hinted.hint : null;
  return [
    html("h1", { id: "headline", class: mine ? "yours" : "" }, mine && !game.paused ? tr("Your turn!") : game.headline),
    game.foul && html("p", { class: "foul", role: "alert" }, game.foul),
    game.remark && html("p", { id: "remark", class: "hint", role: "status" }, game.remark),
    symbol && html("p", { id: "notice", class: "notice", role: "status" }, tr("Your symbol is on the table!")),
    hint && html("p", { id: "hinted", class: "hint", role: "status" }, hint.text),
    withPeek(tablePicture(game, symbol || [], hint), table.hand),
    table.hand
      ? html("div", { class: "row" }, peekButton(),
        table.hints && mine && button({ id: "hint" }, () => askForHint(page, game), tr("Hint")))
      : html("p", { id: "elsewhere", class: "soft" },
        tr("This seat's card was entered elsewhere, so it is not shown here. Peek at it on the computer.")),
    game.news.length > 0 && html("p", { class: "soft" }, game.news.join(" ")),
    poolRow(game),
    playersRow(game),
  ];
}
