// The wall. Each card keeps its place, in alphabetical order, and those who wait stand in a queue beside them.
import { button, element } from "../../dom.js";
import { showDialog } from "../../notices.js";
import { say } from "../facts.js";
import { invitation } from "./invitation.js";
import { patch } from "./patch.js";
import { needsOf, partsOf, showPupil, tick } from "./pupil.js";

const STILL_MS = 900; // nothing moves until the pointer has been still for this long
const FEW = 12; // with more pupils than this, the others have seen how to get in

/**
 * @typedef {import("./pupil.js").Card} Card
 * @typedef {{name: string, where: string, pupils: number[]}} Mistake
 * @typedef {{cards: Card[], mistake: Mistake | null}} State
 */

/** @type {(className: string, ...children: (Node | string)[]) => HTMLElement} */
const span = (className, ...children) => element("span", { className }, ...children);

/** @param {string} name A long one is cut, but not a namesake's number. */
function nameplate(name) {
  const [given, number = ""] = partsOf(name);
  return span("wall-name", element("bdi", {}, given), number && ` ${number}`);
}

/** @param {Card} card */
function face(card) {
  const { name, online, place, hand, stuck } = card;
  const done = place?.tasks ? span("wall-done", `${place.done}/${place.tasks}`) : "";
  const sign = hand ? span("wall-sign", say("wall.hand")) : stuck ? span("wall-sign", say("wall.stuck")) : needsOf(card).at(-1);
  return [
    nameplate(name),
    span("wall-need", span("wall-line", online ? (place?.page ?? say("wall.online")) : say("wall.away")), done),
    span("wall-line", sign || (online && place?.task) || ""),
  ];
}

/** @param {Card} card */
const inQueue = (card) => [nameplate(card.name), ...needsOf(card), card.online ? "" : span("wall-line", say("wall.away"))];

/** @type {(one: Card, other: Card) => number} Hands first, and those who have left last. Then by how long. */
const inTurn = (one, other) =>
  Number(!one.hand) - Number(!other.hand) || Number(!one.online) - Number(!other.online) || since(one) - since(other);
/** @param {Card} card */
const since = ({ hand, stuck }) => hand ?? stuck?.since ?? 0;

// A button for each pupil, which stays the same element for as long as it is shown.
class Tiles {
  /** @type {Map<number, {tile: HTMLElement, shows: string}>} */
  #tiles = new Map();

  /**
   * @param {HTMLElement} node
   * @param {(card: Card) => (Node | string)[]} draw
   * @param {(pupil: number) => void} open
   */
  constructor(node, draw, open) {
    this.node = node;
    this.draw = draw;
    this.open = open;
  }

  /** @param {Card} card */
  renew(card) {
    const known = this.#tiles.get(card.id);
    if (!known || known.shows === (known.shows = JSON.stringify(card))) return;
    const need = card.hand ? "hand" : card.stuck ? "stuck" : card.quiet ? "quiet" : "";
    Object.assign(known.tile.dataset, { online: card.online, need });
    patch(known.tile, element("span", {}, ...this.draw(card)));
  }

  /**
   * @param {Card[]} cards
   * @param {boolean} mayMove Otherwise, newcomers wait at the end and nobody leaves.
   */
  arrange(cards, mayMove) {
    const [before, after] = [this.#tiles, new Map(mayMove ? [] : this.#tiles)];
    for (const { id } of cards) after.set(id, before.get(id) ?? { tile: button("", () => this.open(id), "wall-card"), shows: "" });
    for (const [id, { tile }] of before) if (!after.has(id)) tile.remove();
    for (const [at, { tile }] of [...after.values()].entries()) {
      if (this.node.children[at] !== tile) this.node.insertBefore(tile, this.node.children[at] ?? null);
    }
    this.#tiles = after;
  }
}

/** @type {(mistake: Mistake | null) => HTMLElement} */
function mistakeFace(mistake) {
  const told = mistake
    ? [span("wall-mistake", mistake.name), span("wall-line", mistake.where), span("wall-line", say("wall.makers", { n: mistake.pupils.length }))]
    : [span("wall-mistake", say("wall.no_mistake"))];
  return span("", span("wall-line", say("wall.commonest")), ...told);
}

/** @type {(state: State, open: (pupil: number) => void) => void} In full, and with the way to each who has it. */
function showMistake({ cards, mistake }, open) {
  if (!mistake) return;
  const makers = cards.filter(({ id }) => mistake.pupils.includes(id)).map(({ id, name }) => button(name, () => open(id)));
  const close = button(say("wall.close"), () => dialog.close(), "ft-main");
  const dialog = showDialog(mistake.where, element("p", { className: "wall-sentence" }, mistake.name), element("div", {}, ...makers, close));
}

/** @param {import("./teacher.js").Teacher} teacher */
export function wall(teacher) {
  const { line } = teacher;
  /** @type {(() => void) | undefined} */
  let followOpenCard;
  const open = (/** @type {number} */ pupil) => void (followOpenCard = showPupil(teacher, pupil));
  const grid = new Tiles(element("div", { className: "wall-cards" }), face, open);
  const queue = new Tiles(element("div", { className: "wall-queue" }), inQueue, open);
  const commonest = button("", () => showMistake(line.news.get("wall"), open), "wall-commonest");
  const [count, nobody] = ["", say("wall.nobody_waits")].map((text) => element("p", { className: "quiet" }, text));
  const side = element("div", { className: "wall-side" }, commonest, element("h2", {}, say("wall.waiting")), nobody, queue.node);
  const invited = invitation(teacher);
  const board = element("div", { className: "wall-board", hidden: true }, element("div", {}, count, grid.node, invited), side);
  const badge = element("span", { className: "wall-badge", hidden: true });
  teacher.tab(say("wall.wall"), badge).append(board);

  let touched = -Infinity;
  for (const event of ["pointerdown", "pointermove", "pointerup"]) board.addEventListener(event, () => (touched = performance.now()));

  function draw() {
    /** @type {State | undefined} */
    const state = line.news.get("wall");
    if (!state) return;
    const { cards } = state;
    const waiters = cards.filter((card) => card.hand || card.stuck).sort(inTurn);
    const mayMove = performance.now() - touched > STILL_MS && !board.querySelector("button:active");
    grid.arrange(cards, mayMove);
    queue.arrange(waiters, mayMove);
    for (const card of cards) for (const tiles of [grid, queue]) tiles.renew(card);

    const online = cards.filter((card) => card.online).length;
    board.hidden = false;
    side.hidden = count.hidden = !cards.length;
    invited.hidden = online > 0 && (line.news.get("roll")?.open === false || cards.length > FEW);
    nobody.hidden = queue.node.hasChildNodes();
    badge.hidden = !waiters.length;
    patch(badge, span("", String(waiters.length)));
    patch(count, span("", say("wall.count", { online, n: cards.length })));
    patch(commonest, mistakeFace(state.mistake));
    followOpenCard?.();
    tick(teacher);
  }

  line.listen("wall", draw);
  setInterval(draw, 500);
}
