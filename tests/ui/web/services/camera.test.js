import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, settle } from "./browser.js";
import { Cameras, iphone } from "./cameras.js";

const picture = { width: 64, height: 36 };

async function opened(browser) {
  const phone = new Cameras(iphone, { allowed: false });
  const camera = await browser.service("camera");
  await camera.watch();
  assert.equal(await camera.open({ id: "" }), true);
  return { phone, camera };
}

/** @returns {() => number} How many locks are held. */
function wakeLocks({ needsGesture }) {
  const locks = [];
  navigator.wakeLock = {
    async request() {
      if (needsGesture && !navigator.userActivation.isActive) {
        throw new DOMException("", "NotAllowedError");
      }
      const lock = { released: false, release: () => { lock.released = true; } };
      locks.push(lock);
      return lock;
    },
  };
  return () => locks.filter(({ released }) => !released).length;
}

for (const [cause, hidden] of [["a call", false], ["a locked screen", true]]) {
  test(`${cause} of two minutes brings no second prompt`, async (context) => {
    const browser = new Browser(context);
    const { phone, camera } = await opened(browser);
    const getUserMedia = phone.getUserMedia;
    phone.tracks[0].muted = true;
    phone.getUserMedia = () => Promise.reject(new DOMException("", "NotReadableError"));
    await browser.setHidden(hidden);
    // The program starts a camera afresh after seven seconds with no picture.
    for (let seconds = 0, withoutTrack = 0; seconds < 120; seconds += 7) {
      camera.disconnect();
      if (await camera.open({ id: "" }).catch(() => false)) {
        assert.deepEqual(camera.take({ mirrored: false }), {});
      }
      withoutTrack = phone.live().length > 0 ? 0 : withoutTrack + 7;
      phone.allowed = phone.allowed && withoutTrack < 60;
    }
    phone.tracks[0].muted = false;
    phone.getUserMedia = getUserMedia;
    await browser.setHidden(false);
    await camera.open({ id: "" });
    assert.deepEqual(await camera.take({ mirrored: false }), picture);
    assert.equal(phone.prompts, 1);
  });
}

test("a track that has ended is replaced", async (context) => {
  const { phone, camera } = await opened(new Browser(context));
  phone.tracks[0].muted = true;
  phone.tracks[0].stop();
  assert.throws(() => camera.take({ mirrored: false }), { name: "EndedError" });
  camera.disconnect();
  await camera.open({ id: "" });
  assert.deepEqual(await camera.take({ mirrored: false }), picture);
});

test("in Low Power Mode the camera is not taken for refused, and starts at the next tap", async (context) => {
  const browser = new Browser(context);
  browser.Video.prototype.play = async function () {
    if (!navigator.userActivation.isActive) {
      throw new DOMException("", "NotAllowedError");
    }
    this.paused = false;
  };
  const { camera } = await opened(browser);
  assert.deepEqual(camera.take({ mirrored: false }), {});
  await browser.tap();
  assert.deepEqual(await camera.take({ mirrored: false }), picture);
});

test("the screen stays on while the camera is open and the page is in view", async (context) => {
  const browser = new Browser(context);
  const held = wakeLocks({ needsGesture: false });
  const { camera } = await opened(browser);
  assert.equal(held(), 1);
  await browser.setHidden(true);
  assert.equal(held(), 0);
  await browser.setHidden(false);
  assert.equal(held(), 1);
  camera.close();
  camera.close();
  await settle();
  assert.equal(held(), 0);
  await camera.open({ id: "" });
  assert.equal(held(), 1);
});

test("a wake lock that was refused is asked for at the next tap", async (context) => {
  const browser = new Browser(context);
  const held = wakeLocks({ needsGesture: true });
  await opened(browser);
  assert.equal(held(), 0);
  await browser.tap();
  await browser.tap();
  assert.equal(held(), 1);
});
