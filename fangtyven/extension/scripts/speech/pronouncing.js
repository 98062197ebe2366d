// What a voice is given, in place of what it would spell out, leave out or take for a date.

/**
 * text/<lang>/speech.toml.
 * @typedef {Record<"text" | "code" | "signs", Record<string, string>> & {stars: string[]}
 *   & Record<"read" | "read_this" | "failed" | "close" | "voices" | "short" | "rule" | "out_of" | "point"
 *   | "dot" | "formula" | "quoted" | "no_voice" | "no_voice_child" | "no_voice_adult" | "no_voice_where", string>} Words
 */

/**
 * A pattern for any of these texts, the longest first.
 * @param {string[]} texts
 */
const anyOf = (texts) =>
  texts
    .sort((one, other) => other.length - one.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|");

/**
 * @param {string} text
 * @param {Record<string, string>} names
 */
const named = (text, names) => text.replace(new RegExp(anyOf(Object.keys(names)), "g"), (sign) => ` ${names[sign]} `);

/**
 * `total = x + y` is "total equals x plus y". Brackets and quotes are pauses, unless they are what it is about.
 * @param {string} code
 * @param {Words} words
 */
export function sayCode(code, words) {
  if (!/[\p{L}\d]/u.test(code)) return named(code, { ...words.code, ...words.signs });
  const text = /^\s*"([^"]*)"\s*$/.exec(code)?.[1];
  if (text) return `${text} ${words.quoted}`;
  const inName = (/** @type {string} */ sign) => (sign === "/" ? ` ${words.signs[sign]} ` : " "); // saved/hand-ins
  return named(code.replace(/(?<=\p{L}{2})[/-](?=\p{L}{2})/gu, inName), words.code)
    .replace(/(?<=\d)\.(?=\d)/g, ` ${words.point} `)
    .replace(/\.(?=\p{L})/gu, ` ${words.dot} `)
    .replace(/[_"']|[()[\]{}:]+\s*$/g, " ")
    .replace(/[()[\]{}:]+/g, ", ");
}

/**
 * "5.000 kr på d7 (§5.1)" is "5000 kroner på D7 (regel 5 punktum 1)".
 * @param {string} text
 * @param {Words} words
 * @param {string} lang
 */
export function sayText(text, words, lang) {
  const short = Object.fromEntries(words.short.split(", ").map((pair) => pair.split("=")));
  const thousands = anyOf([(10000).toLocaleString(lang).charAt(2)]);
  return named(text, words.text)
    .replace(new RegExp(`(?<=\\d)${thousands}(?=\\d{3}(?!\\d))`, "g"), "")
    .replace(new RegExp(`(?<!\\p{L})(${anyOf(Object.keys(short))})(?!\\p{L})`, "gu"), (word) => short[word])
    .replace(/§/g, ` ${words.rule} `)
    .replace(/(?<=\d)\.(\d+)/g, (_, digits) => ` ${words.point} ${[...digits].join(" ")}`)
    .replace(/(?<=\d) ?\/ ?(?=\d)/g, ` ${words.out_of} `)
    .replace(/(?<![\p{L}\d])[a-z]\d\d?(?![\p{L}\d])/gu, (square) => square.toUpperCase())
    .replace(/★+/g, ({ length }) => ` ${length} ${words.stars[Math.min(length, 2) - 1]} `)
    .replace(/·/g, ",")
    .replace(/[\p{So}\p{Extended_Pictographic}←-⇿]|\p{Variation_Selector}/gu, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[,.:?!)])|(?<=\() /g, "")
    .trim();
}
