import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "./browser.js";

test("in Low Power Mode a film is played, not stepped through, once the page has been tapped", async (context) => {
  const browser = new Browser(context);
  let video;
  Object.assign(browser.Video.prototype, {
    load() {
      video = this;
      this.onloadeddata();
    },
    async play() {
      this.mayPlay = this.mayPlay || navigator.userActivation.isActive;
      if (!this.mayPlay) {
        throw new DOMException("", "NotAllowedError");
      }
      this.paused = false;
    },
  });
  (await browser.service("program")).program.FS = { mkdirTree() {}, writeFile() {} };
  (await browser.service("files")).layFilm("/demo.mp4", async () => new Blob());
  const film = await browser.service("film");
  await browser.tap();
  await film.open({ file: "/demo.mp4" });
  assert.equal(video.paused, true);
  await film.next({ interval: 0.1, mirrored: false });
  const second = film.next({ interval: 0.1, mirrored: false });
  assert.deepEqual([video.paused, video.currentTime], [false, 0]);
  Object.assign(video, { currentTime: 0.1 });
  await browser.pass(0.1);
  assert.equal((await second).time, 0.1);
});
