// The teacher's page, asked for without the key. After a reload, this tab still has it.
import { element } from "../../dom.js";
import { facts } from "../facts.js";
import { dropKey, takeKey } from "./key.js";

const address = new URL(location.href);
const key = takeKey();
dropKey(); // so that a wrong one is not tried for ever
if (key && !address.searchParams.has("key")) {
  address.searchParams.set("key", key);
  location.replace(address);
} else {
  document.body.append(element("main", {}, element("h1", {}, "Fang tyven"), element("p", {}, facts.text)));
}
