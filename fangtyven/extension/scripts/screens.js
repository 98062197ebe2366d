// What a screen needs from the notebook around it. A screen has the class "ft": see ui/panel.py.
import { onClick, whenChanged } from "./listening.js";

const DRAWN_MS = 400;

// Without this, JupyterLab reads "4" on a button as "make this cell a heading" and "dd" as "delete it",
// and takes the arrow keys from lists.
export function keepKeys() {
  /** @param {Event} event */
  const keepFromJupyter = ({ target }) => {
    if (target instanceof HTMLElement && target.closest(".ft")) target.dataset.lmSuppressShortcuts = "true";
  };
  window.addEventListener("keydown", keepFromJupyter, true);
}

// The run button moves on to the next cell, and may scroll away from the screen that is on its way.
export function showNewScreens() {
  /** @param {Element} screen */
  const show = (screen) => {
    const cell = screen.closest(".jp-Cell:is(.jp-mod-active, :has(+ .jp-mod-active))");
    for (const part of cell ? [cell, screen.closest(".jp-OutputArea-output")] : []) {
      part?.scrollIntoView({ block: "nearest" });
    }
  };
  whenNew("ft", show);
}

// Help that opens under a verdict takes the place of the button that was pressed, and may lie below the edge.
export function showOpenedHelp() {
  whenNew("ft-begin-here", (first) => {
    const help = first.closest(".ft-opened");
    if (first instanceof HTMLElement && !help?.contains(document.activeElement)) first.focus({ preventScroll: true });
    help?.scrollIntoView({ block: "nearest" });
  });
  whenNew("ft-newest", (remark) => remark.scrollIntoView({ block: "nearest" }));

  // The chosen piece of the jigsaw, which has a scroll bar when it is long.
  const chosen = document.getElementsByClassName("ft-bit ft-chosen");
  const heights = new WeakMap();
  whenChanged(document.body, () => {
    for (const piece of chosen) {
      const { parentElement: built, offsetTop } = /** @type {HTMLElement} */ (piece);
      if (built && heights.get(built) !== offsetTop) piece.scrollIntoView({ block: "nearest" });
      if (built) heights.set(built, offsetTop);
    }
  });
}

/**
 * @param {string} className
 * @param {(element: Element) => void} act It is done when the element has had time to be drawn.
 */
function whenNew(className, act) {
  const elements = document.getElementsByClassName(className);
  const seen = new WeakSet();
  whenChanged(document.body, () => {
    for (const element of elements) {
      if (!seen.has(element)) setTimeout(act, DRAWN_MS, element);
      seen.add(element);
    }
  });
}

/**
 * A kernel can change a cell only while that cell runs, so the tutor's buttons do it here.
 * @param {(button: HTMLElement) => any} editorAbove
 */
export function servePasteButtons(editorAbove) {
  onClick("[data-ft-paste]", (button, event) => {
    const editor = editorAbove(button);
    if (!editor) return; // then the button unfolds the text to copy
    event.preventDefault();
    const { sharedModel } = editor.model;
    sharedModel.undoManager?.stopCapturing(); // so that undo takes back this, and nothing typed before
    sharedModel.setSource(button.nextElementSibling?.textContent);
    editor.focus();
  });
}
