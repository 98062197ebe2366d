// JupyterLab keeps a closed widget's comm for as long as the kernel lives, and the comm's callbacks
// keep the widget and all its elements: a megabyte for each game.

const nothing = () => {};

/** @param {any} widgets The package "@jupyter-widgets/base". */
export function forgetClosedWidgets({ WidgetModel }) {
  const { close } = WidgetModel.prototype;
  /** @param {boolean} byKernel */
  WidgetModel.prototype.close = function (byKernel) {
    this.comm?.on_close(nothing);
    this.comm?.on_msg(nothing);
    return close.call(this, byKernel);
  };
}
