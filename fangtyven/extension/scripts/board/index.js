// The browser's half of every board. The other is ui/canvas.py.
import { Board } from "./board.js";
import { serveSoundButtons } from "./sound.js";

// ipycanvas sends all of these to the kernel, and keeps the page from scrolling and Tab from working.
const NEVER = ["onMouseMove", "onMouseWheel", "onKeyDown"];
const FOR_DRAGS = ["onMouseDown", "onMouseUp", "onMouseOut", "onTouchStart", "onTouchMove", "onTouchEnd", "onTouchCancel"];

/**
 * A board is a plain ipycanvas, so that it works without us. We take over its view as that is made.
 * @param {any} ipycanvas Its package, whose version is pinned.
 */
export function serveBoards({ CanvasView }) {
  const { render } = CanvasView.prototype;
  CanvasView.prototype.render = function () {
    const notes = this.model.get("notes");
    if (!notes?.frame) return render.call(this); // somebody else's canvas
    for (const handler of notes.drags ? NEVER : [...NEVER, ...FOR_DRAGS]) this[handler] = () => {};
    render.call(this);
    this.el.tabIndex = -1; // a click takes the keys from JupyterLab, but Tab has no business here
    this.displayed.then(() => new Board(this));
  };
  serveSoundButtons();
}
