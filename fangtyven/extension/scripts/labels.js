// What ipywidgets' own markup lacks, for somebody who hears the page, and what it has too much of.
import { whenChanged } from "./listening.js";

export function labelWidgets() {
  const pictures = document.getElementsByClassName("widget-image");
  const handles = document.getElementsByClassName("noUi-handle");
  const uploads = document.getElementsByClassName("widget-upload ft-button");
  whenChanged(document.body, () => {
    // The text beside a board says what is on it.
    for (const picture of pictures) if (!picture.hasAttribute("alt") && picture.closest(".ft")) picture.setAttribute("alt", "");
    // It counts the chosen files, which are taken at once, so it would always say "(0)".
    for (const { lastChild: text } of uploads) if (text instanceof Text) text.data = text.data.replace(/ \(\d+\)$/, "");
    for (const handle of handles) {
      const label = handle.closest(".ft .widget-slider")?.querySelector("label");
      if (label) handle.ariaLabel = label.textContent;
    }
  });
}
