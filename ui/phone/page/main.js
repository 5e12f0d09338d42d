// Asks the referee how things stand, twice a second, and draws the screen that fits.

import { call, Refusal } from "./api.js";
import { badgePicture, withPortraits } from "./badges.js";
import { button, byId, html } from "./dom.js";
import { draft, forgetDraft } from "./draft.js";
import { entryScreen } from "./entry.js";
import { isTouched, show } from "./frame.js";
import { withHelp } from "./help.js";
import { ofPhone } from "./memory.js";
import { withPhotographs } from "./photographs.js";
import { playScreen } from "./play.js";
import { tr, withWording, wording } from "./texts.js";

/** @typedef {import("./frame.js").Screen} Screen */
/**
 * What a screen may do.
 * @typedef {object} Page
 * @property {() => void} redraw
 * @property {() => Promise<void>} refresh Asks the referee first.
 * @property {(name: string, body: object) => Promise<any>} send Gives nothing, and shows why, if it is refused.
 */

/** @type {import("./api.js").Seats | import("./api.js").Table | null} */
let state = null;
let refusal = "";
let refusalTimer = 0;
let outage = "";
let lastAsked = 0;

/**
 * The ticket tells the referee that a repeated tap is this phone's, when the reply to the first was lost.
 * @param {string} name
 */
async function takeSeat(name) {
  const ticket = ofPhone.recall("ticket") || crypto.getRandomValues(new Uint32Array(4)).join("-");
  ofPhone.remember("ticket", ticket);
  const reply = await send("take", { name, ticket, former: ofPhone.recall("former") });
  if (reply) {
    ofPhone.remember("token", reply.token);
    await refresh();
  }
}

/**
 * @param {import("./api.js").Seats} free
 * @returns {Screen}
 */
function seatsScreen({ seats }) {
  const choices = seats.map(({ name, taken, badge }, i) => {
    const seat = button({ id: `seat-${i}`, class: "choice seat" }, () => takeSeat(name), badgePicture(badge),
      html("span", {}, name, taken && html("small", {}, tr("already on a phone"))));
    seat.disabled = taken;
    return seat;
  });
  return {
    name: "seats",
    alerts: [html("h1", {}, tr("Who are you?"))],
    rest: [seats.length > 0
      ? html("div", { class: "choices" }, ...choices)
      : html("p", { class: "soft" }, tr("Set up a game on the computer, and the seats will appear here."))],
  };
}

/** @param {import("./api.js").Table} table */
function leaveButton(table) {
  const warning = table.game
    ? tr("Give up the seat? This card follows you only if you change seats with another phone.")
    : tr("Give up the seat? Your card will not stay in it.");
  const leave = () => (!table.hand?.cards.length || confirm(warning)) && send("leave", {});
  return button({ id: "leave", class: "quiet" }, leave, tr("Give up this seat"));
}

/**
 * @param {import("./api.js").Table} table
 * @returns {Screen}
 */
function seatedScreen(table) {
  /** @type {Page} */
  const page = { redraw, refresh, send };
  if (!table.entry) {
    forgetDraft();
  }
  /** @type {Screen} */
  const screen = table.entry ? entryScreen(page, table.entry, table.hand)
    : table.game ? playScreen(page, table, table.game)
      : {
        name: "seated",
        alerts: [html("h1", {}, tr("You have your seat"))],
        rest: [html("p", { class: "soft" }, tr("The next game is being set up on the computer."))],
      };
  // The leave button is hidden during a choice, where it could be tapped by mistake.
  const mayLeave = !/^(pick|confirm|draw|question)/.test(screen.name);
  return { back: () => {}, ...screen, rest: [...(screen.rest || []), mayLeave && leaveButton(table)] };
}

/** @param {unknown} error */
function wordsFor(error) {
  return (error instanceof Refusal && error.message) || tr("Can't reach the referee. Trying again…");
}

function showTrouble() {
  const trouble = outage || refusal;
  if (byId("trouble").textContent !== trouble) {
    byId("trouble").textContent = trouble;
  }
  byId("trouble").hidden = !trouble;
}

function redraw() {
  if (!state) {
    return;
  }
  const table = "seats" in state ? null : state;
  document.documentElement.lang = wording.language;
  document.body.classList.toggle("animated", Boolean(table?.animation));
  document.body.style.setProperty("--own", table?.badge.colour || "transparent");
  byId("language").textContent = wording.next.name;
  byId("who").textContent = table?.name || "Molus";
  byId("icon").hidden = Boolean(table);
  byId("badge").replaceChildren(table ? badgePicture(table.badge) : "");
  show("seats" in state ? seatsScreen(state) : seatedScreen(state));
}

async function fetchState() {
  const token = ofPhone.recall("token");
  try {
    return await call(token ? "table" : "seats");
  } catch (error) {
    if (error instanceof Refusal && error.status === 401 && token === ofPhone.recall("token")) {
      ofPhone.remember("former", token);
      ofPhone.remember("token", "");
      ofPhone.remember("ticket", "");
      forgetDraft({ carried: draft.entered.length > 0 ? draft.entered : draft.carried, drew: draft.drew });
      return call("seats");
    }
    throw error;
  }
}

async function refresh() {
  const asked = ++lastAsked;
  let failure = "";
  const fresh = await fetchState().then(withWording).then(withPortraits).then(withPhotographs)
    .then(withHelp).catch((error) => {
    failure = wordsFor(error);
  });
  if (asked !== lastAsked) {
    return;
  }
  outage = failure;
  // An update that is skipped during a touch comes again with the next poll.
  if (fresh && !isTouched() && JSON.stringify(fresh) !== JSON.stringify(state)) {
    state = fresh;
    redraw();
  }
  showTrouble();
}

/** @param {string} words Cleared after a few seconds. */
function showRefusal(words) {
  refusal = words;
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(() => (refusal = ""), 6000);
  showTrouble();
}

/** @type {Page["send"]} */
async function send(name, body) {
  showRefusal("");
  const reply = await call(name, body).catch((error) => showRefusal(wordsFor(error)));
  await refresh();
  return reply;
}

async function keepUp() {
  if (!document.hidden) {
    await refresh();
  }
  setTimeout(keepUp, 500);
}

byId("language").addEventListener("click", () => {
  ofPhone.remember("language", wording.next.code);
  refresh();
});
keepUp();
