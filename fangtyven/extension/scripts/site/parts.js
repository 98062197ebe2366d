// The large parts of the site, which site/parts.py has gzipped.

/**
 * @typedef {{path: string, size: number}} Part
 *
 * @typedef {object} Site The manifest, from site/build.py.
 * @property {string} lang
 * @property {string[]} files
 * @property {Record<string, Part>} parts
 * @property {{lock: object, blank: import("./snapshot.js").Stretch}} python
 */

// This module lies in extensions/fangtyven/scripts.HASH/scripts/site.
export const ROOT = new URL("../../../../..", import.meta.url);

/**
 * @param {Part} part
 * @param {(bytes: number) => void} count Told of each piece that arrives.
 */
export async function fetchPart({ path }, count = () => {}) {
  const response = await fetch(new URL(path, ROOT), { cache: "force-cache" }); // its name holds its hash
  if (!response.ok || !response.body) throw new Error(`${response.status} ${path}`);
  const counter = new TransformStream({
    transform(piece, onward) {
      count(piece.length);
      onward.enqueue(piece);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {Uint8Array<ArrayBuffer>} script */
export const addressOfScript = (script) => URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

/**
 * For Python's `import`, which cannot wait in any other way. The bytes are still gzipped.
 * @param {Part} part
 * @returns {ArrayBuffer | undefined}
 */
export function fetchPartNow({ path }) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(path, ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch (error) {
    console.warn(error);
  }
  return request.status === 200 ? request.response : undefined;
}
