// Asks the referee how things stand, twice a second, and draws the screen that fits.

import { call, recall, Refusal, remember } from "./api.js";
import { button, byId, html } from "./dom.js";
import { entryScreen, forgetDraft } from "./entry.js";
import { playScreen } from "./play.js";
import { texts } from "./texts.js";

/**
 * What a screen may do.
 * @typedef {object} Page
 * @property {() => void} redraw
 * @property {(name: string, body?: object) => Promise<any>} send Gives null, and shows why, if it is refused.
 */

/** @type {import("./api.js").Seats | import("./api.js").Table | null} */
let state = null;
let refusal = "";
let outage = "";
let lastAsked = 0;

/** @param {import("./api.js").Seats} free */
function seatsScreen({ seats }) {
  const t = texts();
  const take = async (/** @type {string} */ name) => {
    const reply = await send("take", { name });
    if (reply) {
      remember("token", reply.token);
      await refresh();
    }
  };
  return [
    html("h1", {}, t.whoAreYou),
    seats.length === 0 && html("p", { class: "soft" }, t.noSeats),
    ...seats.map(({ name, taken }, i) => {
      const seat = button({ id: `seat-${i}`, class: "choice" }, () => take(name), name,
        taken && html("small", {}, t.taken));
      seat.disabled = taken;
      return seat;
    }),
  ];
}

/** @param {import("./api.js").Table} table */
function seatedScreen(table) {
  const t = texts();
  /** @type {Page} */
  const page = { redraw, send };
  const leave = () => {
    if (!table.hand || table.hand.cards.length === 0 || confirm(t.giveUpWarning)) {
      send("leave", {});
    }
  };
  const footer = button({ id: "leave", class: "quiet" }, leave, t.giveUpSeat);
  if (table.entry) {
    return [...entryScreen(page, table.entry, table.hand), footer];
  }
  forgetDraft();
  if (table.game) {
    return [...playScreen(page, table, table.game), footer];
  }
  return [html("h1", {}, t.betweenGames), html("p", { class: "soft" }, t.waitForGame), footer];
}

/** @param {unknown} error */
function wordsFor(error) {
  return (error instanceof Refusal && error.message) || texts().offline;
}

function showTrouble() {
  const trouble = outage || refusal;
  byId("trouble").textContent = trouble;
  byId("trouble").hidden = !trouble;
}

function redraw() {
  if (!state) {
    return;
  }
  const focused = document.activeElement?.id;
  document.documentElement.lang = state.language;
  byId("language").textContent = texts().otherLanguage;
  byId("who").textContent = "name" in state ? state.name : "Molus";
  const screen = "seats" in state ? seatsScreen(state) : seatedScreen(state);
  byId("screen").replaceChildren(html("div", { class: "stack" }, ...screen));
  if (focused) {
    document.getElementById(focused)?.focus({ preventScroll: true });
  }
}

async function fetchState() {
  const token = recall("token");
  try {
    return await call(token ? "table" : "seats");
  } catch (error) {
    if (error instanceof Refusal && error.status === 401 && token === recall("token")) {
      remember("token", "");
      forgetDraft();
      return call("seats");
    }
    throw error;
  }
}

async function refresh() {
  const asked = ++lastAsked;
  let failure = "";
  const fresh = await fetchState().catch((error) => {
    failure = wordsFor(error);
  });
  if (asked !== lastAsked) {
    return;
  }
  outage = failure;
  if (fresh && JSON.stringify(fresh) !== JSON.stringify(state)) {
    state = fresh;
    redraw();
  }
  showTrouble();
}

/** @type {Page["send"]} */
async function send(name, body) {
  let reply = null;
  try {
    reply = await call(name, body);
    refusal = "";
  } catch (error) {
    refusal = wordsFor(error);
    window.scrollTo(0, 0);
    setTimeout(() => (refusal = ""), 6000);
  }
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
  remember("language", document.documentElement.lang === "pl" ? "en" : "pl");
  refresh();
});
document.documentElement.lang = recall("language") || navigator.language.slice(0, 2);
keepUp();
