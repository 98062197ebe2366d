// What the play table needs from the browser: see table/ and ui/controls.py.
import { whenChanged } from "./listening.js";

const DOUBLE_MS = 450;
const DOUBLE_PX = 24;

// The answer to a click can be on the screen before the second half of a double click has landed.
// That half belongs to the decision which is gone, whatever lies under it now.
function swallowDoubleClicks() {
  /** @type {MouseEvent | undefined} */
  let decided;
  let swallowing = false;
  /** @param {Event} event */
  const swallow = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  /** @param {Event} event */
  const decides = ({ target }) => target instanceof Element && target.matches(".ft-decides");
  /** @param {PointerEvent} event */
  const pressed = (event) => {
    swallowing =
      decided !== undefined &&
      event.timeStamp - decided.timeStamp < DOUBLE_MS &&
      Math.hypot(event.clientX - decided.clientX, event.clientY - decided.clientY) < DOUBLE_PX;
    if (!swallowing) decided = undefined;
  };
  window.addEventListener("pointerdown", pressed, true);
  for (const type of ["pointerdown", "pointerup", "mousedown", "mouseup", "touchstart"]) {
    window.addEventListener(type, (event) => swallowing && swallow(event), { capture: true, passive: false });
  }
  /** @param {MouseEvent} event */
  const clicked = (event) => {
    if (!event.detail) return; // by keyboard
    if (swallowing) swallow(event);
    else if (decides(event)) decided = event;
  };
  window.addEventListener("click", clicked, true);
  /** @param {KeyboardEvent} event */
  const held = (event) => event.repeat && event.key === "Enter" && decides(event) && swallow(event);
  window.addEventListener("keydown", held, true);
}

// A button that has been pressed makes way for the next decision's. The focus follows, to the
// control with the class "ft-first", and never scrolls the page.
function followWithFocus() {
  /** @type {Element | null} */
  let screen = null;
  /** @param {Event} event */
  const used = ({ target, type }) => {
    // A notebook gives a focus that was dropped to the cell around the screen.
    if (type === "focusin" && target instanceof Element && target.contains(screen)) return;
    const ours = target instanceof Element && target.matches("button, select");
    screen = ours ? (target.closest(".ft-app") ?? target.closest(".ft")) : null;
  };
  window.addEventListener("focusin", used, true);
  window.addEventListener("pointerdown", used, true);
  /** @param {Element | null} element */
  const showing = (element) => element?.isConnected && !element.closest(".ft-hidden");
  whenChanged(document.body, () => {
    const { activeElement } = document;
    if (!screen || (showing(activeElement) && !activeElement?.contains(screen))) return;
    const first = [...screen.querySelectorAll(".ft-first")].find(showing);
    // A widget gets its class and its style in two messages, and can take the focus after both.
    if (first instanceof HTMLElement) requestAnimationFrame(() => first.focus({ preventScroll: true }));
  });
}

export function serveTables() {
  swallowDoubleClicks();
  followWithFocus();
}
