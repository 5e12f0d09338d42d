import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, settle } from "./browser.js";
import { Cameras, android, iphone } from "./cameras.js";

/** Unless people have chosen, the program opens the first camera of the list. */
async function visit(context, lenses, { allowed, chosen }) {
  const browser = new Browser(context);
  const phone = new Cameras(lenses, { allowed });
  const camera = await browser.service("camera");
  await camera.watch();
  assert.equal(await camera.open({ id: chosen ?? camera.list()[0].id }), true);
  return { phone, camera };
}

const newerAndroid = android.map((lens) => ({ ...lens, label: lens.label.replace("camera2", "camera") }));

for (const [name, lenses] of Object.entries({ android, newerAndroid, iphone })) {
  for (const allowed of [false, true]) {
    test(`${name} opens its main rear lens at ${allowed ? "a later" : "the first"} visit`, async (context) => {
      const { phone, camera } = await visit(context, lenses, { allowed });
      assert.deepEqual(phone.live(), ["main"]);
      assert.equal(camera.list()[0].id, "main");
      assert.equal(camera.list().length, lenses.length);
      assert.equal(phone.tracks.length, allowed || lenses === iphone ? 1 : 2);
    });
  }

  test(`${name} opens the lens that people chose`, async (context) => {
    const { phone, camera } = await visit(context, lenses, { allowed: true, chosen: "front" });
    assert.deepEqual(phone.live(), ["front"]);
    assert.deepEqual(camera.list().map(({ id }) => id).sort(), lenses.map(({ deviceId }) => deviceId).sort());
  });
}

test("a laptop opens its only camera", async (context) => {
  const { phone } = await visit(context, [{ deviceId: "webcam", label: "Webcam", facing: "user" }], { allowed: true });
  assert.deepEqual(phone.live(), ["webcam"]);
});

test("a lens that comes after it was given up is closed", async (context) => {
  const browser = new Browser(context);
  const phone = new Cameras(android, { allowed: false });
  const camera = await browser.service("camera");
  const opened = camera.open({ id: "" });
  camera.close();
  assert.equal(await opened, false);
  await settle();
  assert.deepEqual(phone.live(), []);
});
