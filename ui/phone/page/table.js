// The picture of the table, with its marks. One unit is one cell.

import { svg } from "./dom.js";
import { bounds, stone } from "./stones.js";
import { tr } from "./texts.js";

/** @typedef {import("./api.js").Arrow} Arrow */
/** @typedef {import("./api.js").Cell} Cell */
/** @typedef {import("./api.js").Stone} Stone */
/**
 * @typedef {object} Marks
 * @property {Record<string, Cell[]>} rings By their class in the style sheet.
 * @property {Arrow[]} [arrows]
 * @property {Stone | null} [ghost] A stone that is suggested.
 */

/**
 * It bows to its left, so the two arrows of a swap lie apart, and it stops short of both stones.
 * @param {Cell} from
 * @param {Cell} to
 */
function arrowPicture([x0, y0], [x1, y1]) {
  const length = Math.hypot(x1 - x0, y1 - y0);
  const bow = [(x0 + x1) / 2 + (1.3 * (y1 - y0)) / length, (y0 + y1) / 2 - (1.3 * (x1 - x0)) / length];
  const towardsBow = (/** @type {number} */ x, /** @type {number} */ y) => {
    const share = 0.55 / Math.hypot(bow[0] - x, bow[1] - y);
    return [x + share * (bow[0] - x), y + share * (bow[1] - y)];
  };
  const tip = towardsBow(x1, y1);
  const d = `M${towardsBow(x0, y0)}Q${bow} ${tip}`;
  const degrees = (Math.atan2(y1 - bow[1], x1 - bow[0]) * 180) / Math.PI;
  return svg("g", { class: "arrow" }, svg("path", { class: "edge", d }), svg("path", { class: "shaft", d }),
    svg("path", { class: "head", d: "M0.1 0L-0.26 0.2V-0.2Z", transform: `translate(${tip}) rotate(${degrees})` }));
}

/**
 * @param {Cell} place
 * @param {Arrow[]} arrows Those that start or end there.
 */
function poolPicture([x, y], arrows) {
  return svg("g", { class: "pool", transform: `translate(${x} ${y})` },
    svg("circle", { r: 0.55 }),
    ...arrows.map(({ colour }, i) =>
      svg("g", { transform: `rotate(${(360 * i) / arrows.length}) scale(0.6)` },
        stone(colour, [arrows.length > 1 ? 0.4 : 0, 0]))),
    svg("text", { y: 0.95 }, tr("Pool")));
}

/** @param {import("./api.js").Nearness} nearness */
export function nearnessRings({ cells, lacking }) {
  return { symbol: cells.filter((cell) => !lacking.map(String).includes(String(cell))), lacking };
}

/**
 * @param {Stone[]} stones
 * @param {Marks} marks
 */
export function tablePicture(stones, { rings, arrows = [], ghost = null }) {
  const ends = arrows.flatMap(({ from, to }) => [from, to]).flatMap((end) => (end ? [end] : []));
  const { left, right, top, bottom } =
    bounds([[-1, -1], [1, 1], ...stones.map((laid) => laid.cell), ...Object.values(rings).flat(), ...ends]);
  const dots = [];
  for (let cx = left - 1; cx <= right + 1; ++cx) {
    for (let cy = top - 1; cy <= bottom + 1; ++cy) {
      dots.push(svg("circle", { class: "dot", cx, cy, r: 0.04 }));
    }
  }
  const pooled = arrows.filter(({ from, to }) => !from || !to);
  const near = pooled[0]?.from || pooled[0]?.to || [0, 0];
  /** @type {Cell} */
  const pool = [near[0] - left < right - near[0] ? left - 1.8 : right + 1.8, near[1]];
  const view = bounds([[left - 1.2, top - 1.2], [right + 1.2, bottom + 1.2],
    ...(pooled.length > 0 ? /** @type {Cell[]} */ ([[pool[0] - 0.8, pool[1]], [pool[0] + 0.8, pool[1]]]) : [])]);
  const viewBox = [view.left, view.top, view.right - view.left, view.bottom - view.top].join(" ");
  return svg("svg", { class: "table", viewBox, role: "img", "aria-label": tr("The stones on the table") },
    ...dots,
    ...stones.map((laid) => svg("g", { class: "laid" }, stone(laid.colour, laid.cell))),
    ghost && svg("g", { class: "ghost" }, stone(ghost.colour, ghost.cell)),
    ...Object.entries({ ...rings, mend: ends }).flatMap(([kind, cells]) =>
      cells.map(([cx, cy]) => svg("circle", { class: `ring ${kind}`, cx, cy, r: 0.48 }))),
    pooled.length > 0 && poolPicture(pool, pooled),
    ...arrows.map(({ from, to }) => arrowPicture(from || pool, to || pool)));
}
