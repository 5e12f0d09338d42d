// Which of the device's voices speaks.

/** Apple lists its joke voices and its robotic ones among the others, and often first. */
const oddVoice = new RegExp("eloquence|speech\\.synthesis\\.voice\\.(?!Alex)|^(Albert|Bad News|Bahh|Bells|Boing|" +
  "Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|" +
  "Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b");

/**
 * Android writes `en_US`.
 * @param {string} code
 */
export function languageTag(code) {
  return code.replace(/_/g, "-");
}

/** @param {SpeechSynthesisVoice} voice */
const isOrdinary = (voice) => !oddVoice.test(voice.voiceURI) && !oddVoice.test(voice.name);

/**
 * Only the device's own voices will do: the others send the words to a server.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 */
function ownVoices(voices, language) {
  return voices.filter((each) => each.localService && each.lang.toLowerCase().startsWith(language.slice(0, 2)));
}

/**
 * The names that people can choose instead of the usual voice.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language
 */
export function otherVoices(voices, language) {
  const names = new Set(ownVoices(voices, language).filter(isOrdinary).map((voice) => voice.name));
  names.delete(voiceFor(voices, language, "")?.name ?? "");
  return [...names];
}

/**
 * @param {SpeechSynthesisVoice[]} voices @param {string} language @param {string} name The one that people chose.
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function voiceFor(voices, language, name) {
  /** @type {((voice: SpeechSynthesisVoice) => boolean)[]} */
  const wishes = [
    (voice) => voice.name === name,
    isOrdinary,
    (voice) => voice.default,  // Safari marks them all.
    ...navigator.languages.map((tag) => (/** @type {SpeechSynthesisVoice} */ voice) =>
      languageTag(voice.lang).toLowerCase() === tag.toLowerCase()),
  ];
  return wishes.reduce((left, wish) => left.some(wish) ? left.filter(wish) : left, ownVoices(voices, language))[0];
}
