// Brings what is shown up to date in place, so that scrolling, focus and opened details stay as they are.

/**
 * @param {Element} shown
 * @param {Element} wanted It is used up.
 */
export function patch(shown, wanted) {
  const [olds, news] = [[...shown.childNodes], [...wanted.childNodes]];
  for (const old of olds.splice(news.length)) old.remove();
  for (const [at, fresh] of news.entries()) {
    const old = olds[at];
    if (!old) shown.append(fresh);
    else if (old.isEqualNode(fresh)) continue;
    else if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) old.replaceWith(fresh);
    else patchElement(/** @type {Element} */ (old), /** @type {Element} */ (fresh));
  }
}

/** @type {(old: Element, fresh: Element) => void} */
function patchElement(old, fresh) {
  for (const name of old.getAttributeNames()) if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) old.setAttribute(name, value);
  patch(old, fresh);
}

/** @param {string} html From the server's templates. */
export const parsed = (html) => new DOMParser().parseFromString(html, "text/html");
