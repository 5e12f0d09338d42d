// Asks the referee how things stand, twice a second, and draws the screen that fits.

import { call, recall, Refusal, remember } from "./api.js";
import { button, byId, html } from "./dom.js";
import { entryScreen, forgetDraft } from "./entry.js";
import { playScreen } from "./play.js";
import { tr, withWording, wording } from "./texts.js";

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
  const take = async (/** @type {string} */ name) => {
    const reply = await send("take", { name });
    if (reply) {
      remember("token", reply.token);
      await refresh();
    }
  };
  return [
    html("h1", {}, tr("Who are you?")),
    seats.length === 0 &&
      html("p", { class: "soft" }, tr("Set up a game on the computer, and the seats will appear here.")),
    ...seats.map(({ name, taken }, i) => {
      const seat = button({ id: `seat-${i}`, class: "choice" }, () => take(name), name,
        taken && html("small", {}, tr("already on a phone")));
      seat.disabled = taken;
      return seat;
    }),
  ];
}

/** @param {import("./api.js").Table} table */
function seatedScreen(table) {
  /** @type {Page} */
  const page = { redraw, send };
  const leave = () => {
    const warning = tr("This phone will not be shown this card again. Give up the seat?");
    if (!table.hand || table.hand.cards.length === 0 || confirm(warning)) {
      send("leave", {});
    }
  };
  const footer = button({ id: "leave", class: "quiet" }, leave, tr("Give up this seat"));
  if (table.entry) {
    return [...entryScreen(page, table.entry, table.hand), footer];
  }
  forgetDraft();
  if (table.game) {
    return [...playScreen(page, table, table.game), footer];
  }
  return [
    html("h1", {}, tr("You have your seat")),
    html("p", { class: "soft" }, tr("The next game is being set up on the computer.")),
    footer,
  ];
}

/** @param {unknown} error */
function wordsFor(error) {
  return (error instanceof Refusal && error.message) || tr("Can't reach the referee. Trying again…");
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
  document.documentElement.lang = wording.language;
  byId("language").textContent = wording.next.name;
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
  const fresh = await fetchState().then(withWording).catch((error) => {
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
  remember("language", wording.next.code);
  refresh();
});
keepUp();
