// The home page and its lists. Their HTML is the kit's own, from launch/templates/home.html.
import { element } from "../dom.js";
import { addressOf } from "./address.js";

/**
 * @typedef {import("./kit.js").Kit} Kit
 * @typedef {import("./kit.js").Page} Page
 */

/**
 * @param {Kit} kit
 * @param {string} list
 */
export const listOf = (kit, list) => element("div", { className: "pupil-home", innerHTML: kit.lists[list] });

/**
 * @param {Page} page
 * @param {Kit} kit
 */
export const emblemOf = (page, kit) => listOf(kit, "").querySelector(`[data-group="${page.group}"] svg`) ?? "";

/**
 * What a chapter's last step shows once its badge is earned.
 * @param {Page} page
 * @param {Kit} kit
 */
export function medalOf(page, kit) {
  const picture = listOf(kit, "rules").querySelector(`[data-page="${page.name}"] .pupil-medal svg`);
  return picture && element("p", { className: "pupil-earned", hidden: true }, picture, kit.say("badge"));
}

/**
 * @param {HTMLElement} home
 * @param {Kit} kit
 * @param {import("./standing.js").Standing} standing
 */
export function showHowFar(home, kit, standing) {
  for (const card of home.querySelectorAll("a")) {
    const pages = kit.pages.filter(({ name, group }) => name === card.dataset.page || group === card.dataset.group);
    const line = card.querySelector(".pupil-how-far");
    if (!line) continue;
    const { n, of } = standing.count(pages);
    if (!of) continue;
    line.replaceChildren(element("progress", { value: n, max: of, ariaHidden: "true" }), kit.say("how_far", { n, of }));
    card.classList.toggle("pupil-complete", n === of);
    const medal = card.querySelector(".pupil-medal");
    if (medal && standing.hasBadge(pages[0])) Object.assign(medal, { role: "img", ariaLabel: kit.say("badge") });
    else medal?.removeAttribute("role");
  }
  const last = kit.page(standing.bookmarks.last ?? "");
  for (const link of home.querySelectorAll("a.pupil-go-on")) {
    Object.assign(link, { hidden: !last, href: addressOf({ lang: kit.lang, name: last?.name }, kit) });
    link.lastElementChild?.replaceChildren(last ? (last.number ? last.title : kit.say(last.group)) : "");
  }
}
