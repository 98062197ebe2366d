// Reading aloud, a sentence at a time, through the browser's own speech.
import { button, element } from "./dom.js";
import { whenChanged } from "./listening.js";
import { notify, showDialog } from "./notices.js";
import { sentencesIn } from "./speech/sentences.js";
import { lateVoice, localVoice } from "./speech/voices.js";

/** @typedef {import("./speech/pronouncing.js").Words} Words */
/** @typedef {import("./speech/sentences.js").Sentence} Sentence */

const RATE = 0.9; // slow enough to follow the text
const HIGHLIGHT = "ft-spoken";
// These have a button of their own. It reads the verdict, or the question with its choices.
const WITH_A_SPEAKER = ".ft-verdict, .ft-question";
const AROUND_A_SPEAKER = '[role="status"], .ft-column';

/** @param {Sentence} sentence */
const isShown = ({ range }) => !range.collapsed && range.getClientRects().length > 0;

/** Reads `page`, in the language that `language` gives at the time. */
export class Reader {
  /**
   * The utterance is kept since Chrome never tells the end of one that nothing holds.
   * @type {{pressed: HTMLElement, sentence?: Sentence, utterance?: SpeechSynthesisUtterance} | null}
   */
  #reading = null;

  /**
   * @param {HTMLElement} page
   * @param {() => {lang: string, words: Words}} language
   */
  constructor(page, language) {
    this.page = page;
    this.language = language;
    window.speechSynthesis?.getVoices(); // so that they are there at the first press
    window.addEventListener("pagehide", () => this.stop());
    window.addEventListener("keydown", ({ key }) => key === "Escape" && this.stop(), true);
    whenChanged(page, () => {
      if (this.#reading?.sentence && !isShown(this.#reading.sentence)) this.stop();
      for (const part of page.querySelectorAll(`:is(${WITH_A_SPEAKER}):not(:has(> .ft-speaker))`)) {
        const speaker = this.button("", "ft-speaker", part.closest(AROUND_A_SPEAKER) ?? part);
        speaker.title = speaker.ariaLabel = language().words.read_this;
        part.prepend(speaker);
      }
    });
  }

  /**
   * It reads a part, or the page from the first sentence on the screen. Pressed again, it stops.
   * @param {string} text
   * @param {string} className
   * @param {Element} part
   */
  button(text, className, part = this.page) {
    const made = button(text, () => this.#toggle(made, part), className);
    made.ariaPressed = "false";
    return made;
  }

  /**
   * @param {HTMLElement} pressed
   * @param {Element} part
   */
  async #toggle(pressed, part) {
    const again = this.#reading?.pressed === pressed;
    this.stop();
    if (again) return;
    const { lang, words } = this.language();
    const reading = (this.#reading = { pressed });
    pressed.ariaPressed = "true";
    const liked = words.voices.split(" ");
    const voice = localVoice(lang, liked) ?? (await lateVoice(lang, liked)); // Safari speaks only within the press
    if (this.#reading !== reading) return;
    if (!voice) {
      this.stop();
      return explainSilence(words);
    }
    const top = Math.max(this.page.getBoundingClientRect().top, 0);
    const sentences = sentencesIn(part, words, lang);
    const first = part === this.page ? sentences.findIndex(({ range }) => range.getBoundingClientRect().bottom > top) : 0;
    this.#say(sentences.slice(Math.max(first, 0)), voice);
  }

  stop() {
    if (!this.#reading) return;
    this.#reading.pressed.ariaPressed = "false";
    this.#reading = null;
    CSS.highlights?.delete(HIGHLIGHT);
    window.speechSynthesis?.cancel();
  }

  /**
   * @param {Sentence[]} sentences
   * @param {SpeechSynthesisVoice} voice
   */
  #say(sentences, voice) {
    const [sentence, ...rest] = sentences.filter(isShown);
    const reading = this.#reading;
    if (!sentence || !reading) return this.stop();
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence.say), { voice, lang: voice.lang, rate: RATE });
    Object.assign(reading, { sentence, utterance });
    utterance.onend = () => this.#reading === reading && this.#say(rest, voice);
    utterance.onerror = ({ error }) => {
      if (this.#reading !== reading) return;
      this.stop();
      const { failed, close } = this.language().words;
      if (error !== "interrupted" && error !== "canceled") notify("voice", failed, { [close]: () => {} });
    };
    CSS.highlights?.set(HIGHLIGHT, new Highlight(sentence.range));
    sentence.range.startContainer.parentElement?.scrollIntoView({ block: "nearest" });
    speechSynthesis.speak(utterance);
  }
}

/** @param {Words} words */
function explainSilence(words) {
  const places = words.no_voice_where.split("\n").map((place) => element("li", {}, place));
  const dialog = showDialog(
    words.no_voice,
    element("p", {}, words.no_voice_child),
    element("aside", { className: "ft-for-adults" }, words.no_voice_adult, element("ul", {}, ...places)),
    button(words.close, () => dialog.close()),
  );
}
