"""The final, for the projector: two games from the tournament, with the same dice and swapped roles.

No bot's code is run again. The most money in the two games together wins.
"""

from collections.abc import Callable, Container

from markupsafe import Markup

from fangtyven.bots.pupil import Fault
from fangtyven.engine.game import Game, Step
from fangtyven.match.match import Match, View
from fangtyven.match.seats import Seats
from fangtyven.model.moves import Move
from fangtyven.simulation.league import League, Leg, money_of
from fangtyven.simulation.playing import side_of
from fangtyven.table.table import HEADLINES
from fangtyven.table.texts import Texts, icon
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible

LOOKS = {"police": "dog", "thief": "cat"}, {"police": "owl", "thief": "rabbit"}  # of each finalist


class Recorded(Seats):
    def __init__(self, game: Game) -> None:
        super().__init__({})
        self.steps = game.history

    def bot_of(self, game: Game, player: str | None) -> str:
        return "recorded"

    def choose(self, game: Game) -> tuple[Move, Fault | None]:
        return self.steps[game.moves_made].move, None


class Showing(Match):
    """A game played again. `then` is called when the film of its last move is over."""

    def __init__(self, game: Game, then: Callable[[], object]) -> None:
        super().__init__(Game.from_position(game.start, game.seed), Recorded(game))
        self.game.names, self.then = game.names, then

    def run(self, wait: float = 0) -> None:
        super().run(wait)
        if self.ended and not (self.clock and self.clock.later(wait, self.then)):
            self.then()


