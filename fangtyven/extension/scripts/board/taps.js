// What a mouse or a finger means on a board.
/** @import { Board } from "./board.js" */

const SLIP_PX = 12; // a finger that moves further is swiping
const SAME_SPOT_PX = 22;
const HELD_MS = 500; // a finger that stays longer on a target only wants to see the route
const DOUBLE_MS = 500;

/**
 * @param {Board} board
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenForTaps(board, signal) {
  const { box, camera, projector, way } = board;
  /** @type {{event: PointerEvent, decision: number, began: number} | undefined} */
  let last;
  /** @type {PointerEvent | undefined} Where the one finger on the board is, unless it has swiped. */
  let finger;
  /** @type {PointerEvent | undefined} */
  let swiping;

  /** @type {(a: PointerEvent, b: PointerEvent) => number} */
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  /** @param {PointerEvent} event */
  const showWay = (event) => way.show(board.notes.ways, board.pointOf(event));

  /**
   * Quick clicks on one spot all belong to the same decision as the first, whatever has been
   * drawn in between. A tap on a film belongs to none.
   * @param {PointerEvent} event
   */
  const press = (event) => {
    const again = last && event.timeStamp - last.event.timeStamp < DOUBLE_MS && apart(event, last.event) < SAME_SPOT_PX;
    if (last && again) last.event = event;
    else last = { event, began: event.timeStamp, decision: projector.playing ? -1 : board.notes.decision };
  };

  const tap = () => {
    if (!last) return;
    const [x, y] = board.pointOf(last.event);
    if (projector.playing) {
      const since = last.event.timeStamp - last.began;
      if (!since || since > DOUBLE_MS) board.skip(); // but not by the double click that started it
    } else if (last.event.pointerType === "touch" && camera.tooSmall) camera.zoomIn([x, y]);
    else board.send({ event: "tap", x, y, decision: last.decision });
  };

  /** @type {<Kind extends keyof HTMLElementEventMap>(kind: Kind, act: (event: HTMLElementEventMap[Kind]) => void) => void} */
  const on = (kind, act) => box.addEventListener(kind, act, { signal });
  on("pointerdown", (event) => {
    finger = swiping = undefined;
    if (event.button || !event.isPrimary || event.target === camera.button) return;
    press(event);
    if (event.pointerType === "mouse") return tap();
    finger = event;
    showWay(event);
  });
  on("pointermove", (event) => {
    if (!event.buttons) return void showWay(event);
    if (finger && apart(event, finger) > SLIP_PX) [swiping, finger, last] = [finger, undefined, undefined];
    if (!swiping || !event.isPrimary) return;
    way.hide();
    camera.pan(event.clientX - swiping.clientX, event.clientY - swiping.clientY);
    swiping = event;
  });
  on("pointerup", (event) => {
    if (finger && event.timeStamp - finger.timeStamp > HELD_MS && way.showing) last = undefined;
    else if (finger) tap();
    finger = swiping = undefined;
    camera.letGo();
  });
  on("pointercancel", () => {
    finger = swiping = last = undefined; // the page scrolls
    way.hide();
    camera.letGo();
  });
  on("pointerleave", (event) => event.pointerType === "mouse" && way.hide());
  on("contextmenu", (event) => {
    if (!finger) return;
    event.preventDefault();
    event.stopPropagation();
  });

  // Whoever goes on with a button or a key has seen enough.
  /** @param {UIEvent} event */
  const goOn = ({ target, detail }) => {
    const control = target instanceof Element && !box.contains(target) && target.closest("button, select, .noUi-target");
    if (control && detail < 2 && !control.matches(".ft-sound") && box.closest(".ft")?.contains(control)) projector.stop();
  };
  window.addEventListener("click", goOn, { signal, capture: true });
  window.addEventListener("keydown", ({ key }) => key === "Escape" && board.skip(), { signal, capture: true });
}
