// Checks the browser, and puts the service worker in charge. That keeps the app for use offline, and adds the headers
// without which a page gets no threads.
import * as notice from "./notice.js";
import { tr } from "./texts.js";

/**
 * A module of one function, given as its locals and instructions.
 * @param {number[]} body
 */
function compiles(...body) {
  const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  return window.WebAssembly?.validate(new Uint8Array([...head, 10, body.length + 2, 1, body.length, ...body]));
}

/**
 * The browser inside an app such as Messenger or Instagram. Android's gives no threads, which would show only after the
 * download. The one on iOS has no service worker.
 */
export function isInsideApp() {
  const { userAgent, serviceWorker } = navigator;
  return /; wv\)|Android.*(FB_IAB|Instagram)/.test(userAgent) ? !window.SharedArrayBuffer
    : /iPhone|iPad|FBAN|Instagram/.test(userAgent) && isSecureContext && !serviceWorker;
}

/** @returns {string[]} */
export function whatIsLacking() {
  const needs = isSecureContext ? {
    "WebAssembly SIMD": compiles(0, 65, 0, 253, 15, 26, 11),
    "WebAssembly exceptions": compiles(0, 6, 64, 25, 11, 11),
    "WebGL 2": document.createElement("canvas").getContext("webgl2"),
    "service workers": navigator.serviceWorker,
    "Web Locks": /** @type {any} */ (navigator).locks,
    "getUserMedia": navigator.mediaDevices,
  } : { HTTPS: false };
  return Object.entries(needs).filter(([, had]) => !had).map(([name]) => name);
}

/** @param {string[]} lacking */
export function tellLack(lacking) {
  notice.show(tr("Molus needs {}. Try a newer browser, an address with https, and a window that is not private.")
    .replace("{}", lacking.join(", ")));
}

/** @param {ServiceWorkerRegistration} registration */
function activation({ active, installing, waiting }) {
  const worker = /** @type {ServiceWorker} */ (active ?? waiting ?? installing);
  return new Promise((resolve, reject) => {
    worker.onstatechange = () => {
      if (worker.state === "activated") {
        resolve(true);
      } else if (worker.state === "redundant") {
        reject(new Error(tr("it could not be fetched or stored")));
      }
    };
    worker.dispatchEvent(new Event("statechange"));
  });
}

/** Null if the page is being reloaded, or can't run. */
export async function install() {
  navigator.serviceWorker.onmessage = ({ data }) => notice.progress(data);
  const registration = await navigator.serviceWorker.register("worker.js").catch(() => null);
  if (!registration) {
    tellLack(["service workers"]);
  } else if (window.crossOriginIsolated && window.SharedArrayBuffer) {
    return registration;
  } else if (window.crossOriginIsolated || navigator.serviceWorker.controller) {
    notice.show(tr("This browser has no {}. Open this in Safari or Chrome.").replace("{}", "SharedArrayBuffer"));
  } else {
    await activation(registration);
    // After `reload`, Chromium would keep this page, and bring it back at the next reload.
    location.replace(location.pathname + location.search);
  }
  return null;
}

/**
 * Changes over to a newer version, if one has been fetched.
 * @param {ServiceWorkerRegistration} registration
 */
export function update({ waiting }) {
  waiting?.postMessage("take over");
}