class Final(Panel, View):
    def __init__(
        self, league: League, names: list[str], lang: str, leave: Callable[[], object]
    ) -> None:
        super().__init__(lang, "ft-app ft-final")
        self.names, self.legs = names, league.legs(*names)
        self.points = {line["name"]: line["points"] for line in league.table}
        self.money: list[dict[str, int]] = []  # of each leg that is over
        self.running = self.hurried = False
        self.parts = self.macros("classroom/final")
        self.scoreboard, self.news = html(classes="ft-scoreboard"), html(classes="ft-turn")
        self.players, self.town = html(classes="ft-players"), box("ft-town")
        self.podium = html(classes="ft-afterword ft-hidden")
        self.go = self.button("", self.go_on, "ft-main ft-first ft-decides")
        self.hurry = self.button(self.say("table.hurry"), self.toggle_hurry, "ft-hurry-button")
        self.skip = self.button(self.say("table.skip"), self.skip_to_end, "ft-skip-button ft-decides")
        tools = box(
            "ft-tools",
            self.button(self.say("table.sound"), lambda: None, "ft-sound-button ft-sound"),
            self.button(self.say("table.full"), lambda: None, "ft-full-button"),
            self.button(self.say("final.leave"), leave, "ft-leave-button ft-decides"),
        )
        buttons = box("ft-row ft-decision", self.go, self.hurry, self.skip)
        record = box("ft-column ft-record", self.players)
        table = box("ft-table", self.town, self.podium, self.news, buttons, record, tools)
        self.show(self.scoreboard, box("ft ft-tabletop", table))
        self.set_up()

    def set_up(self) -> None:
        self.number = len(self.money) + 1
        self.leg: Leg = self.legs[self.number - 1]
        self.match = Showing(self.leg.game, self.finish)
        self.match.view = self.match.clock = self
        self.match.hurried, self.game = self.hurried, self.match.game
        looks = {self.leg.sides[name]: look for name, look in zip(self.names, LOOKS, strict=True)}
        self.game.figures = {
            seat: looks[side_of(seat)][side_of(seat)] for seat in self.game.state.players
        }
        self.board = BoardCanvas(self.game.board, figures=self.game.figures, lang=self.lang)
        refill(self.town, self.board)
        self.changed()
        police, thieves = self.leg.sides
        how = self.say("final.how", share=self.game.rules.leftover_percent)
        self.tell(self.say("final.sides", police=police, thieves=thieves), how)
        self.offer("final.start")

    # What the teacher does

    def go_on(self) -> None:
        if self.number == len(self.money):
            self.set_up()
        elif self.running:
            self.match.pause()
            self.offer("final.resume")
        else:
            self.offer("final.pause")
            if not self.game.moves_made:
                self.tell("")
            self.match.run()

    def toggle_hurry(self) -> None:
        self.match.hurried = self.hurried = not self.hurried
        set_class(self.hurry, "ft-chosen", self.hurried)

    def skip_to_end(self) -> None:
        self.match.pause()
        while self.match.bots_turn:
            self.match.bot_step(shown=False)
        self.changed()
        self.finish()

    # What the class sees

    def moved(self, step: Step, fault: Fault | None) -> float:
        """The words and the score wait for the next move, so that the film tells it first."""
        seconds = self.board.play(step.before, step.events, self.game.state, self.match.speed)
        self.board.show(self.game.state)
        self.catch_up()
        self.look(step)
        return seconds

    def changed(self) -> None:
        self.board.show(self.game.state)
        self.look()
        self.catch_up()

    def look(self, step: Step | None = None) -> None:
        events = [event for event in step.events if event.kind in HEADLINES] if step else []
        news = " ".join(event.text(self.lang, self.game.names) for event in events)
        self.waiting = (
            self.scores([*self.money, self.so_far()]),
            Texts(self.match, self.lang).players(),
            news,
        )

    def catch_up(self) -> None:
        self.scoreboard.value, self.players.value, news = self.waiting
        if news:
            self.tell(news)

    def so_far(self, failed: Container[str] = ()) -> dict[str, int]:
        scores, sides = self.game.scores(), self.leg.sides
        return {name: 0 if side in failed else money_of(scores, side) for name, side in sides.items()}

    def scores(self, money: list[dict[str, int]]) -> Markup:
        teams = [
            (name, side, self.picture(name, side), sum(leg[name] for leg in money))
            for name, side in zip(self.names, map(self.leg.sides.__getitem__, self.names), strict=True)
        ]
        return Markup(self.parts.scoreboard(teams, self.number))

    def picture(self, name: str, side: str) -> Markup:
        return icon("police" if side == "police" else "thief1", LOOKS[self.names.index(name)][side])

    def finish(self) -> None:
        if self.number == len(self.money):
            return
        self.catch_up()
        self.money.append(self.so_far(self.leg.failed))
        self.scoreboard.value = self.scores(self.money)
        sides = self.leg.sides.items()
        notes = [self.say("final.failed", name=name) for name, side in sides if side in self.leg.failed]
        if self.number < len(self.legs):
            self.tell(self.say("final.half_time"), *notes, self.say("final.swap"))
            self.offer("final.next")
        else:
            self.crown(notes)

    def crown(self, notes: list[str]) -> None:
        """If the money is level, the tournament's points decide."""
        totals = {name: sum(leg[name] for leg in self.money) for name in self.names}
        merit = {name: (totals[name], self.points[name]) for name in self.names}
        winners = [name for name in self.names if merit[name] == max(merit.values())]
        if len(set(totals.values())) == 1:
            notes.append(self.say("final.by_points" if len(winners) == 1 else "final.dead_heat"))
        names = Texts(self.match, self.lang).listed(winners)
        headline = self.say("final.wins", n=len(winners), names=names)
        pictures = [self.picture(name, side) for name in winners for side in ("police", "thief")]
        self.podium.value = self.parts.podium(headline, pictures)
        self.players.value = self.parts.legs(self.names, self.money)
        set_visible(self.podium, True)
        self.tell(headline, *notes, self.say("final.luck"))
        self.offer("")

    def tell(self, headline: str, *more: str) -> None:
        self.news.value = self.parts.news(headline, more)

    def offer(self, key: str) -> None:
        self.running, self.go.description = key == "final.pause", key and self.say(key, n=self.number)
        set_visible(self.go, bool(key))
        for button in self.hurry, self.skip:
            set_visible(button, self.number > len(self.money))
