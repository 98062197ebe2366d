// Brings a pupil to their seat in a game with the class. The table itself is Python's: see table/with_class.py.
import { notify, withdraw } from "../notices.js";

const PLAY = "notebooks/start";

/** @param {import("./member.js").Member} member */
export function summons({ line, mode }) {
  const isThere = () => mode.isOn && mode.place.name === PLAY;
  const go = () => isThere() || mode.go({ lang: mode.lang, name: PLAY });
  let reminded = false;

  function follow() {
    const table = line.news.get("games");
    const isPlaying = table?.phase === "playing";
    const name = `${line.news.get("roll")?.id}/${table?.id}`;
    if (isPlaying && table.dealt && mode.memory.get("class table", "") !== name) {
      mode.memory.set("class table", name); // once, so that the pupil can go elsewhere again
      go();
    }
    const isAwaited = isPlaying && table.turn === table.you && !table.bots.includes(table.you) && !isThere();
    if (!isAwaited) withdraw("your-turn");
    else if (!reminded) notify("your-turn", mode.say("summons_your_turn"), { [mode.say("summons_go")]: go, [mode.say("summons_not_now")]: () => {} });
    reminded = isAwaited;
  }

  line.listen("games", follow);
  mode.addEventListener("turn", follow);
}
