// Pictures of stones and cards. One unit is one cell.

import { svg } from "./dom.js";
import { colourName } from "./texts.js";

/** @typedef {import("./api.js").Cell} Cell */

/**
 * @param {number} corners
 * @param {number} outer
 * @param {number} [inner] For a star.
 */
function polygon(corners, outer, inner = outer) {
  const points = Array.from({ length: corners }, (_, i) => {
    const angle = (2 * Math.PI * i) / corners;
    const radius = i % 2 ? inner : outer;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${points.join("L")}Z`;
}

/**
 * @param {number} radius
 * @param {number} [x]
 * @param {number} [y]
 * @param {number} [sweep] 0 cuts a hole.
 */
function disc(radius, x = 0, y = 0, sweep = 1) {
  const half = `a${radius} ${radius} 0 1 ${sweep}`;
  return `M${x - radius} ${y}${half} ${2 * radius} 0${half} ${-2 * radius} 0Z`;
}

const light = "#fff";
const dark = "#1b1f29";
const petals = [0, 1, 2, 3, 4].map((i) => disc(4, 6 * Math.sin(i * 1.2566), -6 * Math.cos(i * 1.2566)));

/**
 * Each colour's fill, its glyph's fill, and the glyph within 10 units of the centre.
 * @type {Record<string, [string, string, string]>}
 */
const looks = {
  red: ["#e0393e", light, "M0 9C-15-1-7-13 0-5C7-13 15-1 0 9Z"],
  orange: ["#f58a1f", dark, polygon(6, 9.5)],
  yellow: ["#f7d633", dark, polygon(10, 11, 4.6)],
  green: ["#2a9d4b", light, polygon(3, 10.5)],
  blue: ["#2f6fe4", light, "M-7-7H7V7H-7Z"],
  purple: ["#8e4bd1", light, "M4-9A9.5 9.5 0 1 0 4 9A11 11 0 0 1 4-9Z"],
  pink: ["#f78fc0", dark, petals.join("") + disc(4)],
  brown: ["#8a5a33", light, "M-10-3.5H10V3.5H-10Z"],
  white: ["#fafafa", dark, disc(9) + disc(5, 0, 0, 0)],
  grey: ["#9097a1", dark, "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z"],
  black: ["#16171b", light, disc(6.5)],
  diamond: ["#d5f1fa", "#2d7f99", "M0-11L8 0L0 11L-8 0Z"],
};

/**
 * @param {string} colour
 * @param {Cell} cell
 */
export function stone(colour, [x, y]) {
  const [fill, ink, glyph] = looks[colour];
  return svg("g", { transform: `translate(${x} ${y})` },
    svg("circle", { r: 0.41, fill, class: "rim" }),
    svg("path", { d: glyph, fill: ink, transform: "scale(0.025)" }));
}

/** @param {Cell[]} cells */
export function bounds(cells) {
  const xs = cells.map((cell) => cell[0]);
  const ys = cells.map((cell) => cell[1]);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** @param {string} colour */
export function stonePicture(colour) {
  return svg("svg", { viewBox: "-0.45 -0.45 0.9 0.9", role: "img", "aria-label": colourName(colour) },
    stone(colour, [0, 0]));
}

/**
 * Half in each colour, as in the window, since either will do.
 * @param {string[]} colours
 * @param {Cell} cell
 */
function spot(colours, [x, y]) {
  return svg("g", { class: "spot", transform: `translate(${x} ${y}) rotate(-45)` },
    ...colours.map((colour, i) => svg("path", { d: `M-.43 0A.43 .43 0 0 ${1 - i} .43 0Z`, fill: looks[colour][0] })));
}

/**
 * A face-down card, or with `drawn` a blank one that is being drawn on.
 * @param {boolean} drawn
 */
export function unknownCardPicture(drawn) {
  return svg("svg", { class: "card", viewBox: "0 0 4 5.4", "aria-hidden": "true" },
    svg("rect", { class: drawn ? "face" : "reverse", width: 4, height: 5.4, rx: 0.35 }),
    svg("g", { transform: "translate(2 2.7) scale(2.6)" }, drawn
      ? svg("path", { d: "M-.5.6l.1-.4.6-.8.3.22-.6.8Z", fill: dark })
      : stone("diamond", [0, 0])));
}

/** @param {import("./api.js").Card} card */
export function cardPicture(card) {
  const { right, bottom } = bounds(card.cells);
  const scale = 3.3 / Math.max(3, right + 1, bottom + 1);
  const label = card.colours.map((colour) => colourName(colour)).join(", ");
  return svg("svg", { class: "card", viewBox: "0 0 4 5.4", role: "img", "aria-label": label },
    svg("rect", { class: "face", width: 4, height: 5.4, rx: 0.35 }),
    svg("g", { transform: `translate(2 2) scale(${scale}) translate(${-right / 2} ${-bottom / 2})` },
      ...card.cells.map((cell) => spot(card.colours, cell))),
    svg("g", { transform: "translate(1.3 4.5) scale(1.4)" },
      ...card.colours.map((colour, i) => stone(colour, [i, 0]))));
}
