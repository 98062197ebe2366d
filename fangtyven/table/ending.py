"""The end of a game: its moments, each of which opens in the replay, and the chart of its money."""

from collections.abc import Callable
from functools import partial
from typing import Any

import ipywidgets as widgets

from fangtyven.bots.danger import SIDES
from fangtyven.match import story
from fangtyven.match.story import Moment
from fangtyven.rules import ending
from fangtyven.table import chart
from fangtyven.table.texts import Texts
from fangtyven.text import pages
from fangtyven.ui.panel import Panel, box, html, look, refill, set_visible


class Story(widgets.Box):  # type: ignore[misc]
    """`watch` gets the number of a move."""

    def __init__(self, panel: Panel, texts: Texts, watch: Callable[[int], object]) -> None:
        super().__init__(**look("ft-column ft-afterword ft-hidden"))
        self.panel, self.texts, self.watch = panel, texts, watch

    def show(self, ended: bool) -> None:
        if ended or self.children:
            refill(self, *(self.parts() if ended else ()))
        set_visible(self, ended)

    def parts(self) -> tuple[Any, Any]:
        game, texts = self.texts.game, self.texts
        moments = story.moments(game)
        if game.over:
            winner = ending.leaders(game.state)[0]
            moments.append(
                Moment("win", game.moves_made, game.state.round, winner, game.scores()[winner])
            )
        by_round = story.money_by_round(game)
        badges = {player: texts.badge(player) for player in game.state.players}
        facts = {"chart": chart.chart(by_round), "layout": chart, "money": story.money(game.state)}
        picture = pages.render("table/chart", texts.lang, badges=badges, **facts)
        return box("ft-highlights", *map(self.card, moments)), html(picture, "ft-chart")

    def card(self, moment: Moment) -> Any:
        """The button covers the whole card."""
        say, who = self.panel.say, self.texts.badge(moment.who)
        named = self.texts.game.winners() if moment.kind == "win" else [moment.who]
        sentence = say(
            f"story.{moment.kind}",
            who=self.texts.listed(list(map(self.texts.name, named))),
            money=self.texts.kroner(moment.amount),
            n=moment.amount,
            percent=round(100 * moment.amount / SIDES),
            round=moment.round,
        )
        title = say(f"story.{moment.kind}_title")
        button = self.panel.button(title, partial(self.watch, moment.move), "ft-watch")
        return box("ft-highlight", button, html(self.texts.parts.moment(who, sentence)))
