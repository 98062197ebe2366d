// The teacher's page, asked for without the key. After a reload, this tab still has it.
// It is posted, so that it does not come back to the address bar and the history.
import { element } from "../../dom.js";
import { facts } from "../facts.js";
import { takeKey } from "./key.js";
import { parsed } from "./patch.js";

const asked = { method: "POST", body: new URLSearchParams({ key: takeKey() }) };
const reply = await fetch(location.href, asked).catch(() => null);
if (reply?.ok) {
  Object.assign(facts, JSON.parse(parsed(await reply.text()).getElementById("facts")?.textContent ?? ""));
  await import("./start.js");
} else {
  document.body.append(element("main", {}, element("h1", {}, "Fang tyven"), element("p", {}, facts.text)));
}
