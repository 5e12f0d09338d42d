import * as picture from "./picture.js";
import { tr } from "./texts.js";

const video = picture.silentVideo();
/** @type {{id: string, name: string}[]} */
let cameras = [];
/** The first of the list: the one that the browser gives when it is asked for a rear camera. */
let preferred = "";
/** @type {{id: string, stream: Promise<MediaStream>, opened: Promise<boolean>} | null} */
let request = null;
/** @type {MediaStreamTrack | null} */
let track = null;

export async function refresh() {
  const devices = (await navigator.mediaDevices.enumerateDevices()).filter(({ kind }) => kind === "videoinput");
  cameras = devices.map(({ deviceId, label }) => ({ id: deviceId, name: label || tr("Camera") }));
  cameras.sort((one, other) => Number(other.id === preferred) - Number(one.id === preferred));
}

export function list() {
  return cameras;
}

/** @param {string} id */
function ask(id) {
  const which = id ? { deviceId: { exact: id } } : { facingMode: "environment" };
  const stream = navigator.mediaDevices.getUserMedia({ video: { ...which, width: 1280, height: 720 } });
  const opened = stream.then(async (given) => {
    if (request?.stream !== stream) {
      return false;
    }
    video.srcObject = given;
    await video.play();
    [track] = given.getVideoTracks();
    preferred = id ? preferred : track.getSettings().deviceId ?? "";
    await refresh();
    return true;
  });
  // After a refusal, asking again would only nag, until the permission changes.
  opened.catch((error) => {
    if (error.name !== "NotAllowedError" && request?.stream === stream) {
      close();
    }
  });
  return { id, stream, opened };
}

/** @param {{id: string}} given */
export function open({ id }) {
  if (request?.id !== id) {
    close();
    request = ask(id);
  }
  return request.opened;
}

/** A question that people have yet to answer stays open. */
export function disconnect() {
  if (track) {
    close();
  }
}

export function close() {
  request?.stream.then((stream) => stream.getTracks().forEach((each) => each.stop()), () => {});
  request = track = null;
}

/** @param {{mirrored: boolean}} given */
export function take({ mirrored }) {
  if (track?.readyState !== "live") {
    throw new DOMException("", "EndedError");
  }
  // During a call, or with the screen locked, the last picture stays though the table goes on.
  if (track.muted || video.paused) {
    video.play().catch(() => {});
    return {};
  }
  return picture.take(video, mirrored);
}

export async function watch() {
  navigator.mediaDevices.addEventListener("devicechange", refresh);
  // Not every browser tells of this permission.
  navigator.permissions?.query({ name: /** @type {PermissionName} */ ("camera") }).then((permission) => {
    permission.onchange = () => request?.opened.catch(close);
  }, () => {});
  await refresh();
}
