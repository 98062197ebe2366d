// Lays a stored notebook over the kit's newest edition of it. Whatever somebody typed is kept, and
// whatever was deleted, moved or converted is as it should be again.
//
// A kit's cell has the checksum of its first text in its id, so the id tells whether it has been touched.

/**
 * @typedef {object} Cell As nbformat has it.
 * @property {string} id
 * @property {string} cell_type
 * @property {string} source
 * @property {{tags?: string[]}} metadata
 */

// The "#" is from a digit that was typed while the cell was not being edited.
const EXERCISE = /^[# \t]*(%%[ \t]*exercise[ \t]+(\w+))/im;

/**
 * CRC-32, as Python's zlib has it. The browser's own hashes are not there over plain http.
 * @param {string} text
 */
function checksum(text) {
  let sum = ~0;
  for (const byte of new TextEncoder().encode(text)) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (0xedb88320 & -(sum & 1));
  }
  return (~sum >>> 0).toString(16).padStart(8, "0");
}

/** @param {{source: string}} cell */
export const exerciseOf = (cell) => EXERCISE.exec(cell.source)?.[2].toLowerCase();

/**
 * @param {Cell} cell
 * @param {string} tag
 */
export const isTagged = (cell, tag) => Array.isArray(cell.metadata.tags) && cell.metadata.tags.includes(tag);

/**
 * @param {Cell[]} stored
 * @param {{cells: Cell[], numbered: string[]}} page
 * @returns {Cell[]} The kit's cells have the kit's ids, and no others do.
 */
export function mended(stored, { cells, numbered }) {
  /** @param {string} id */
  const firstSum = (id) => (id.startsWith("cell-") ? numbered[Number(id.slice(5))] : /^kit-(\w+)/.exec(id)?.[1]);
  const kitsOwn = new Set([...numbered, ...cells.map((cell) => firstSum(cell.id))]);
  const slots = cells.map((cell) => ({ cell, taken: false, own: /** @type {Cell[]} */ ([]) }));
  const ids = new Set(cells.map((cell) => cell.id));
  let latest = slots[0];

  for (const each of stored) {
    const cell = { ...each, id: String(each.id), source: [each.source].flat().join(""), metadata: { ...each.metadata } };
    const [sum, first, exercise] = [checksum(cell.source), firstSum(cell.id), exerciseOf(cell)];
    const untouched = first ? sum === first : kitsOwn.has(sum);
    const free = slots.filter((slot) => !slot.taken);
    const slot =
      free.find((slot) => exercise && slot.cell.cell_type === "code" && exerciseOf(slot.cell) === exercise) ??
      free.find((slot) => firstSum(slot.cell.id) === (untouched ? sum : first));
    latest = slot ?? latest;
    // A page that runs itself must have the kit's own cell. The changed one is for the ordinary view.
    const setAside = slot && !untouched && isTagged(slot.cell, "auto");
    if (slot && !setAside) {
      slot.cell = filled(slot.cell, cell, untouched);
      slot.taken = !untouched || !exercise; // a copy further down may hold the answer
    } else if (!untouched) {
      let id = first || !each.id ? `own-${sum}` : cell.id;
      while (ids.has(id)) id += "-";
      ids.add(id);
      const tags = setAside ? ["plain"] : cell.metadata.tags;
      latest.own.push({ ...cell, id, metadata: { ...cell.metadata, ...(tags && { tags }) } });
    }
  }
  return slots.flatMap(({ cell, own }) => [cell, ...own]);
}

/**
 * @param {Cell} kits
 * @param {Cell} stored
 * @param {boolean} untouched
 */
function filled(kits, stored, untouched) {
  let source = untouched ? kits.source : stored.source;
  if (kits.cell_type === "code" && exerciseOf(kits)) {
    const magic = kits.source.split("\n", 1)[0];
    source = exerciseOf({ source }) ? source.replace(EXERCISE, "$1") : `${magic}\n${source}`;
  }
  const same = stored.cell_type === kits.cell_type && stored.source === source; // then its outputs still hold
  return { ...(same ? stored : kits), id: kits.id, source, metadata: { ...stored.metadata, ...kits.metadata } };
}
