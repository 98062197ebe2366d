// Every sound, as a few notes. art/effects/ asks for them by name.

/**
 * Times are in seconds and pitches in hertz. A note slides from its first pitch to its second.
 * @typedef {[wave: OscillatorType | "noise", after: number, lasts: number, pitch: number, endPitch?: number, loud?: number]} Note
 */

/** @type {(count: number, note: (n: number) => Note) => Note[]} */
const times = (count, note) => Array.from({ length: count }, (_, n) => note(n));

/** @type {(wave: OscillatorType, beat: number, loud: number, ...pitches: number[]) => Note[]} The last note rings on. */
const tune = (wave, beat, loud, ...pitches) =>
  pitches.map((pitch, n) => [wave, n * beat, beat * (n === pitches.length - 1 ? 3 : 1), pitch, pitch, loud]);

/** @type {Record<string, Note[]>} */
export const SOUNDS = {
  step: [["triangle", 0, 0.06, 420, 260, 0.7]],
  die: [0, 0.07, 0.15, 0.29, 0.38, 0.47].map((after, n) => ["noise", after, 0.035, 2400 - 200 * n, 1200, 1.6]),
  "drum roll": [...times(26, (n) => ["noise", n * 0.045, 0.04, 900, 700, 0.5 + n / 22]), ["triangle", 1.2, 0.2, 180, 70]],
  siren: times(4, (n) => ["triangle", n * 0.17, 0.17, n % 2 ? 587 : 784, undefined, 0.4]),
  tram: [...times(2, (n) => ["sine", n * 0.16, 0.3, 1568, 1568, 0.4]), ["noise", 0, 0.8, 200, 320, 1.2]],
  alarm: times(14, (n) => ["square", n * 0.05, 0.05, n % 2 ? 1245 : 1480, undefined, 0.2]),
  money: tune("sine", 0.07, 0.5, 1047, 1319, 2093),
  hush: [["noise", 0, 0.4, 3000, 800, 0.6]],
  no: tune("triangle", 0.12, 0.6, 262, 196),
  whistle: times(12, (n) => ["sine", n * 0.035 + (n > 3 ? 0.08 : 0), 0.04, 2500, 2900, 0.35]),
  door: [["noise", 0, 0.25, 1400, 300, 1.4], ["square", 0, 0.35, 110, 80, 0.3], ["sine", 0, 0.5, 740, 730, 0.25]],
  rattle: times(5, (n) => ["square", n * 0.08, 0.05, n % 2 ? 190 : 230, 150, 0.3]),
  crash: [["noise", 0, 0.5, 2000, 200, 1.6], ...tune("square", 0.08, 0.2, 392, 523, 659, 784)],
  free: tune("triangle", 0.1, 0.6, 392, 523, 659),
  heartbeat: [0, 0.18, 0.7, 0.88].map((after) => ["triangle", after, 0.14, 150, 60, 1.3]),
  morse: [0, 0.1, 0.2, 0.42, 0.52, 0.74].map((after, n) => ["sine", after, n % 2 || !n ? 0.05 : 0.15, 880, 880, 0.5]),
  plane: [["noise", 0, 1.5, 200, 2400, 1.4], ["sawtooth", 0, 1.5, 90, 330, 0.15]],
  train: [...[587, 740].map((pitch) => /** @type {Note} */ (["triangle", 0, 0.4, pitch, pitch, 0.35])), ...times(9, (n) => ["noise", 0.4 + 0.2 * n ** 0.75, 0.07, 700, 400, 1.4])],
  boat: times(2, (n) => ["sawtooth", n * 0.55, 0.45 + 0.3 * n, 131, 128, 0.35]),
  fanfare: tune("square", 0.13, 0.2, 523, 523, 523, 698, 880, 698, 880, 1047),
};
