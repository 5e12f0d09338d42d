// The system's fonts, for what the program's own have no letters for: see ui/window/toolkit/system_fonts.h.
import { bytesAt } from "./program.js";

/** @type {CanvasRenderingContext2D | undefined} */
let scratch;

/** @param {string} font @param {{width: number, height: number}} size */
function blankSheet(font, { width, height }) {
  scratch = scratch ?? /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true }));
  Object.assign(scratch.canvas, { width, height });
  scratch.font = font;
  return scratch;
}

/** @param {{text: string, font: string}} given */
export function measure({ text, font }) {
  return blankSheet(font, { width: 1, height: 1 }).measureText(text).width;
}

/**
 * @param {{text: string, font: string, colour: string, width: number, height: number, baseline: number,
 *          place: number}} given
 */
export function draw({ text, font, colour, width, height, baseline, place }) {
  const sheet = blankSheet(font, { width, height });
  sheet.fillStyle = colour;
  sheet.fillText(text, 0, baseline);
  bytesAt(place, 4 * width * height).set(sheet.getImageData(0, 0, width, height).data);
}
