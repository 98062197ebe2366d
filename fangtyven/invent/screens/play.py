"""Try the rule at the real table."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from fangtyven.engine.game import Game
from fangtyven.invent.experiment import SEATS, TOWN
from fangtyven.invent.screens.stage import Stage
from fangtyven.match import lineup, shelf
from fangtyven.match.lineup import PLACES, Person
from fangtyven.model.errors import UserError
from fangtyven.model.house_rules import HouseRules
from fangtyven.table.app import App
from fangtyven.table.start import card, pictures
from fangtyven.ui.panel import box, html


class Play(Stage):
    needs = ("rule", "guess", "code")

    def contents(self) -> list[Any]:
        self.app = OwnTable(self)
        self.finish(bool(self.invention.played))
        return [self.app]


def outline(rules: HouseRules) -> object:
    """What is left to compare, when loading has checked the answers of the pupil's functions."""
    return set(rules.formulas), rules.round_limit, rules.leftover_percent


class OwnTable(App):
    """Every game here has the pupil's rule, in the town where it is measured."""

    def __init__(self, stage: Play) -> None:
        self.stage = stage
        super().__init__(None, stage.lang, {})

    def offer(self, come_back: bool = False, people: Sequence[Person] = ()) -> None:
        for file in shelf.saved_games() if come_back else ():
            if file.name == self.stage.invention.game:
                with suppress(UserError):  # on another computer, the name may be another game's
                    return self.go_on(Game.load(file, self.stage.rules), file)
        cards = [
            card(
                self, side, html(pictures(*((seat, "") for seat in seats[:2]))), partial(self.new, side)
            )
            for side, seats in PLACES.items()
        ]
        self.show(box("ft-cards", *cards))

    def go_on(self, game: Game, file: Path) -> None:
        if game.over or outline(game.rules) != outline(self.stage.rules):
            self.offer()
        else:
            self.begin(game, file)

    def new(self, side: str) -> None:
        seated = lineup.seating(side, [Person(self.stage.who.desk.worker.name)])
        self.sit_down(lineup.filled(Game(TOWN, SEATS, rules=self.stage.rules), seated))

    def begin(self, game: Game, file: Path | None = None, name: str = "") -> None:
        super().begin(game, file, self.say("invent.my_rule"))
        self.table.scores.observe(self.guarded(lambda _: self.ended(game)), "value")

    def sit_down(self, game: Game, file: Path | None = None, name: str = "") -> None:
        super().sit_down(game, file, name)
        if (autosave := self.table.match.autosave) and autosave.file:
            self.stage.change(game=autosave.file.name)

    def ended(self, game: Game) -> None:
        if game.over:
            self.stage.change(played=game.state.round)
        self.stage.finish()
