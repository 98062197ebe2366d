// The site's one page begins here. The home page, Python and JupyterLite all load side by side.
import { element } from "../dom.js";
import { notify } from "../notices.js";
import { stock } from "../pupil/kit.js";
import { begin } from "../pupil/mode.js";
import { Kernels } from "./kernels.js";
import { addressOfScript, fetchPart, ROOT } from "./parts.js";

const DOWNLOADED = 0.85; // how much of the progress bar is the download

/** @typedef {import("./parts.js").Site} Site */

/** @type {{site: Site, kernels: Kernels, mode: Promise<import("../pupil/mode.js").PupilMode | null>}} For plugin.js. */
export let page;

/**
 * Hosts let a browser keep files for hours, which after an update would mix two builds.
 * @param {Record<string, string>} lists Small files that Jupyter asks for again and again, by their paths.
 */
function checkEachFetch(lists) {
  const realFetch = window.fetch;
  window.fetch = async (resource, options) => {
    const { origin, pathname } = new URL(resource instanceof Request ? resource.url : resource, location.href);
    if (!(origin + pathname).startsWith(ROOT.href)) return realFetch(resource, options);
    const name = pathname.slice(ROOT.pathname.length);
    if (Object.hasOwn(lists, name)) return new Response(lists[name]);
    if (stock.has(name)) return new Response(stock.get(name));
    // A pupil's own folder: saving must not wait for the network.
    if (name.startsWith("api/contents/")) return Response.json({ content: [] });
    return realFetch(resource, { ...options, cache: "no-cache" });
  };
}

// Or a new tab would open the notebooks of the others too, each with a Python, and save over them.
function workspaceOfTab() {
  try {
    return (sessionStorage["fangtyven workspace"] ??= `tab${Date.now()}`);
  } catch {
    return "default";
  }
}

/**
 * @param {Site} site
 * @param {Promise<unknown>} shown Jupyter keeps the browser busy, so the home page goes first.
 */
async function startJupyter({ parts }, shown) {
  const [script, packed] = await Promise.all([fetchPart(parts.jupyter), fetchPart(parts.lists), shown]);
  const { configuration, lists } = JSON.parse(new TextDecoder().decode(packed));
  checkEachFetch(lists);
  const here = ROOT.pathname;
  const addresses = { baseUrl: here, fullStaticUrl: `${here}build`, fullLabextensionsUrl: `${here}extensions` };
  const settings = JSON.stringify({ ...configuration, ...addresses, workspace: workspaceOfTab() });
  document.head.append(element("script", { id: "jupyter-config-data", type: "application/json" }, settings));
  document.head.append(element("script", { src: addressOfScript(script) }));
}

/** @param {Site} site */
export async function start(site) {
  const beginning = begin(ROOT, {}, site.lang);
  const failed = async () => {
    const mode = await beginning;
    if (mode) notify("no_start", mode.say("no_start"), { [mode.say("reload")]: () => location.reload() });
  };
  const kernels = new Kernels(site, async (news) => {
    if (news.type === "failed") await failed();
    if (news.type === "loading") (await beginning)?.loading(news.fraction * DOWNLOADED);
  });
  page = { site, kernels, mode: beginning };
  startJupyter(site, beginning).catch(failed);
  if (!(await beginning)) throw new Error("The kit's pages could not be fetched");
}
