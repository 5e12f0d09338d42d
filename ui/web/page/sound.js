import { onGesture } from "./gestures.js";
import { bytesAt } from "./program.js";
import { languageTag, otherVoices, voiceFor } from "./voices.js";

/**
 * Browsers keep a page silent until it has been touched.
 * @type {AudioContext | null}
 */
let output = null;
/** @type {AudioBufferSourceNode | null} */
let clip = null;
/** Until an utterance has started, iOS may be silently dropping all speech. */
let hasSpoken = false;
/** On iOS an utterance may never end. It counts as over at this time. */
let speechDeadline = 0;

function isSpeaking() {
  return Boolean(window.speechSynthesis) && (speechSynthesis.speaking || speechSynthesis.pending);
}

/** @param {string} text @param {object} manner */
function speak(text, manner) {
  const onstart = () => { hasSpoken = true; };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), manner, { onstart }));
}

function unlock() {
  const { audioSession } = /** @type {any} */ (navigator);
  if (audioSession) {
    audioSession.type = "playback";  // Any other kind obeys an iPhone's silent switch.
  }
  output = output ?? new AudioContext();
  resume();
  if (window.speechSynthesis && !hasSpoken && !isSpeaking()) {
    speak("", {});
  }
}

/** A call or a locked screen suspends the output. */
function resume() {
  output?.resume().catch(() => {});
}

export function listen() {
  window.speechSynthesis?.getVoices();
  onGesture(unlock);
  document.addEventListener("visibilitychange", resume);
}

/** @param {{from: number, count: number, rate: number}} given */
export function play({ from, count, rate }) {
  if (output?.state !== "running") {
    resume();
    return;
  }
  const samples = new Int16Array(bytesAt(from, 2 * count).slice().buffer);
  const buffer = output.createBuffer(1, count, rate);
  buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
  clip = new AudioBufferSourceNode(output, { buffer });
  clip.onended = stop;
  clip.connect(output.destination);
  clip.start();
}

/** @param {Record<string, string>} given */
export function voices({ language }) {
  return otherVoices(window.speechSynthesis?.getVoices() ?? [], language);
}

/**
 * A screen reader reads what is added to the log, since it can't read the canvas.
 * @param {Record<string, string>} given
 */
export function caption({ text }) {
  const log = /** @type {HTMLElement} */ (document.querySelector("#announcements"));
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.children.length > 20) {
    log.children[0].remove();
  }
}

/** @param {Record<string, string>} given */
export function say({ text, language, name }) {
  const voice = voiceFor(window.speechSynthesis?.getVoices() ?? [], language, name);
  if (voice) {
    // One that never ended would hold this one up.
    if (isSpeaking()) {
      speechSynthesis.cancel();
    }
    // About twice as long as it takes to say.
    speechDeadline = performance.now() + 2000 + 140 * text.length;
    speak(text, { voice, lang: languageTag(voice.lang) });
  }
  return Boolean(voice);
}

export function isPlaying() {
  return (clip !== null && output?.state === "running") || (isSpeaking() && performance.now() < speechDeadline);
}

export function stop() {
  if (clip) {
    clip.onended = null;
    clip.stop();
    clip = null;
  }
  speechDeadline = 0;
  window.speechSynthesis?.cancel();
}
