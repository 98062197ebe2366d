// What ipywidgets' own markup lacks, for somebody who hears the page.
import { whenChanged } from "./listening.js";

export function labelWidgets() {
  const pictures = document.getElementsByClassName("widget-image");
  const handles = document.getElementsByClassName("noUi-handle");
  whenChanged(document.body, () => {
    // The text beside a board says what is on it.
    for (const picture of pictures) if (!picture.hasAttribute("alt") && picture.closest(".ft")) picture.setAttribute("alt", "");
    for (const handle of handles) {
      const label = handle.closest(".ft .widget-slider")?.querySelector("label");
      if (label) handle.ariaLabel = label.textContent;
    }
  });
}
