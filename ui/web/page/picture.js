// The latest picture that a camera or a film has given.
import { bytesAt } from "./program.js";

const longestSide = 1920;
const canvas = document.createElement("canvas");
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
/** @type {Uint8ClampedArray} */
let rgba = new Uint8ClampedArray();

const { VideoFrame } = /** @type {any} */ (window);

/** Some browsers have no VideoFrame, and some ignore the format that is asked for. */
function framesGiveRgba() {
  try {
    const frame = new VideoFrame(new Uint8Array(6), { format: "I420", codedWidth: 2, codedHeight: 2, timestamp: 0 });
    const size = frame.allocationSize({ format: "RGBA" });
    frame.close();
    return size === 16;
  } catch {
    return false;
  }
}

const canCopyFrames = framesGiveRgba();

/**
 * Several times quicker than a canvas, whose cache also grows to hundreds of megabytes in Chromium.
 * False if the frame has to be turned or scaled.
 * @param {HTMLVideoElement} video @param {number} width @param {number} height
 */
async function copyFrame(video, width, height) {
  const frame = new VideoFrame(video);
  try {
    if (frame.rotation || frame.flip || frame.visibleRect.width !== width || frame.visibleRect.height !== height) {
      return false;
    }
    rgba = rgba.length === 4 * width * height ? rgba : new Uint8ClampedArray(4 * width * height);
    await frame.copyTo(rgba, { format: "RGBA" });
    return true;
  } finally {
    frame.close();
  }
}

/** @param {HTMLVideoElement | HTMLImageElement} shown @param {boolean} mirrored */
export async function take(shown, mirrored) {
  const isVideo = shown instanceof HTMLVideoElement;
  const sides = isVideo ? [shown.videoWidth, shown.videoHeight] : [shown.width, shown.height];
  const zoom = Math.min(1, longestSide / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.round(side * zoom));
  if (width === 0 || height === 0) {
    return {};
  }
  if (!(isVideo && canCopyFrames && !mirrored && await copyFrame(shown, width, height).catch(() => false))) {
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.setTransform(mirrored ? -1 : 1, 0, 0, 1, mirrored ? width : 0, 0);
    context.drawImage(shown, 0, 0, width, height);
    rgba = context.getImageData(0, 0, width, height).data;
  }
  return { width, height };
}

/** @param {{to: number, size: number}} given */
export function copy({ to, size }) {
  bytesAt(to, size).set(rgba);
}

/** It is never shown: the window paints a picture with no card in it. */
export function silentVideo() {
  return Object.assign(document.createElement("video"), { muted: true, playsInline: true });
}
