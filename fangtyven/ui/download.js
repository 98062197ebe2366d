/* exported saveAs */

/**
 * Puts a file among the browser's downloads.
 *
 * Over plain http, Chrome holds back all but a few endings, such as .json and .csv, even when the
 * file was made in the page. A sandboxed frame has no address, so what it downloads is let through.
 *
 * @param {string} name
 * @param {string | Blob} contents a data: address, or the bytes
 */
function saveAs(name, contents) {
  /** @param {{name: string, contents: string | Blob}} file */
  const save = ({ name, contents }) => {
    // In an element's handler, a bare URL is the document's address.
    const href = typeof contents === "string" ? contents : window.URL.createObjectURL(contents);
    Object.assign(document.createElement("a"), { href, download: name }).click();
  };
  if (isSecureContext || !("chrome" in window)) return save({ name, contents });

  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.sandbox.add("allow-scripts", "allow-downloads");
  frame.srcdoc = `<script>onmessage = (event) => event.source === parent && (${save})(event.data)</script>`;
  frame.onload = () => frame.contentWindow?.postMessage({ name, contents }, "*");
  document.body.append(frame);
  setTimeout(() => frame.remove(), 60_000);
}
