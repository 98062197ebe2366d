// What the page itself has to say, in pupil mode and in the ordinary view alike.
import { button, element } from "./dom.js";

const board = element("div", { className: "ft-notices" });

/**
 * Shows a notice until it is withdrawn, or one of its buttons is pressed. One with this name is replaced.
 * @param {string} name
 * @param {string} text
 * @param {Record<string, () => unknown>} actions What each button says, and does.
 */
export function notify(name, text, actions) {
  withdraw(name);
  const notice = element("div", { id: `ft-${name}`, role: "alert" }, element("p", {}, text));
  for (const [label, act] of Object.entries(actions)) {
    const pressed = () => {
      notice.remove();
      act();
    };
    notice.append(button(label, pressed));
  }
  board.append(notice);
  if (!board.isConnected) document.body.append(board);
}

/** @param {string} name */
export function withdraw(name) {
  document.getElementById(`ft-${name}`)?.remove();
}

/**
 * A dialog, which is gone once it is closed. Its heading takes the focus, so that a key which was meant
 * for a cell presses no button.
 * @param {string} title
 * @param {(Node | string)[]} children
 */
export function showDialog(title, ...children) {
  const heading = element("h2", { tabIndex: -1, autofocus: true }, title);
  const dialog = element("dialog", { className: "ft-dialog", ariaLabel: title }, heading, ...children);
  dialog.dataset.lmSuppressShortcuts = "true";
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
