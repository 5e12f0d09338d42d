// A photograph that people have opened. It has a canvas of its own, since the camera may be running meanwhile.
import { contentOf } from "./files.js";
import { bytesAt } from "./program.js";

/** Eighteen cards are then still some 300 pixels wide. */
const longestSide = 2560;
/** @type {Uint8ClampedArray} */
let rgba = new Uint8ClampedArray();

/** @param {{file: string}} given */
export async function open({ file }) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await contentOf(file)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const zoom = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * zoom)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  rgba = context.getImageData(0, 0, width, height).data;
  return { width, height };
}

/** @param {{to: number, size: number}} given */
export function copy({ to, size }) {
  bytesAt(to, size).set(rgba);
  rgba = new Uint8ClampedArray();
}
