// The latest picture that a camera or a film has given.
import { bytesAt } from "./program.js";

const longestSide = 1920;
const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/** @param {HTMLVideoElement | HTMLImageElement} shown @param {boolean} mirrored */
export function take(shown, mirrored) {
  const sides = shown instanceof HTMLVideoElement ? [shown.videoWidth, shown.videoHeight] : [shown.width, shown.height];
  const zoom = Math.min(1, longestSide / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.round(side * zoom));
  if (width === 0 || height === 0) {
    return {};
  }
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  context.setTransform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? width : 0, 0);
  context.drawImage(shown, 0, 0, width, height);
  return { width, height };
}

/** @param {{to: number}} given */
export function copy({ to }) {
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  bytesAt(to, data.length).set(data);
}

/** It is never shown: the window paints the picture, with all but the figure blurred. */
export function silentVideo() {
  return Object.assign(document.createElement("video"), { muted: true, playsInline: true });
}
