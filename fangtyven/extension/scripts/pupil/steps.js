// Cuts a notebook into steps, by the tags on the kit's cells: see docs/pupil-mode.md.
import { isTagged } from "./edition.js";

/**
 * @typedef {import("./edition.js").Cell} Cell
 *
 * @typedef {object} Part
 * @property {Cell} cell
 * @property {string} [original] The kit's own text. A cell that somebody has added has none.
 * @property {boolean} auto Whether it runs unasked.
 *
 * @typedef {{parts: Part[], tasks: string[], tab: string}} Step `tab` is its name, if it is shown as one.
 */

/**
 * @param {Cell[]} cells
 * @param {import("./kit.js").Page} page
 * @returns {Step[]}
 */
export function stepsOf(cells, page) {
  const originals = new Map(page.cells.map((cell) => [cell.id, cell]));
  /** @type {{kits: Part[], own: Part[], tab: boolean}[]} */
  const cuts = [];
  for (const cell of cells) {
    // The tags of a stored cell are anybody's, so only the kit's own decide what runs.
    const original = originals.get(cell.id);
    if (original && (isTagged(original, "step") || !cuts.length)) cuts.push({ kits: [], own: [], tab: isTagged(original, "tab") });
    const cut = cuts[cuts.length - 1];
    if (isTagged(original ?? cell, "plain") || (!original && !cell.source.trim())) continue;
    const auto = Boolean(original && isTagged(original, "auto") && cell.source === original.source);
    (original ? cut.kits : cut.own).push({ cell, original: original?.source, auto });
  }
  // Cells of somebody's own are a step of their own, after the one that they lie in.
  return cuts
    .flatMap(({ kits, own, tab }) => [kits, own].map((parts) => ({ parts, tab })))
    .filter(({ parts }) => parts.length)
    .map(({ parts, tab }, index) => ({
      parts,
      tasks: parts.flatMap(({ cell }) => page.tasks[cell.id] ?? []),
      tab: tab ? (headingOf(parts) ?? String(index + 1)) : "",
    }));
}

/** @param {Part[]} parts */
function headingOf(parts) {
  const text = parts.map(({ cell }) => (cell.cell_type === "markdown" ? cell.source : "")).join("\n");
  return /^##+ +(.+)$/m.exec(text)?.[1];
}
