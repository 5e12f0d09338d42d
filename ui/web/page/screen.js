// The canvas: its size, when it is drawn, and what people do to it.
import * as back from "./back.js";
import { program, withJson } from "./program.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("#field"));
/**
 * GLFW's codes, which the window goes by.
 * @type {Record<string, number>}
 */
const namedKeys = {
  " ": 32, Escape: 256, Enter: 257, Tab: 258, Backspace: 259, Delete: 261, ArrowRight: 262, ArrowLeft: 263,
  ArrowDown: 264, ArrowUp: 265, PageUp: 266, PageDown: 267, Home: 268, End: 269, F1: 290,
};

let running = false;
let frame = 0;
let timer = 0;
/** @type {() => void} */
let onBetweenGames = () => {};

function density() {
  // More would only cost the battery.
  return Math.min(devicePixelRatio, 2);
}

function draw() {
  cancelAnimationFrame(frame);
  clearTimeout(timer);
  frame = 0;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * density()));
  const resized = canvas.width !== width || canvas.height !== height;
  if (resized) {
    Object.assign(canvas, { width, height });
  }
  timer = setTimeout(wake, 1000 * program._molus_draw(resized));
}

export function wake() {
  if (running && frame === 0) {
    frame = requestAnimationFrame(draw);
  }
}

/** @param {object} input As ui/web/main.cpp reads it. */
export function give(input) {
  withJson(input, program._molus_give);
  wake();
}

/**
 * Only during the gesture itself may a page bring up the keyboard or a dialog.
 * @param {object} input
 */
function giveAtOnce(input) {
  give(input);
  draw();
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (!event.isPrimary) {
    return;
  }
  give({ kind: "pointer", x: event.offsetX, y: event.offsetY });
  if (event.type === "pointerdown" && event.button === 0) {
    canvas.setPointerCapture(event.pointerId);
    give({ kind: "button", down: true });
  } else if (event.type === "pointerup" && event.button === 0) {
    giveAtOnce({ kind: "button", down: false });
    if (event.pointerType === "touch") {
      give({ kind: "pointer", x: -1, y: -1 });
    }
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const code = namedKeys[event.key] ?? (/^[a-z0-9]$/i.test(event.key) ? event.key.toUpperCase().charCodeAt(0) : 0);
  const isTyping = event.target !== document.body && !["Enter", "Escape", "Tab"].includes(event.key);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isOurs = !isTyping && !event.isComposing && !isShortcut;
  // A release is never dropped, since a key that is held keeps a card uncovered.
  if (code !== 0 && (isOurs || event.type === "keyup")) {
    if (isOurs) {
      event.preventDefault();
    }
    giveAtOnce({ kind: "key", code, down: event.type === "keydown", repeated: event.repeat, shift: event.shiftKey });
  }
}

/** @param {() => void} betweenGames Called after each frame in which a reload would lose no game. */
export function start(betweenGames) {
  onBetweenGames = betweenGames;
  running = true;
  canvas.onpointerdown = canvas.onpointermove = canvas.onpointerup = onPointer;
  canvas.onpointercancel = window.onblur = () => give({ kind: "focus_lost" });
  canvas.onwheel = (event) => give({ kind: "wheel", y: -Math.sign(event.deltaY) });
  // A long press is how a card is looked at, and a press must not take the keyboard from a field.
  canvas.oncontextmenu = canvas.onmousedown = (event) => event.preventDefault();
  canvas.addEventListener("webglcontextlost", () => location.reload());
  window.onkeydown = window.onkeyup = onKey;
  field.oninput = () => giveAtOnce({ kind: "text", text: field.value });
  window.onresize = wake;
  back.listen(() => give({ kind: "back" }));
  draw();
}

export function measure() {
  const compact = matchMedia("(pointer: coarse), (max-width: 799px), (max-height: 449px)").matches;
  return { width: canvas.width, height: canvas.height, density: density(), compact };
}

/** @typedef {{name: string, text: string, hint: string, box: number[]}} Field */

/**
 * Lays a real field over the window's, for the system's keyboard.
 * @param {Field | null} wanted
 */
function showField(wanted) {
  const isNew = field.hidden || field.name !== wanted?.name;
  field.hidden = !wanted;
  if (!wanted) {
    field.blur();
    return;
  }
  const [left, top, width, height] = wanted.box.map((length) => `${length}px`);
  Object.assign(field.style, { left, top, width, height, fontSize: `${Math.max(18, wanted.box[3] / 3)}px` });
  Object.assign(field, { name: wanted.name, placeholder: wanted.hint });
  if (field.value !== wanted.text) {
    field.value = wanted.text;
  }
  if (isNew) {
    field.focus();
    field.select();
  }
}

/**
 * The controls are listed as for MOLUS_CONTROL_MAP.
 * @param {{controls: string, field: Field | null, betweenGames: boolean, depth: number | null}} given
 */
export function drawn({ controls, field: wanted, betweenGames, depth }) {
  Object.assign(canvas, { controls });
  showField(wanted);
  if (depth !== null) {
    back.follow(depth);
  }
  if (betweenGames) {
    onBetweenGames();
  }
}

export function canBeFull() {
  return Boolean(document.fullscreenEnabled);
}

export function isFull() {
  return Boolean(document.fullscreenElement);
}

/** @param {{full: boolean}} given */
export function setFull({ full }) {
  return full ? document.documentElement.requestFullscreen() : document.exitFullscreen();
}
