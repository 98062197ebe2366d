// A notebook's text, drawn by JupyterLab as it draws anybody's: with no scripts. It has no editor.
import { element } from "../dom.js";
import { addressOf } from "./address.js";
import { stock } from "./kit.js";

/**
 * @param {string} source Markdown.
 * @param {import("./page.js").PageView} view
 * @returns {Promise<HTMLElement>}
 */
export async function prose(source, { jupyter, kit, notebook }) {
  const resolver = new jupyter.RenderMimeRegistry.UrlResolver({ path: notebook.path, contents: jupyter.services.contents });
  const download = resolver.getDownloadUrl.bind(resolver);
  resolver.getDownloadUrl = async (/** @type {string} */ path) => {
    const picture = path.endsWith(".svg") && stock.get(`files/${path}`);
    return picture ? `data:image/svg+xml,${encodeURIComponent(picture)}` : download(path);
  };
  const linkHandler = {
    /** @type {(link: HTMLAnchorElement, path: string) => void} */
    handleLink(link, path) {
      const place = kit.findFile(path);
      if (place) Object.assign(link, { href: addressOf(place, kit), target: "" });
    },
  };
  const rendermime = jupyter.rendermime.clone({ resolver, linkHandler });
  const renderer = rendermime.createRenderer("text/markdown");
  await renderer.renderModel(rendermime.createModel({ data: { "text/markdown": source } }));
  const text = element("div", { className: "pupil-prose" }, ...renderer.node.childNodes);
  renderer.dispose();
  // The bar has the page's title, and so a step's heading comes next.
  for (const extra of text.querySelectorAll("h1, .jp-InternalAnchorLink")) extra.remove();
  for (const heading of text.querySelectorAll("h3, h4")) heading.ariaLevel = "2";
  return text;
}
