// A stand-in for the browser's speech, since headless Chromium has no voices. A test ends each sentence.

class Utterance {
  voice = { name: "" };
  /** @type {((event: object) => void) | undefined} */ onend;
  /** @type {((event: object) => void) | undefined} */ onerror;
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }
}

const speech = {
  voices: [
    { name: "Remote", lang: "da-DK", localService: false, default: true },
    { name: "Albert", lang: "en-US", localService: true },
    { name: "Daniel", lang: "en-GB", localService: true },
    { name: "Dansk", lang: "da_DK", localService: true },
  ],
  /** @type {{text: string, voice: string, marked: string}[]} */ said: [],
  /** @type {Utterance | undefined} */ now: undefined,
  getVoices: () => speech.voices,
  /** @param {Utterance} utterance */
  speak(utterance) {
    const marked = [...(CSS.highlights.get("ft-spoken") ?? [])].join("");
    speech.said.push({ text: utterance.text, voice: utterance.voice.name, marked });
    speech.now = utterance;
  },
  cancel: () => speech.fail("interrupted"),
  /** @param {string} error */
  fail: (error) => speech.take()?.onerror?.({ error }),
  take() {
    const { now } = speech;
    speech.now = undefined;
    return now;
  },
  finish() {
    while (speech.now) speech.take()?.onend?.({});
    return speech.said.splice(0);
  },
};
Object.defineProperties(window, { speechSynthesis: { value: speech }, SpeechSynthesisUtterance: { value: Utterance } });
