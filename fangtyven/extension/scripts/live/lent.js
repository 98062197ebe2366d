// The site in a tab that the teacher's page has opened. It joins no class, and may borrow its bots.
// It runs the pupils' code, so it has a ticket to the bots, and never the teacher's key.
import { button } from "../dom.js";
import { notify, withdraw } from "../notices.js";

const MARK = "#teacher=";
const KEPT = "fangtyven ticket";

/**
 * @param {import("../pupil/mode.js").PupilMode} mode
 * @returns {boolean} If it is, it has begun to borrow.
 */
export function isTeachersTab(mode) {
  let ticket = location.hash.startsWith(MARK) ? location.hash.slice(MARK.length) : null;
  try {
    if (ticket !== null) sessionStorage.setItem(KEPT, ticket);
    ticket = sessionStorage.getItem(KEPT);
  } catch {
    // In a browser that lets a page keep nothing, it lasts until a reload.
  }
  if (ticket) borrow(mode, ticket);
  return ticket !== null;
}

/**
 * Only when asked, for a bot that changed by itself would wipe the table in the middle of a final.
 * @param {import("../pupil/mode.js").PupilMode} mode
 * @param {string} ticket
 */
function borrow(mode, ticket) {
  let bots = "{}";

  function lend() {
    const code = `import json, fangtyven.classroom.inbox; fangtyven.classroom.inbox.lend(json.loads(${JSON.stringify(bots)}))`;
    if (mode.python?.isReady) mode.python.session.kernel.requestExecute({ code, silent: true });
  }

  async function fetchBots() {
    withdraw("no_bots");
    const asked = { method: "POST", body: new URLSearchParams({ ticket }) };
    const reply = await fetch(new URL("class/bots", mode.base), asked).catch(() => null);
    const text = reply?.ok && (await reply.text().catch(() => ""));
    if (!text) return notify("no_bots", mode.say("bots_not_lent"), { [mode.say("close")]() {} });
    bots = text;
    lend();
  }

  const again = button("", fetchBots, "class-bots");
  mode.addEventListener("turn", () => {
    again.textContent = mode.say("bots_again");
    if (mode.view?.page.group === "teacher") mode.bar.node.querySelector("h1")?.after(again);
  });
  mode.addEventListener("python", lend);
  fetchBots();
}
