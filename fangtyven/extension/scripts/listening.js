// Screens come and go, and their HTML has no handlers. So the page listens for all of them.

/**
 * Jupyter strips data attributes from Markdown and from untrusted output, but not classes.
 * So whatever saves a file or changes a cell must hang on a data attribute.
 *
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} act
 */
export function onClick(selector, act) {
  /** @param {Event} event */
  const clicked = (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) act(element, event);
  };
  document.addEventListener("click", clicked, true);
}

/**
 * @param {Node} place
 * @param {(changes: MutationRecord[]) => void} act
 */
export function whenChanged(place, act) {
  const observer = new MutationObserver(act);
  observer.observe(place, { subtree: true, childList: true, attributeFilter: ["class"] });
  return observer;
}
