import * as awake from "./awake.js";
import { onGesture } from "./gestures.js";
import { inOrder, mainRearLens } from "./lenses.js";
import * as picture from "./picture.js";
import { tr } from "./texts.js";

const video = picture.silentVideo();
/** @type {MediaDeviceInfo[]} */
let cameras = [];
/** The one that the browser gave when it was asked for a rear camera. */
let preferred = "";
let hasAsked = false;
/** @type {{id: string, opened: Promise<boolean>} | null} */
let request = null;
/** @type {MediaStreamTrack | null} */
let track = null;

/** In Low Power Mode, iOS may refuse until the next gesture. */
function play() {
  return video.play().catch(() => {});
}

export async function refresh() {
  const devices = await navigator.mediaDevices.enumerateDevices();
  cameras = inOrder(devices.filter(({ kind }) => kind === "videoinput"), preferred);
}

/** Unless people have chosen, the program opens the first. So at first that has no id, and `open` finds the best. */
export function list() {
  return cameras.map(({ deviceId, label }, index) =>
    ({ id: hasAsked || index > 0 ? deviceId : "", name: label || tr("Camera") }));
}

/** @param {string} id Empty for any rear camera, or else the first. */
async function trackOf(id) {
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  const stream = await navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720 } });
  return stream.getVideoTracks()[0];
}

async function mainRearTrack() {
  const first = await trackOf(mainRearLens(cameras));
  preferred = first.getSettings().deviceId ?? "";
  // The lenses have names only once the camera is allowed.
  await refresh();
  const main = mainRearLens(cameras);
  if (!main || main === preferred) {
    return first;
  }
  first.stop();  // Android opens one lens at a time.
  return trackOf(main);
}

/** @param {string} id @returns {{id: string, opened: Promise<boolean>}} */
function ask(id) {
  hasAsked = true;
  /** @type {Promise<boolean>} */
  const opened = (id ? trackOf(id) : mainRearTrack()).then(async (given) => {
    if (request?.opened !== opened) {
      given.stop();
      return false;
    }
    track = given;
    awake.want({ change: 1 });
    video.srcObject = new MediaStream([given]);
    await Promise.all([play(), refresh()]);
    return true;
  });
  // After a refusal, asking again would only nag, until the permission changes.
  opened.catch((error) => {
    if (error.name !== "NotAllowedError" && request?.opened === opened) {
      close();
    }
  });
  return { id, opened };
}

/** @param {{id: string}} given */
export function open({ id }) {
  if (request?.id !== id) {
    close();
    request = ask(id);
  }
  return request.opened;
}

/**
 * An unanswered permission prompt stays open. So does a track that a call or a locked screen has muted:
 * after a minute with no live track, iOS asks for permission again.
 */
export function disconnect() {
  if (track && !(track.readyState === "live" && (track.muted || document.hidden))) {
    close();
  }
}

export function close() {
  if (track) {
    track.stop();
    awake.want({ change: -1 });
  }
  request = track = null;
}

/** @param {{mirrored: boolean}} given */
export function take({ mirrored }) {
  if (track?.readyState !== "live") {
    throw new DOMException("", "EndedError");
  }
  // During a call, or with the screen locked, the last picture stays though the table goes on.
  if (track.muted || video.paused) {
    play();
    return {};
  }
  return picture.take(video, mirrored);
}

export async function watch() {
  navigator.mediaDevices.addEventListener("devicechange", refresh);
  onGesture(() => track && play());
  // Not every browser supports querying this permission.
  navigator.permissions?.query({ name: /** @type {PermissionName} */ ("camera") }).then((permission) => {
    permission.onchange = () => request?.opened.catch(close);
  }, () => {});
  await refresh();
}
