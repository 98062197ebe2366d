// What we add to Jupyter's page: a way home, what Python is doing, notices, and a dialog.

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const button = (text, onclick) => element("button", { type: "button", onclick }, text);

export class Bar {
  #notices = new Map();

  constructor(say, lang) {
    this.say = say;
    this.lang = lang;
    this.status = element("span", { id: "ft-status", role: "status", lang });
    this.board = element("div", { id: "ft-notices", lang });
    document.head.append(element("link", { rel: "stylesheet", href: new URL("page.css", import.meta.url) }));
    document.body.append(this.board);
  }

  attach(home, onWork) {
    const { say, lang } = this;
    const top = document.getElementById("top-panel");
    top.prepend(element("a", { id: "ft-home", href: home, lang }, say("home")));
    top.append(this.status, Object.assign(button(say("work"), onWork), { id: "ft-work", lang }));
  }

  showStatus(key) {
    this.status.textContent = this.say(key);
    this.status.dataset.state = key;
  }

  // A notice stays until it is closed or withdrawn. `actions` maps a sentence's key to what its button does.
  notify(key, actions) {
    if (this.#notices.has(key)) return;
    const notice = element("div", { id: `ft-${key}`, role: "alert" }, element("p", {}, this.say(key)));
    for (const [label, action] of Object.entries({ ...actions, close: () => notice.remove() })) {
      notice.append(button(this.say(label), action));
    }
    this.#notices.set(key, notice);
    this.board.append(notice);
  }

  withdraw(key) {
    this.#notices.get(key)?.remove();
    this.#notices.delete(key);
  }

  dialog(title, ...children) {
    const dialog = element("dialog", { id: "ft-dialog", lang: this.lang, ariaLabel: title });
    dialog.append(element("h2", {}, title), ...children, button(this.say("close"), () => dialog.close()));
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
  }
}
