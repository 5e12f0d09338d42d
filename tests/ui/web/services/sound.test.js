import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser, setGlobals } from "./browser.js";

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, default: false, ...more });

/** Its silent switch is on. Speech is dropped until some is asked for during a gesture, and no utterance ends. */
async function iphone(context, voices = [voice("Samantha", "en-US")]) {
  const browser = new Browser(context);
  const heard = { words: [], chimes: 0, last: null };
  const outputs = [];
  let maySpeak = false;
  navigator.audioSession = { type: "auto" };
  setGlobals({
    SpeechSynthesisUtterance: function (text) { this.text = text; },
    speechSynthesis: {
      speaking: false,
      pending: false,
      getVoices: () => voices,
      speak(utterance) {
        maySpeak = maySpeak || navigator.userActivation.isActive;
        if (maySpeak && !this.speaking) {
          this.speaking = true;
          heard.last = utterance;
          heard.words.push(...utterance.text ? [utterance.text] : []);
          utterance.onstart?.();
        }
      },
      cancel() { this.speaking = false; },
    },
    AudioContext: class {
      constructor() {
        this.state = "suspended";
        outputs.push(this);
      }

      async resume() {
        this.mayRun = this.mayRun || navigator.userActivation.isActive;
        this.state = this.mayRun ? "running" : this.state;
      }

      createBuffer() {
        return { copyToChannel() {} };
      }
    },
    AudioBufferSourceNode: function () {
      this.connect = this.stop = () => {};
      this.start = () => { heard.chimes += Number(navigator.audioSession.type === "playback"); };
    },
  });
  (await browser.service("program")).program.HEAPU8 = new Uint8Array(8);
  const sound = await browser.service("sound");
  sound.listen();
  const say = (text, language = "en") => sound.say({ text, language });
  return { browser, sound, heard, outputs, say, chime: () => sound.play({ from: 0, count: 4, rate: 22050 }) };
}

test("a first swipe does not leave the page mute", async (context) => {
  const { browser, heard, say } = await iphone(context);
  await browser.swipe();
  await browser.tap();
  say("Your turn");
  assert.deepEqual(heard.words, ["Your turn"]);
});

test("chimes are heard with the silent switch on", async (context) => {
  const { browser, heard, chime } = await iphone(context);
  await browser.tap();
  chime();
  assert.equal(heard.chimes, 1);
});

test("chimes come back after a call, with no tap", async (context) => {
  const { browser, heard, outputs, chime } = await iphone(context);
  await browser.tap();
  await browser.setHidden(true);
  outputs[0].state = "interrupted";
  await browser.setHidden(false);
  chime();
  assert.equal(heard.chimes, 1);
});

test("an utterance that never ends has its time, and does not hold up the next", async (context) => {
  const { browser, sound, heard, say } = await iphone(context);
  await browser.tap();
  assert.equal(sound.isPlaying(), false);
  say("Put the red stone back.");
  await browser.pass(3);
  assert.equal(sound.isPlaying(), true);
  await browser.pass(3);
  assert.equal(sound.isPlaying(), false);
  say("Well done");
  assert.deepEqual(heard.words, ["Put the red stone back.", "Well done"]);
});

test("Safari's jokes are passed over, though it marks every voice as the default", async (context) => {
  const voices = [["Albert", "en-US", "speech.synthesis.voice.Albert"],
    ["Oma", "de-DE", "eloquence.de-DE.Grandma"], ["Anna", "de-DE", "voice.compact.de-DE.Anna"],
    ["Karen", "en-AU", "voice.compact.en-AU.Karen"], ["Samantha", "en-US", "voice.compact.en-US.Samantha"]];
  const { browser, heard, say } = await iphone(context,
    voices.map(([name, lang, id]) => voice(name, lang, { default: true, voiceURI: `com.apple.${id}` })));
  await browser.tap();
  say("Your turn");
  assert.equal(heard.last.voice.name, "Samantha");
  say("Du bist dran", "de");
  assert.equal(heard.last.voice.name, "Anna");
});

test("Android's en_US is the voice for en-US", async (context) => {
  const { browser, heard, say } = await iphone(context, [voice("Australia", "en_AU"), voice("America", "en_US")]);
  await browser.tap();
  say("Your turn");
  assert.deepEqual([heard.last.voice.name, heard.last.lang], ["America", "en-US"]);
});

test("the system's one default voice comes first, unless it speaks through a server", async (context) => {
  const { browser, heard, say } = await iphone(context, [voice("Usual", "en-US"),
    voice("Chosen", "en-GB", { default: true }), voice("Remote", "pl-PL", { default: true, localService: false })]);
  await browser.tap();
  say("Your turn");
  assert.equal(heard.last.voice.name, "Chosen");
  assert.equal(say("Twoja kolej", "pl"), false);
});

test("people can choose any ordinary voice of the device's own, and one of another language is passed over",
  async (context) => {
    const { browser, sound, heard } = await iphone(context, [voice("Samantha", "en-US"), voice("Karen", "en-AU"),
      voice("Bells", "en-US"), voice("Remote", "en-US", { localService: false }), voice("Anna", "de-DE")]);
    await browser.tap();
    assert.deepEqual(sound.voices({ language: "en" }), ["Karen"]);
    sound.say({ text: "Your turn", language: "en", name: "Karen" });
    assert.equal(heard.last.voice.name, "Karen");
    sound.say({ text: "Du bist dran", language: "de", name: "Karen" });
    assert.equal(heard.last.voice.name, "Anna");
  });

test("a screen reader's log gets each announcement as text, and keeps only the latest", async (context) => {
  const { sound } = await iphone(context);
  const children = [];
  document.querySelector = () => ({ children, append: (line) => children.push(line) });
  document.createElement = () => ({ remove: () => children.shift() });
  for (let turn = 1; turn <= 30; ++turn) {
    sound.caption({ text: `<b>Ala</b> ${turn}` });
  }
  assert.deepEqual([children.length, children.at(-1).textContent], [20, "<b>Ala</b> 30"]);
});
