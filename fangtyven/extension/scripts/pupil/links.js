// Links and the browser's Back lead to the kit's places without loading the page again.
import { onClick } from "../listening.js";
import { placeOf } from "./address.js";

/** @param {import("./mode.js").PupilMode} mode */
export function followLinks(mode) {
  // The second half of a double click would land on whatever has just come in that place.
  onClick(".pupil-home, .pupil-onward, .pupil-next-step, .pupil-back-step", (_, event) => {
    if (/** @type {MouseEvent} */ (event).detail !== 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  });
  onClick("#ft-pupil a[href], .ft-dialog a[href]", (link, event) => {
    const url = new URL(/** @type {HTMLAnchorElement} */ (link).href);
    const { ctrlKey, metaKey } = /** @type {MouseEvent} */ (event);
    const here = url.origin === location.origin && url.pathname === location.pathname && !url.hash;
    const place = here && placeOf(url, mode.kit);
    if (!place || ctrlKey || metaKey) return;
    event.preventDefault();
    mode.go(place);
  });
  addEventListener("popstate", () => {
    const place = placeOf(new URL(location.href), mode.kit);
    if (place && mode.isOn) mode.go(place, "replace");
  });
}
