import { bytesAt } from "./program.js";

/**
 * Browsers keep a page silent until it has been touched.
 * @type {AudioContext | null}
 */
let output = null;
/** @type {AudioBufferSourceNode | null} */
let clip = null;

export function listen() {
  window.speechSynthesis?.getVoices();
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, () => {
      if (!output) {
        output = new AudioContext();
        window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
      }
      output.resume();
    });
  }
}

/** @param {{from: number, count: number, rate: number}} given */
export function play({ from, count, rate }) {
  if (output?.state !== "running") {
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

/**
 * Only with the device's own voices: the others send the words to a server.
 * @param {Record<string, string>} given
 */
export function say({ text, language }) {
  const voices = speechSynthesis.getVoices().filter((each) => each.localService &&
    each.lang.toLowerCase().startsWith(language.slice(0, 2)));
  const voice = voices.find((each) => each.default || each.lang === navigator.language) ?? voices[0];
  if (voice) {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang }));
  }
  return Boolean(voice);
}

export function isPlaying() {
  return (clip !== null && output?.state === "running") || speechSynthesis.speaking || speechSynthesis.pending;
}

export function stop() {
  if (clip) {
    clip.onended = null;
    clip.stop();
    clip = null;
  }
  window.speechSynthesis?.cancel();
}
