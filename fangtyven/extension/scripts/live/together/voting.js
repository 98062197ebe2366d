// A vote, on a pupil's page.
import { OFFLINE, Refusal } from "../line.js";
import { Ballot } from "./ballot.js";
import { Cover } from "./cover.js";
import { follow, GUESS } from "./follow.js";

/** @typedef {{state: import("./ballot.js").Vote, sheet: import("./ballot.js").Sheet}} Now */

/** @param {import("../member.js").Member} member */
export function voting(member) {
  const { line, mode } = member;
  /** @type {Now | null} */
  let now = null;
  /** @type {{round: number, options: string[]} | null} A choice that the class may not have yet. */
  let unsent = null;
  let trouble = "";
  const ballot = new Ballot(pick);
  const cover = new Cover(member, ballot.node);
  const mine = () => unsent?.options ?? now?.state.mine ?? [];

  /** @param {string} option */
  function pick(option) {
    if (now?.state.step !== GUESS) return;
    const others = now.sheet.several ? mine().filter((each) => each !== option) : [];
    const isUndone = now.sheet.several && mine().includes(option);
    unsent = { round: now.state.round, options: isUndone ? others : [...others, option] };
    trouble = "";
    send();
  }

  async function send() {
    const sent = unsent;
    draw();
    if (!sent || !member.isIn) return;
    try {
      await line.ask("vote.cast", { round: sent.round, options: sent.options.join(" ") });
      if (now?.state.round === sent.round) now.state.mine = sent.options; // as the news is about to say
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.key === OFFLINE) return;
      trouble = refusal.message;
    }
    if (unsent === sent) unsent = null;
    draw();
  }

  /** @param {Now} now */
  function status({ state, sheet: { right, several } }) {
    const picked = mine();
    if (right) {
      const isRight = picked.every((each) => right.includes(each)) && (!several || picked.length === right.length);
      return picked.length ? mode.say(isRight ? "vote_right" : "vote_wrong") : "";
    }
    if (trouble) return trouble;
    return mode.say(state.step !== GUESS ? "vote_spread" : unsent ? "vote_sending" : picked.length ? "vote_counted" : "vote_first");
  }

  function draw() {
    if (!now) return cover.hide();
    ballot.show(now.state, now.sheet, mine());
    cover.show(now.state, mode.say("vote_title"), now.sheet.title, status(now));
  }

  const update = follow(line, "vote", (/** @type {Now | null} */ news) => {
    if (news?.state.round !== now?.state.round) unsent = null;
    if (news?.state.round !== now?.state.round || news?.state.step !== now?.state.step) trouble = "";
    now = news;
    draw();
  });
  mode.addEventListener("turn", update);
  line.addEventListener("change", send);
}
