// A class's Wi-Fi comes and goes. So the site lays in what it would else fetch when a page is opened.
import { stock } from "../pupil/kit.js";

const AFTER_MS = 1500; // the first screen goes first
const PICTURE = /\]\(([^)]+\.svg)\)/g;
const KERNEL = { name: "python", display_name: "Python", language: "python" };

/** @param {import("./member.js").Member} member */
export function layIn({ mode, line }) {
  let done = false;

  /** @param {import("../pupil/kit.js").Kit | null} kit Its description has the notebooks already. */
  async function pagesOf(kit) {
    if (!kit) throw new Error("A language could not be fetched");
    /** @type {Set<string>} */
    const pictures = new Set();
    for (const { paths, cells } of kit.pages) {
      const path = `files/${paths[kit.lang]}`;
      stock.set(path, JSON.stringify({ cells, metadata: { kernelspec: KERNEL }, nbformat: 4, nbformat_minor: 5 }));
      for (const [, link] of cells.flatMap(({ source }) => [...source.matchAll(PICTURE)])) {
        pictures.add(new URL(link, new URL(path, mode.base)).href.slice(mode.base.href.length));
      }
    }
    for (const path of pictures) {
      const reply = stock.has(path) ? null : await fetch(new URL(path, mode.base));
      if (reply?.ok) stock.set(path, await reply.text());
    }
  }

  // Jupyter fetches its Markdown and its Python colours when they are first used.
  async function scripts() {
    const { rendermime } = /** @type {import("../pupil/python.js").Python} */ (mode.python).jupyter;
    const renderer = rendermime.createRenderer("text/markdown");
    await renderer.renderModel(rendermime.createModel({ data: { "text/markdown": "```python\nx\n```" } }));
    renderer.dispose();
  }

  async function all() {
    if (done || !mode.python?.isReady) return;
    try {
      done = true;
      await Promise.all([pagesOf(mode.kit), scripts(), document.fonts.load('900 1em "Font Awesome 5 Free"')]);
      for (const lang of Object.keys(mode.kit.languages)) await pagesOf(await mode.fetchKit(lang));
    } catch (error) {
      console.warn(error);
      done = false;
    }
  }

  if (!mode.kit.onSite) return;
  mode.addEventListener("python", () => setTimeout(all, AFTER_MS));
  line.addEventListener("change", () => line.welcome && setTimeout(all, AFTER_MS));
}
