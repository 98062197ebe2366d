// Files that the kernel made. See text/templates/links.html, and `framed` in ui/templates/parts.html.
import { onClick, whenChanged } from "./listening.js";

const LINK = "a[data-ft-download]";

/**
 * Puts a file among the browser's downloads.
 *
 * Over plain http, Chrome holds back all but a few endings, such as .json and .csv, even when the
 * file was made in the page. A sandboxed frame has no address, so what it downloads is let through.
 *
 * @param {string} name
 * @param {string | Blob} contents a data: address, or the bytes
 */
export function saveAs(name, contents) {
  /** @param {{name: string, contents: string | Blob}} file */
  const save = ({ name, contents }) => {
    const href = typeof contents === "string" ? contents : URL.createObjectURL(contents);
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };
  if (isSecureContext || !("chrome" in window)) return save({ name, contents });

  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts", "allow-downloads");
  const nonce = /** @type {HTMLElement | null} */ (document.querySelector("script[nonce]"))?.nonce ?? ""; // the frame has the page's policy
  frame.srcdoc = `<script nonce="${nonce}">onmessage = (event) => event.source === parent && (${save})(event.data)</script>`;
  frame.onload = () => frame.contentWindow?.postMessage({ name, contents }, "*");
  document.body.append(frame);
  setTimeout(() => frame.remove(), 60_000);
}

/** @param {Element} link */
function follow(link) {
  const { download, href } = /** @type {HTMLAnchorElement} */ (link);
  saveAs(download, href);
}

export function serveLinks() {
  onClick(LINK, (link, event) => {
    event.preventDefault();
    follow(link);
  });

  // The link stands in the field before its button. Over plain http there is no navigator.clipboard.
  onClick("[data-ft-copy]", (button) => {
    /** @type {HTMLInputElement} */ (button.previousElementSibling).select();
    if (document.execCommand("copy")) button.textContent = button.dataset.ftCopy ?? "";
  });

  // A button that asks the kernel for a file. Only that click starts a download, never a link that is shown.
  /** @type {MutationObserver | undefined} */
  let waiting;
  onClick(".ft .ft-makes-file", (button) => {
    const screen = /** @type {Element} */ (button.closest(".ft"));
    const earlier = screen.querySelector(LINK);
    waiting?.disconnect();
    waiting = whenChanged(screen, () => {
      const link = screen.querySelector(LINK);
      if (!link || link === earlier) return;
      waiting?.disconnect();
      follow(link);
    });
  });
}

// A page is sent once, for its frame. The copy to open or keep is made from that.
export function serveFramedPages() {
  onClick("[data-ft-page]", (button) => {
    const frame = button.closest(".ft-page")?.querySelector("iframe");
    if (!frame) return;
    const page = new Blob([frame.srcdoc.replace('<base href="about:srcdoc">', "")], { type: "text/html" });
    const action = button.dataset.ftPage;
    if (action === "open") window.open(URL.createObjectURL(page));
    if (action === "print") frame.contentWindow?.print();
    if (action === "download") saveAs(frame.title, page);
  });
}
