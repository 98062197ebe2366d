// The sentences that can be seen in a part of the page, each with its place and what to say for it.
import { sayCode, sayText } from "./pronouncing.js";

/** @typedef {import("./pronouncing.js").Words} Words */
/** @typedef {{node: Node, text: string, from: number, isCode: boolean}} Piece `from` is where in the node it begins. */
/** @typedef {{say: string, range: Range}} Sentence */

// Controls, the pupil's own code, and what is looked up rather than read through.
const UNREAD = `button, select, textarea, svg, style, .cm-editor, .jp-OutputPrompt,
  .widget-label, details:not([open]), [aria-hidden="true"], [role="log"], [role="button"],
  .pupil-how-far, .ft-player, .ft-facts, .ft-examples, .ft-earlier, .ft-mark, .ft-medals,
  .ft-figures, .ft-clock, .ft-saved, .ft-tile, .ft table`;
const CHOICES = ".ft-answers button, .ft-card button, button.ft-main";

/**
 * What is seen, in runs that no sentence goes beyond: paragraphs, choices, lines of code.
 * @param {Element} root
 * @param {Words} words
 */
function runsIn(root, words) {
  /** @type {Piece[][]} */
  const runs = [[]];
  /** @type {(node: Node, text: string, from?: number, isCode?: boolean) => unknown} */
  const add = (node, text, from = 0, isCode = false) => runs.at(-1)?.push({ node, text, from, isCode });

  /** @param {Node} node */
  function visit(node) {
    if (node instanceof Text) {
      const inLines = Boolean(node.parentElement?.closest("pre"));
      const isCode = Boolean(node.parentElement?.closest("code, pre:not(.jp-RenderedText > *)"));
      for (const { 0: text, index } of node.data.matchAll(inLines ? /\n|.+/g : /.+/gs)) {
        if (inLines && text === "\n") runs.push([]);
        else add(node, text, index, isCode);
      }
    }
    if (!(node instanceof Element) || (node.matches(UNREAD) && !node.matches(CHOICES))) return;
    const { display, visibility, opacity, clipPath } = getComputedStyle(node);
    if (display === "none" || visibility !== "visible" || opacity === "0" || clipPath === "inset(50%)") return;
    const apart = display !== "inline" || node.matches("br");
    if (node.matches("mjx-container")) add(node, ` ${words.formula} `);
    else if (node.matches('span[role="img"]')) {
      const label = node.ariaLabel ?? ""; // a die's number, which the text may just have said
      if (!runs.at(-1)?.at(-1)?.text.trimEnd().endsWith(` ${label}.`)) add(node, ` ${label} `);
    } else {
      if (apart) runs.push([]);
      node.childNodes.forEach(visit);
      if (apart) runs.push([]);
    }
  }
  visit(root);
  return runs;
}

/**
 * The parts of a run that lie between two places in its text.
 * @param {Piece[]} run
 * @param {number} start
 * @param {number} end
 */
function between(run, start, end) {
  let passed = 0;
  return run.flatMap((piece) => {
    const [first, last] = [start, end].map((place) => Math.max(0, place - passed));
    const text = piece.text.slice(first, last);
    passed += piece.text.length;
    return text ? [{ ...piece, text, from: piece.from + first }] : [];
  });
}

/** @param {Piece[]} pieces */
function rangeOf(pieces) {
  const [first, last, range] = [pieces[0], pieces[pieces.length - 1], new Range()];
  if (first.node instanceof Text) range.setStart(first.node, first.from);
  else range.setStartBefore(first.node);
  if (last.node instanceof Text) range.setEnd(last.node, last.from + last.text.length);
  else range.setEndAfter(last.node);
  return range;
}

/**
 * Coloured code is in many pieces, and is said as one.
 * @param {Piece[]} pieces
 * @param {Words} words
 */
function withCodeSaid(pieces, words) {
  let code = "";
  return pieces.map(({ text, isCode }, number) => {
    code = isCode ? code + text : "";
    if (!isCode) return text;
    return pieces[number + 1]?.isCode ? "" : sayCode(code, words);
  }).join("");
}

/**
 * @param {Element} root
 * @param {Words} words
 * @param {string} lang
 * @returns {Sentence[]}
 */
export function sentencesIn(root, words, lang) {
  const segmenter = new Intl.Segmenter(lang, { granularity: "sentence" });
  return runsIn(root, words).flatMap((run) => {
    // No sentence ends inside code, or where the page's source has a new line.
    const plain = run.map(({ text, isCode }) => (isCode ? "X".repeat(text.length) : text.replace(/\n/g, " ")));
    const text = plain.join("").replace(/^(\s*\d+)\./, "$1X"); // nor after the number of a heading
    return [...segmenter.segment(text)].flatMap(({ index, segment }) => {
      const pieces = between(run, index, index + segment.trimEnd().length);
      const say = sayText(withCodeSaid(pieces, words), words, lang);
      return /[\p{L}\d]/u.test(say) ? [{ say, range: rangeOf(pieces) }] : [];
    });
  });
}
