// Runs as each screen appears; `this` is an element inside it.

// Keeps keys that are pressed in a screen away from those who would take them. Without this,
// JupyterLab reads "4" on a button as "make this cell a heading" and "dd" as "delete it", takes the
// arrow keys from lists, and ipycanvas swallows Tab.
if (!window.fangtyvenKeys) {
  window.fangtyvenKeys = true;
  const onBoard = (event) => event.target.matches?.(".ft-board > canvas");
  window.addEventListener("keydown", (event) => {
    if (event.target.closest?.(".ft")) event.target.dataset.lmSuppressShortcuts = "true";
    if (onBoard(event)) event.stopPropagation();
  }, true);
  // ipycanvas reports every movement of the mouse to the kernel, and clicks queue up behind them.
  window.addEventListener("mousemove", (event) => onBoard(event) && event.stopPropagation(), true);
}

// The run button moves on to the next cell, and may scroll away from the screen that is on its way.
setTimeout(() => {
  const cell = this.closest(".jp-Cell:is(.jp-mod-active, :has(+ .jp-mod-active))");
  for (const part of cell ? [cell, this.closest(".jp-OutputArea-output")] : []) {
    part?.scrollIntoView({ block: "nearest" });
  }
}, 400);
