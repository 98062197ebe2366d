// What the play table needs from the browser: see table/ and ui/controls.py.
import { onClick, whenChanged } from "./listening.js";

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
  let frame = 0;
  const follow = () => {
    frame = 0;
    const { activeElement } = document;
    if (!screen || (showing(activeElement) && !activeElement?.contains(screen))) return;
    const first = [...screen.querySelectorAll(".ft-first")].find(showing);
    if (!(first instanceof HTMLElement)) return;
    // A widget gets its class and its style in two messages, and can take the focus after both.
    if (first.closest(".ft [style*='display: none']")) frame = requestAnimationFrame(follow);
    else first.focus({ preventScroll: true });
  };
  whenChanged(document.body, () => (frame ||= screen ? requestAnimationFrame(follow) : 0));
}

function serveFullScreenButtons() {
  onClick(".ft-full-button", async (button) => {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await button.closest(".ft-app")?.requestFullscreen();
  });
}

// A widget can have classes, but no attributes.
function describeTables() {
  /** @type {(name: string, attribute: string, value: (element: Element) => string) => () => void} */
  const giver = (name, attribute, value) => {
    const elements = document.getElementsByClassName(name);
    return () => {
      for (const element of elements) {
        if (element.getAttribute(attribute) !== value(element)) element.setAttribute(attribute, value(element));
      }
    };
  };
  /** @param {Element} element */
  const chosen = (element) => `${element.matches(".ft-chosen")}`;
  const givers = [
    giver("ft-turn", "aria-live", () => "polite"),
    giver("ft-scores", "aria-live", () => "polite"),
    giver("ft-more-button", "aria-expanded", chosen),
    ...["pick", "hurry-button", "danger-button", "own-die-button"].map((name) => giver(`ft-${name}`, "aria-pressed", chosen)),
    ...["record", "scores"].map((name) => giver(`ft-${name}`, "tabindex", () => "0")), // they may scroll
  ];
  whenChanged(document.body, () => givers.forEach((give) => give()));
}

export function serveTables() {
  document.documentElement.classList.toggle("ft-no-full-screen", !document.fullscreenEnabled);
  serveFullScreenButtons();
  describeTables();
  swallowDoubleClicks();
  followWithFocus();
}
