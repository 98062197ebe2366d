"""The table's buttons that decide nothing in the game. The rarer ones lie in a drawer, with the log."""

from collections.abc import Callable, Mapping
from typing import Any

from fangtyven.match.match import Match
from fangtyven.ui.panel import Panel, box, html, set_class, set_visible

IN_THE_BROWSER = {"sound": "ft-sound", "full": ""}  # the extension serves these by their classes
# These put another screen under the pointer, which the second half of a double click must not reach.
LEAVING = {
    "new",
    "leave",
    "skip",
    "finish",
    "again",
    "swap",
    "replay",
    "resume",
    "real_game",
    "other_side",
}


class Tools:
    """Each button has its name's words in table.toml, its class "ft-NAME-button", and its action."""

    def __init__(
        self, panel: Panel, actions: Mapping[str, Callable[[], object]], log: Any, guided: bool
    ) -> None:
        self.panel, self.actions, self.guided = panel, actions, guided
        self.buttons: dict[str, Any] = {}
        self.saved_as = html(classes="ft-saved")
        self.open = False
        if guided:
            self.bar = self.row("ft-tools", "sound", "full", "leave", "new")
            self.drawer = box("ft-column ft-drawer", log)
            self.afterwards = self.row("ft-afterwards", "real_game", "other_side", "replay")
        else:
            self.bar = self.row("ft-tools", "undo", "hint", "sound", "full", "new", "more")
            rare = self.row("ft-row", "danger", "own_die", "guide", "finish")
            self.drawer = box("ft-column ft-drawer", rare, self.saved_as, log)
            self.afterwards = self.row("ft-afterwards", "again", "swap", "replay", "resume")
        self.waiting = self.row("ft-row ft-waiting", "hurry", "skip")
        self.afterwards.children[0].add_class("ft-main").add_class("ft-first")

    def row(self, classes: str, *names: str) -> Any:
        return box(classes, *(self.button(name, "ft-decides" * (name in LEAVING)) for name in names))

    def button(self, name: str, classes: str) -> Any:
        def press() -> None:
            self.open = name == "more" and not self.open
            set_class(self.drawer, "ft-pulled-out", self.open)
            self.choose("more", self.open)
            if name in self.actions:
                self.actions[name]()

        classes += f" ft-{name.replace('_', '-')}-button {IN_THE_BROWSER.get(name, '')}"
        self.buttons[name] = self.panel.button(self.panel.say(f"table.{name}"), press, classes)
        return self.buttons[name]

    def choose(self, name: str, on: bool) -> None:
        if name in self.buttons:
            set_class(self.buttons[name], "ft-chosen", on)

    def show(self, match: Match, **otherwise: bool) -> None:
        """`otherwise` shows or hides buttons, whatever the match is like."""
        playing, game = not match.ended, match.game
        shown = {
            **dict.fromkeys(("hint", "danger", "own_die", "finish", "leave"), playing),
            "new": not (self.guided and playing),
            "again": not match.missing,
            "swap": not match.missing and not set(game.state.players) <= set(game.bots),
            "resume": not game.over and not match.missing,
            "skip": match.only_watching,
            **otherwise,
        }
        for name in shown.keys() & self.buttons.keys():
            set_visible(self.buttons[name], shown[name])
        set_visible(self.waiting, playing and not (match.persons_turn or match.trouble))
        self.choose("hurry", match.hurried)
        if not self.guided:
            self.buttons["undo"].disabled = not match.can_undo
            self.buttons["hint"].disabled = not match.persons_turn
