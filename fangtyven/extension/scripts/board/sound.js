// Sound is off until a button with the class "ft-sound" asks for it: there are 14 laptops in the room.
import { onClick, whenChanged } from "../listening.js";
import { SOUNDS } from "./sounds.js";

const KEY = "fangtyven-sound";
export const VOLUME = 0.35;

let on = false;
/** @type {AudioContext | undefined} */
let audio;

/** A browser lets sound begin only when the user does something. */
function wake() {
  if (!on) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

export function serveSoundButtons() {
  const buttons = document.getElementsByClassName("ft-sound");
  const show = () => {
    for (const button of buttons) if (button.getAttribute("aria-pressed") !== `${on}`) button.setAttribute("aria-pressed", `${on}`);
  };
  try {
    on = localStorage.getItem(KEY) === "on";
  } catch {
    // A browser that keeps nothing starts silent.
  }
  // Searching the whole page at every change would slow each click down.
  /** @param {Node} node */
  const holdsOne = (node) => node instanceof Element && (node.matches(".ft-sound") || node.querySelector(".ft-sound"));
  whenChanged(document.body, (changes) => {
    const reclassed = changes.some(({ target }) => target instanceof Element && target.matches(".ft-sound"));
    if (reclassed || changes.some(({ addedNodes }) => [...addedNodes].some(holdsOne))) show();
  });
  for (const kind of ["pointerup", "keydown"]) document.addEventListener(kind, wake, true);
  onClick(".ft-sound", () => {
    on = !on;
    show();
    wake();
    if (on) playSounds([[0, "money"]], 1);
    else audio?.suspend();
    try {
      localStorage.setItem(KEY, on ? "on" : "off");
    } catch {
      // Then it holds for this visit only.
    }
  });
}

/**
 * @param {[number, string][]} cues When each sound begins, in seconds, and its name.
 * @param {number} speed
 * @returns {() => void} Silences them.
 */
export function playSounds(cues, speed) {
  if (!on || !audio) return () => {};
  const out = new GainNode(audio, { gain: VOLUME });
  const silence = () => out.disconnect();
  out.connect(audio.destination);
  for (const [time, name] of cues) sound(name, out, audio.currentTime + time / speed);
  setTimeout(silence, 1000 * (Math.max(0, ...cues.map(([time]) => time)) / speed + 3));
  return silence;
}

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * @param {string} name
 * @param {AudioNode} out
 * @param {number} begins
 */
export function sound(name, out, begins) {
  const { context } = out;
  for (const [wave, after, lasts, pitch, endPitch = pitch, loud = 1] of SOUNDS[name]) {
    const [start, end] = [begins + after, begins + after + lasts];
    const { source, tuned } = wave === "noise" ? hiss(context) : tone(context, wave);
    tuned.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(endPitch, end);
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + 0.008);
    level.gain.linearRampToValueAtTime(0.6 * loud, start + 0.6 * lasts).linearRampToValueAtTime(0, end);
    tuned.connect(level).connect(out);
    source.start(start);
    source.stop(end);
  }
}

/**
 * @param {BaseAudioContext} context
 * @param {OscillatorType} type
 */
function tone(context, type) {
  const source = new OscillatorNode(context, { type });
  return { source, tuned: source };
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1), 0);
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const tuned = new BiquadFilterNode(context, { type: "bandpass" });
  source.connect(tuned);
  return { source, tuned };
}
