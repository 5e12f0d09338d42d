// The screen during a game.

import { badgePicture } from "./badges.js";
import { button, byId, html } from "./dom.js";
import { endingScreen } from "./ending.js";
import { askFor } from "./help.js";
import { cardPicture, stonePicture } from "./stones.js";
import { nearnessRings, tablePicture } from "./table.js";
import { tr } from "./texts.js";

/** @typedef {import("./api.js").Game} Game */
/** @typedef {import("./api.js").Holdup} Holdup */
/** @typedef {import("./api.js").Question} Question */
/** @typedef {import("./frame.js").Screen} Screen */
/** @typedef {import("./main.js").Page} Page */
/** @typedef {import("./api.js").Table & {hint?: import("./api.js").Hint, why?: import("./api.js").Nearness}} Table */

/** An answer is marked on the table first, and sent by a second tap. */
let picked = { question: "", place: 0 };

/** @param {Game} game */
function poolRow(game) {
  return html("div", { class: "row" }, html("span", { class: "soft" }, tr("Pool")),
    ...game.pool.map((heap) => html("span", { class: "heap" }, stonePicture(heap.colour), String(heap.left))));
}

/** @param {Game} game */
function playersRow(game) {
  return html("div", { class: "row" }, ...game.players.map((player, seat) =>
    html("span", { class: `player ${seat === game.toMove ? "moving" : ""} ${player.out ? "out" : ""}` },
      badgePicture(player.badge), player.name, ...player.cards.map(cardPicture))));
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Holdup} holdup
 * @param {Question} question
 * @returns {Omit<Screen, "alerts">}
 */
function questionScreen(page, table, holdup, question) {
  const answer = picked.question === question.id ? question.answers[picked.place] : null;
  const picture = tablePicture(holdup.stones, { rings: { asked: question.cells, hinted: answer?.cells || [] } });
  if (question.seat !== null && question.seat !== table.seat) {
    const name = table.game?.players[question.seat].name || "";
    return { name: "asked", picture, rest: [html("p", {}, tr("{} answers, or anybody at the computer.", name))] };
  }
  const pick = (/** @type {number} */ place) => () => {
    picked = { question: question.id, place };
    page.redraw();
  };
  const send = button({ id: "answer", class: "primary" }, () => {
    picked.question = "";
    page.send("answer", { question: question.id, index: answer?.index });
  }, tr("Answer"));
  send.disabled = !answer;
  return {
    name: "question",
    picture,
    rest: question.answers.map((one, place) =>
      button({ id: `answer-${place}`, "aria-pressed": String(one === answer) }, pick(place), one.text)),
    actions: [send],
  };
}

/**
 * What is told to this player alone. It stays, whatever play is waiting for.
 * @param {Table} table
 * @param {Game} game
 */
function ownAlerts(table, game) {
  return [
    game.players[table.seat].eliminated &&
      html("p", { id: "out", class: "holdup" }, tr("Your symbol was built, so you are out of this game.")),
    !game.elimination && table.hand?.symbol && !table.why && game.toMove !== null &&
      html("p", { id: "notice", class: "notice" }, tr("Your symbol is on the table!")),
  ];
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Game} game
 * @param {Holdup} holdup
 * @returns {Partial<Screen>}
 */
function holdupScreen(page, table, game, holdup) {
  const symbol = (holdup.kind === "computer" && !game.elimination && table.hand?.symbol) || [];
  return {
    name: holdup.kind,
    alerts: [html("div", { class: `holdup ${holdup.kind}` },
      html("h1", { id: "headline" }, holdup.headline), holdup.cause && html("p", { id: "cause" }, holdup.cause)),
    ...ownAlerts({ ...table, why: undefined }, game)],
    picture: tablePicture(holdup.stones, { rings: { symbol }, arrows: holdup.arrows }),
    ...(holdup.question && questionScreen(page, table, holdup, holdup.question)),
  };
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function turnAlerts(table, game) {
  const mine = game.toMove === table.seat;
  const person = game.players[game.toMove ?? game.winner ?? -1];
  return [
    html("div", { class: game.winner === null ? "turn" : "turn won" }, person && badgePicture(person.badge),
      html("h1", { id: "headline", class: mine ? "yours" : "" }, mine ? tr("Your turn!") : game.headline)),
    game.remark && html("p", { id: "remark", class: "hint" }, game.remark),
    ...ownAlerts(table, game),
    table.hint &&
      html("p", { id: "hinted", class: "hint" }, table.hint.text, html("small", {}, table.hint.progress)),
    table.why && html("p", { id: "near-miss", class: "hint" }, table.why.text),
    game.standing.length > 0 && html("p", { id: "standing" }, game.standing.join(" ")),
  ];
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function turnPicture({ hand, hint, why }, game) {
  if (why) {
    return tablePicture(game.stones, { rings: nearnessRings(why) });
  }
  const own = (!game.elimination && hand?.symbol) || [];
  return tablePicture(game.stones, {
    rings: { last: hint ? [] : game.lastMove, named: game.symbols.flat(), symbol: own, hinted: hint?.cells || [] },
    ghost: hint?.colour ? { colour: hint.colour, cell: hint.cells[0] } : null,
  });
}

/**
 * @param {Page} page
 * @param {Table} table
 * @param {Game} game
 * @returns {Screen}
 */
export function playScreen(page, table, game) {
  const ask = (/** @type {"hint" | "why" | ""} */ name) => () => {
    askFor(table, name);
    // The marks are in the picture, which may have been scrolled away to reach the button.
    byId("screen").scrollTop = 0;
    page.refresh();
  };
  const news = game.news.filter((sentence) => sentence !== game.headline && !game.standing.includes(sentence));
  const mayHint = table.hints && !table.helped && game.toMove === table.seat && !game.holdup;
  return {
    name: game.toMove === null ? "over" : "play",
    alerts: turnAlerts(table, game),
    picture: turnPicture(table, game),
    rest: [
      !table.hand && html("p", { id: "elsewhere", class: "soft" }, table.misplaced
        ? tr("Your card comes here once the other phone takes its own seat. Or enter it again on the computer.")
        : tr("This seat's card was entered elsewhere, so it is not shown here. Peek at it on the computer.")),
      news.length > 0 && html("p", { class: "soft" }, news.join(" ")),
      poolRow(game),
      playersRow(game),
      game.elimination && html("p", { class: "soft" }, tr("Build the others' symbols, and keep yours off the table.")),
      table.mayAskWhy && !game.holdup && button({ id: "why", "aria-pressed": String(Boolean(table.why)) },
        ask(table.why ? "" : "why"), tr("Why haven't I won?")),
    ],
    actions: [mayHint && button({ id: "hint" }, ask("hint"), tr("Hint"))],
    faceDown: game.players[table.seat].cards.length > 0 ? [] : table.hand?.cards,
    back: ask(""),
    ...endingScreen(page, table, game),
    ...(game.holdup && holdupScreen(page, table, game, game.holdup)),
  };
}
