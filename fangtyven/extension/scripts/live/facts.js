// What the server has written into one of its own pages: see live/pages.py.

export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "{}");
export const { lang } = document.documentElement;

// As a pupil types it. A browser adds "http://" by itself.
export const shortAddress = () => facts.address.replace(/^http:\/\/|\/$/g, "");

/**
 * A pair of texts is one and many, chosen by `n`.
 * @param {string} key Such as "wall.title".
 * @param {Record<string, string | number>} values
 * @returns {string}
 */
export function say(key, values = {}) {
  const [area, name] = key.split(".");
  const text = facts.words[area][name];
  return (Array.isArray(text) ? text[Number(values.n !== 1)] : text).replace(/{(\w+)}/g, (/** @type {string} */ _, /** @type {string} */ field) => values[field]);
}
