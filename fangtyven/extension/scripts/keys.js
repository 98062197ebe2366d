// On a touch screen, a row under the code with the keys that a tablet's keyboard hides.
import { button, element } from "./dom.js";

const INDENT = "    ";
const SIGNS = ['"()[]:=_', "+-*/%<>!{}#"];

/** @typedef {Record<"row" | "indent" | "unindent" | "undo", string>} Words text/<lang>/keys.toml. */
/** @typedef {{line: number, column: number}} Place */
/**
 * What is used of JupyterLab's CodeEditor.IEditor.
 * @typedef {object} Editor
 * @property {HTMLElement} host
 * @property {{sharedModel: any}} model
 * @property {() => {start: Place, end: Place}} getSelection
 * @property {(selection: {start: Place, end: Place}) => void} setSelection
 * @property {(place: Place) => number} getOffsetAt
 * @property {(offset: number) => Place} getPositionAt
 * @property {(line: number) => string} getLine
 * @property {() => boolean} hasFocus
 * @property {() => void} focus
 * @property {() => void} undo
 */

/**
 * The row, to put right under the editor. It is always there, so that nothing moves under a finger.
 * @param {Editor} editor
 * @param {Words} words
 * @param {Record<string, string>} names What the signs are called.
 */
export function keyRow(editor, words, names) {
  /** @type {(text: string, label: string, act: () => void, look?: string) => HTMLElement} */
  const key = (text, label, act, look) => {
    const pressed = () => {
      if (!editor.hasFocus()) editor.focus();
      editor.model.sharedModel.undoManager?.stopCapturing(); // so that undo takes back one key
      act();
    };
    return Object.assign(button(text, pressed, look), { title: label, ariaLabel: label, tabIndex: -1 });
  };
  const [common, rare] = SIGNS.map((signs) => [...signs].map((sign) => key(sign, names[sign], () => type(editor, sign))));
  const indent = key("", words.indent, () => reindent(editor, 1), "ft-indent");
  const unindent = key("", words.unindent, () => reindent(editor, -1), "ft-unindent");
  const undo = key("", words.undo, () => editor.undo(), "ft-undo");
  const row = element(
    "div",
    { className: "ft-keys", role: "group", ariaLabel: words.row },
    element("div", {}, unindent, indent, ...common, undo),
    element("div", {}, ...rare),
  );
  row.addEventListener("mousedown", (event) => event.preventDefault()); // the keyboard stays up
  typeStraight(editor);
  keepInSight(row, editor);
  return row;
}

/**
 * Where the selection begins and ends, whichever way it was made.
 * @param {Editor} editor
 */
function selected(editor) {
  const { start, end } = editor.getSelection();
  return [start, end].sort((one, other) => one.line - other.line || one.column - other.column);
}

/**
 * @param {Editor} editor
 * @param {string} text
 */
function type(editor, text) {
  const [from, to] = selected(editor).map((place) => editor.getOffsetAt(place));
  editor.model.sharedModel.updateSource(from, to, text);
  const after = editor.getPositionAt(from + text.length);
  editor.setSelection({ start: after, end: after });
}

/**
 * Moves the selected lines to the next whole indent, in or out.
 * @param {Editor} editor
 * @param {1 | -1} way
 */
function reindent(editor, way) {
  const [start, end] = selected(editor).map((place) => ({ ...place }));
  const last = end.line > start.line && end.column === 0 ? end.line - 1 : end.line;
  for (let line = start.line; line <= last; line++) {
    const spaces = editor.getLine(line).search(/[^ ]|$/);
    const level = (way > 0 ? Math.floor : Math.ceil)(spaces / INDENT.length) + way;
    const indent = INDENT.repeat(Math.max(level, 0));
    const from = editor.getOffsetAt({ line, column: 0 });
    editor.model.sharedModel.updateSource(from, from + spaces, indent);
    for (const place of [start, end].filter((place) => place.line === line)) {
      place.column = Math.max(place.column - spaces, 0) + indent.length;
    }
  }
  editor.setSelection({ start, end });
}

/**
 * CodeMirror asks the keyboard for no correction and no capitals. Some curl the quotes all the same.
 * @param {Editor} editor
 */
function typeStraight(editor) {
  editor.host.addEventListener("beforeinput", (event) => {
    const straight = event.data?.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");
    if (event.inputType !== "insertText" || !straight || straight === event.data) return;
    event.preventDefault();
    type(editor, straight);
  });
}

/**
 * A keyboard covers the page without making it shorter. So under long code the row is lifted above it,
 * and the line with the cursor above the row.
 * @param {HTMLElement} row
 * @param {Editor} editor
 */
function keepInSight(row, editor) {
  const view = window.visualViewport;
  if (!view) return;
  const lift = () => {
    row.style.translate = "";
    if (!editor.hasFocus()) return;
    const floor = Math.min(view.offsetTop + view.height, row.closest("main")?.getBoundingClientRect().bottom ?? Infinity);
    const covered = Math.min(row.getBoundingClientRect().bottom - floor, editor.host.offsetHeight);
    if (covered > 0) row.style.translate = `0 ${-covered}px`;
  };
  const follow = () => {
    lift();
    const line = getSelection()?.focusNode;
    const cursor = (line instanceof Element ? line : line?.parentElement)?.closest(".cm-line");
    if (!row.style.translate || !cursor) return;
    const covered = Math.max(cursor.getBoundingClientRect().bottom - row.getBoundingClientRect().top, 0);
    const work = row.closest(".pupil-work");
    if (work instanceof HTMLElement) work.style.paddingBottom = `${innerHeight - view.height}px`; // room to scroll
    for (const scroller of [row.closest("main"), row.closest("#ft-pupil")]) scroller?.scrollBy(0, covered); // only one can
    lift();
  };
  editor.host.addEventListener("focusin", () => {
    const editing = new AbortController();
    const options = { signal: editing.signal, capture: true };
    for (const scrolled of [view, document]) scrolled.addEventListener("scroll", lift, options);
    view.addEventListener("resize", follow, options);
    document.addEventListener("selectionchange", follow, options);
    editor.host.addEventListener("focusout", () => {
      editing.abort();
      row.style.translate = "";
    }, options);
  });
}
