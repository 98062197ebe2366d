"""The ladder's screen: the pupil's own bot against a row of opponents, one at a time."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from markupsafe import Markup

from fangtyven.art import figures, pieces, svg
from fangtyven.bots.pupil import Bot
from fangtyven.scenes.screens.keeping import Keeping
from fangtyven.scenes.screens.lost_game import LostGame
from fangtyven.scenes.screens.stage import FINISHED
from fangtyven.simulation.ladder import DEALS, RUNGS, Bout, Rung, duel, score
from fangtyven.storage import progress, rungs
from fangtyven.ui.panel import Panel, box, html, refill, set_class, set_visible, styled

EXERCISE = "my_bot"
SIGNS = {"won": "✓", "lost": "✗", "drawn": "="}
PAUSE = 0.08  # seconds between two games, so that the score can be followed
COLOURS = dict(
    zip(RUNGS, (*(pieces.THIEF_COLOURS[n] for n in (1, 3, 2, 4, 0)), "#b8c4d9"), strict=True)
)

Choice = tuple[str, Callable[[], object]]  # a button's words, and what it does


@cache
def portrait(rung: Rung) -> Markup:
    return Markup(svg.icon(figures.THIEVES[rung.figure](COLOURS[rung]), 96))


class Ladder(Panel):
    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang, "ft-app ft-ladder")
        self.parts = self.macros("scenes/screens/ladder")
        self.keeping = Keeping(self, True, self.start_over)
        self.cards = {rung: self.card(rung) for rung in RUNGS}
        self.opponent, self.verdict = html(classes="ft-opponent"), html(classes="ft-outcome")
        self.score, self.actions = html(classes="ft-tally"), box("ft-row ft-actions")
        self.games = [self.button("", partial(self.watch, n)) for n in range(2 * DEALS)]
        rows = (
            box("ft-row", html(self.say(f"ladder.as_{side}")), box("ft-games", *self.games[first::2]))
            for first, side in enumerate(("police", "thief"))
        )
        tiles = box("ft-column ft-bouts", self.score, *rows)
        self.front = box(
            "ft-column",
            box("ft-rungs", *self.cards.values()),
            box("ft-duel", box("ft-column", self.opponent, self.actions), tiles),
            self.verdict,
            self.keeping.widget,
        )
        self.replay = box("ft-column ft-over-table ft-hidden")
        self.show(self.front, self.replay)
        self.start_over()

    def name(self, rung: Rung) -> str:
        return rungs.opponent(rung.number, self.lang)

    def start_over(self) -> None:
        tried = rungs.tried(self.keeping.saved)
        self.beaten = {rung for rung in RUNGS if tried.get(rung.number)}
        self.show_replay()
        self.face(self.highest)

    @property
    def highest(self) -> Rung:
        """The first opponent who has not been beaten. Those above are out of reach."""
        return next((rung for rung in RUNGS if rung not in self.beaten), RUNGS[-1])

    # The row of opponents

    def card(self, rung: Rung) -> Any:
        """The button covers the whole card."""
        return box("ft-rung", self.button(self.name(rung), partial(self.face, rung)), html())

    def draw_rungs(self) -> None:
        for rung, card in self.cards.items():
            button, picture = card.children
            button.disabled = rung.number > self.highest.number
            state = "beaten" if rung in self.beaten else "locked" if button.disabled else "open"
            picture.value = self.parts.rung(rung.number, portrait(rung), state)
            set_class(card, "ft-facing", rung == self.rung)
        set_class(self, FINISHED, len(self.beaten) == len(RUNGS))

    def face(self, rung: Rung) -> None:
        self.cancel_later()
        self.rung = rung
        self.draw_rungs()
        self.clear()
        self.opponent.value = self.parts.opponent(rung, portrait(rung), "hello")
        self.offer(("challenge", self.challenge))
        if not progress.answer(EXERCISE):
            self.verdict.value = self.parts.verdict("note", [self.say("ladder.no_bot")])

    def offer(self, *choices: Choice) -> None:
        """The first is the one to press."""
        looks = "ft-main ft-first ft-decides", "ft-decides"
        buttons = (
            self.button(self.say(f"ladder.{key}", name=self.name(self.rung)), action, looks[bool(n)])
            for n, (key, action) in enumerate(choices)
        )
        refill(self.actions, *buttons)

    # A duel

    def clear(self) -> None:
        self.bouts: list[Bout] = []
        self.verdict.value = ""
        self.score.value = self.parts.score(0, 0, self.name(self.rung))
        for tile in self.games:
            self.mark(tile, "")

    def mark(self, tile: Any, outcome: str) -> None:
        number = self.games.index(tile) + 1
        with tile.hold_sync():
            styled(tile, f"ft-button ft-bout ft-{outcome or 'unplayed'}")
            tile.description, tile.disabled = SIGNS.get(outcome, "·"), True
            tile.tooltip = self.say(f"ladder.game_{outcome or 'unplayed'}", n=number)

    def challenge(self) -> None:
        self.face(self.rung)
        if source := progress.answer(EXERCISE):
            self.offer()
            self.play_on(duel(Bot(source), self.rung))

    def play_on(self, coming: Iterator[Bout]) -> None:
        for bout in coming:
            self.mark(self.games[len(self.bouts)], bout.result.outcome)
            self.bouts.append(bout)
            self.score.value = self.parts.score(*score(self.bouts), self.name(self.rung))
            if self.later(PAUSE, partial(self.play_on, coming)):
                return
        self.judge()

    def judge(self) -> None:
        won, lost = score(self.bouts)
        rung, beaten = self.rung, won > lost
        losses = [n for n, bout in enumerate(self.bouts) if bout.result.outcome == "lost"]
        for number in losses:
            self.games[number].disabled = False
        faulty = [n for n in losses if self.bouts[n].result.stand_ins]
        choices: list[Choice] = (
            [("wrong", partial(self.watch, (faulty or losses)[0]))] if losses else []
        )
        if beaten:
            self.beaten.add(rung)
            if rung != RUNGS[-1]:
                choices.insert(0, ("next", partial(self.face, RUNGS[rung.number])))
        else:
            choices.append(("again", self.challenge))
        self.offer(*choices)
        self.draw_rungs()
        self.opponent.value = self.parts.opponent(
            rung, portrait(rung), "beaten" if beaten else "gloats"
        )
        key = "top" if beaten and rung == RUNGS[-1] else "won" if beaten else "lost"
        lines = [self.say(f"ladder.{key}", name=self.name(rung))]
        if won + lost < len(self.bouts):
            lines.append(self.say("ladder.draws"))
        if faulty:
            lines.append(self.say("ladder.faulty", n=len(faulty)))
        saved = progress.desk().worker.answer(EXERCISE)
        if saved.passed_source and saved.source != saved.passed_source:
            lines.append(self.say("ladder.older"))
        self.verdict.value = self.parts.verdict("good" if beaten else "note", lines)
        self.keeping.note(rungs.name(rung.number), beaten)

    # A lost game

    def watch(self, number: int) -> None:
        if number < len(self.bouts):  # else the click was meant for an earlier duel
            back = self.button(self.say("ladder.back"), self.show_replay, "ft-back ft-first ft-decides")
            game = LostGame(self.bouts[number], self.rung.figure, self.lang)
            self.show_replay(box("ft-row", back), game)

    def show_replay(self, *parts: Any) -> None:
        refill(self.replay, *parts)
        set_visible(self.replay, bool(parts))
        set_visible(self.front, not parts)
