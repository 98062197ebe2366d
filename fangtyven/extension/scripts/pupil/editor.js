// The box that a child types in: JupyterLab's own editor, with an exercise's first line out of reach.
import { element } from "../dom.js";

const MAGIC_LINE = /^%%[ \t]*exercise.*\n/;

/**
 * @param {HTMLElement} host
 * @param {string} source
 * @param {import("./jupyter.js").Jupyter} jupyter
 * @param {import("./kit.js").Kit} kit
 * @param {() => void} run
 * @returns {any} A CodeEditor.IEditor.
 */
export function makeEditor(host, source, jupyter, kit, run) {
  const { EditorView, keymap } = jupyter.view;
  const model = new jupyter.CodeEditor.Model({ mimeType: "text/x-ipython" });
  model.sharedModel.setSource(source);
  model.sharedModel.clearUndoHistory();
  /** @type {(key: string, act: () => void) => object} */
  const binding = (key, act) => ({ key, run: () => (act(), true) });
  const keys = keymap.of([
    ...["Shift-Enter", "Mod-Enter"].map((key) => binding(key, run)),
    binding("Mod-z", () => editor.undo()),
    ...["Mod-y", "Mod-Shift-z"].map((key) => binding(key, () => editor.redo())),
    binding("Escape", () => host.focus()), // Tab indents, so this is the way out
  ]);
  const editor = jupyter.editors.newInlineEditor({
    host,
    model,
    config: { lineNumbers: true, lineWrap: true, tabFocusable: true },
    extensions: [
      jupyter.state.Prec.highest(keys),
      EditorView.contentAttributes.of({ "aria-label": kit.say("code"), translate: "no" }),
      guardedFirstLine(jupyter, kit.say("write_below")),
    ],
  });
  return editor;
}

/**
 * The line keeps its number, since the tutor counts it.
 * @param {import("./jupyter.js").Jupyter} jupyter
 * @param {string} label What stands in its place.
 */
function guardedFirstLine({ state, view }, label) {
  const { EditorSelection, EditorState, Transaction } = state;
  /** @param {any} doc */
  const length = (doc) => MAGIC_LINE.exec(doc.sliceString(0, 200))?.[0].length ?? 0;
  const widget = Object.assign(new view.WidgetType(), {
    toDOM: () => element("span", { className: "pupil-first-line" }, label),
    ignoreEvent: () => false,
  });
  const shown = view.EditorView.decorations.compute(["doc"], (/** @type {any} */ { doc }) =>
    view.Decoration.set(length(doc) ? [view.Decoration.replace({ widget }).range(0, length(doc) - 1)] : []),
  );
  const guarded = EditorState.transactionFilter.of((/** @type {any} */ change) => {
    const from = length(change.startState.doc);
    /** @type {{start: number, to: number, insert: string}[]} */
    const edits = [];
    change.changes.iterChanges((/** @type {any[]} */ ...[start, to, , , text]) => edits.push({ start, to, insert: String(text) }));
    const userEvent = change.annotation(Transaction.userEvent);
    if (userEvent && edits.some(({ start }) => start < from)) {
      // On a busy computer, typing can come before the news that the browser has selected this line too.
      const [{ start, to, insert }] = edits;
      if (edits.length > 1 || start > 0 || to < from) return [];
      return { changes: { from, to, insert }, selection: { anchor: from + insert.length }, userEvent };
    }
    const { anchor, head } = change.newSelection.main;
    const least = length(change.newDoc);
    if (Math.min(anchor, head) >= least) return change;
    return [change, { selection: EditorSelection.single(Math.max(anchor, least), Math.max(head, least)), sequential: true }];
  });
  return [shown, guarded];
}
