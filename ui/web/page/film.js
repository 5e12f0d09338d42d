// A video or a photo as a source. A video plays only for as long as its pictures are asked for.
import { contentOf } from "./files.js";
import { onGesture } from "./gestures.js";
import * as picture from "./picture.js";

const photoSeconds = 5;
const patienceMs = 250;

const video = picture.silentVideo();
/** @type {HTMLImageElement | null} */
let photo = null;
let address = "";
/** Of the picture that was last taken. */
let time = -Infinity;
let pausing = 0;
/** In Low Power Mode, iOS plays a video only during a gesture. It is then stepped through instead. */
let mayPlay = true;
/** When the last step was taken. */
let steppedAt = 0;

const rest = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

// Stepping is slow. An element that has once been played during a gesture may play from then on.
onGesture(() => {
  if (video.paused && !video.ended) {
    video.play().catch(() => {});
    video.pause();
    mayPlay = true;
  }
});

/** @param {{file: string}} given */
export async function open({ file }) {
  const content = await contentOf(file);
  address = URL.createObjectURL(content);
  time = -Infinity;
  mayPlay = true;
  photo = content.type.startsWith("image/") ? new Image() : null;
  await new Promise((resolve, reject) => {
    const onerror = () => reject(new DOMException("", "NotSupportedError"));
    Object.assign(photo ?? video, { onload: resolve, onloadeddata: resolve, onerror, preload: "auto", src: address });
    if (!photo) {
      video.load();  // Without this, iOS loads only the metadata.
    }
  });
  return true;
}

export function close() {
  video.pause();
  URL.revokeObjectURL(address);
}

function pauseSoon() {
  pausing = setTimeout(() => video.pause(), patienceMs);
}

/** @param {number} interval */
async function step(interval) {
  steppedAt = Math.max(steppedAt + 1000 * interval, performance.now());
  await rest(steppedAt - performance.now());
  // A little more, since the browser rounds it.
  video.currentTime = Math.max(0, time) + interval + 0.001;
}

/** @param {{interval: number, mirrored: boolean}} given */
export async function next({ interval, mirrored }) {
  if (photo) {
    await rest(1000 * interval);
    time = Math.max(0, time + interval);
    return time > photoSeconds ? { ended: true } : { ...await picture.take(photo, mirrored), time };
  }
  const isDue = () => !video.seeking && video.currentTime >= time + interval;
  clearTimeout(pausing);
  if (video.paused && !video.ended && !video.seeking && !isDue()) {
    if (mayPlay) {
      video.play().catch((error) => { mayPlay = error.name !== "NotAllowedError"; });
    } else {
      await step(interval);
    }
  }
  for (const start = performance.now(); !isDue() && performance.now() < start + patienceMs;) {
    await rest(10);
  }
  pauseSoon();
  if (video.error) {
    throw new DOMException("", "EncodingError");
  }
  if (!isDue()) {
    return video.ended ? { ended: true } : {};
  }
  time = video.currentTime;
  return { ...await picture.take(video, mirrored), time };
}
