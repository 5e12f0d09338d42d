// As much of a browser as the page's services need under Node.js. Its clock moves only when a test moves it.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** Lets every promise that can settle do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** @param {Record<string, unknown>} values */
export function setGlobals(values) {
  for (const [name, value] of Object.entries(values)) {
    Object.defineProperty(globalThis, name, { value, configurable: true, writable: true });
  }
}

class Video extends EventTarget {
  constructor() {
    super();
    Object.assign(this, { paused: true, ended: false, videoWidth: 64, videoHeight: 36, currentTime: 0 });
  }

  async play() {
    this.paused = false;
  }

  pause() {
    this.paused = true;
  }
}

export class Browser {
  /** @param {import("node:test").TestContext} test */
  constructor(test) {
    // Node.js loads each path once, so each test gets a copy of the page.
    this.folder = mkdtempSync(join(tmpdir(), "molus-page-"));
    test.after(() => rmSync(this.folder, { recursive: true }));
    cpSync(new URL("../../../../ui/web/page", import.meta.url), this.folder, { recursive: true });
    writeFileSync(join(this.folder, "package.json"), '{ "type": "module" }');

    test.mock.timers.enable({ apis: ["setTimeout"] });
    this.timers = test.mock.timers;
    this.now = 0;
    this.events = new EventTarget();
    this.Video = class extends Video {};
    const context = { setTransform() {}, drawImage() {}, getImageData: () => ({ data: [] }) };
    const createElement = (tag) => tag === "video" ? new this.Video() : { getContext: () => context };
    setGlobals({
      window: globalThis,
      addEventListener: this.events.addEventListener.bind(this.events),
      document: Object.assign(new EventTarget(), { hidden: false, createElement }),
      navigator: { language: "en-US", languages: ["en-US"], userActivation: { isActive: false } },
      performance: { now: () => this.now },
      HTMLVideoElement: Video,
    });
  }

  /** @param {string} name Such as "camera". */
  service(name) {
    return import(pathToFileURL(join(this.folder, `${name}.js`)));
  }

  /** @param {string[]} types @param {boolean} isActivation */
  async gesture(types, isActivation) {
    navigator.userActivation.isActive = isActivation;
    types.forEach((type) => this.events.dispatchEvent(new Event(type)));
    navigator.userActivation.isActive = false;
    await settle();
  }

  tap() {
    return this.gesture(["pointerup", "touchend", "click"], true);
  }

  swipe() {
    return this.gesture(["pointerup", "touchend"], false);
  }

  /** @param {boolean} hidden */
  async setHidden(hidden) {
    document.hidden = hidden;
    document.dispatchEvent(new Event("visibilitychange"));
    await settle();
  }

  /** @param {number} seconds */
  async pass(seconds) {
    for (const end = this.now + 1000 * seconds; this.now < end; await settle()) {
      this.now += 10;
      this.timers.tick(10);
    }
  }
}
