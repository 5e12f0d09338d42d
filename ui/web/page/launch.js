// Starts the program, with the page's services.
import * as awake from "./awake.js";
import * as camera from "./camera.js";
import * as files from "./files.js";
import * as film from "./film.js";
import * as fonts from "./fonts.js";
import { update } from "./install.js";
import start from "./molus.js";
import * as notice from "./notice.js";
import * as photo from "./photo.js";
import * as picture from "./picture.js";
import { answering, program } from "./program.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";
import { tr } from "./texts.js";

let hasLeft = false;

/** @param {() => void} layFiles @param {object} settings Emscripten's. */
async function run(layFiles, settings) {
  await camera.watch();
  const answer = answering({ awake, camera, files, film, fonts, notice, photo, picture, screen, sound, storage });
  await start(Object.assign(program, settings, {
    ask: (/** @type {number} */ question, /** @type {string} */ call) => hasLeft || answer(question, call),
    wake: screen.wake,
    preRun: [() => {
      program.ENV.LANGUAGE = navigator.languages.join(":");
      layFiles();
    }],
  })).catch((error) => {
    // Older iPhones keep the memory of earlier loads for as long as the tab lives.
    if (error instanceof RangeError) {
      notice.stop(tr("The browser is out of memory. Close this tab, and open Molus in a new one."));
    }
    throw error;
  });
}

/** Another tab has taken over. This one must write nothing more, and give up the camera and its memory. */
export function leave() {
  hasLeft = true;
  camera.close();
  location.reload();
}

/** @param {string} address */
async function bytesFrom(address) {
  return new Uint8Array(await (await files.fetched(address)).arrayBuffer());
}

/** @param {ServiceWorkerRegistration} registration */
export async function play(registration) {
  const [kept, demo] = await Promise.all([storage.load(), bytesFrom("demo.game.json")]);
  await run(() => {
    storage.mount(kept);
    files.lay("/demo/demo.game.json", demo);
    files.layFilm("/demo/demo.mp4", () => files.fetched("demo.mp4"));
  }, {});
  files.listen((file) => screen.give({ kind: "drop", file }));
  sound.listen();
  // Only while nothing has been touched, or a name that is half typed would be lost.
  let untouched = true;
  for (const gesture of ["pointerdown", "keydown"]) {
    addEventListener(gesture, () => { untouched = false; });
  }
  screen.start(() => untouched && update(registration));
  notice.hide();
}

/**
 * As `molus watch 0 --game FILE --json`.
 * @param {string} game
 */
export async function watch(game) {
  const content = await bytesFrom(game);
  const file = `/${game.split("/").pop()}`;
  const print = (/** @type {string} */ line) => {
    console.log(line);
    notice.show(line);
  };
  await run(() => program.FS.writeFile(file, content), { arguments: [file], print });
}
