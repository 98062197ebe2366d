"""Everybody's rolls in one growing chart.

No pupil is told of another's roll. A page that shows the class's chart asks for it now and then.
"""

import asyncio
from collections import Counter
from functools import lru_cache
from random import SystemRandom

from fangtyven.art import pieces, svg
from fangtyven.chance import charts, pools
from fangtyven.chance.jail import rolls_of
from fangtyven.chance.pools import Counts, Tally
from fangtyven.live import limits
from fangtyven.live.messages import Message
from fangtyven.live.parts.together import Together
from fangtyven.rules.walking import PIPS
from fangtyven.text import words

AT_ONCE = 10  # tries
REDRAW = 0.2  # seconds. The class's chart is drawn once for all the rolls in this time
DICE = SystemRandom()
FACES = [svg.icon(pieces.die(pips)) for pips in PIPS]


@lru_cache(maxsize=limits.PUPILS)
def drawn(name: str, outcomes: frozenset[tuple[int, int]], exact: bool, lang: str) -> object:
    pool, counts = pools.load(name), Counter(dict(outcomes))
    picture = charts.drawn(pool.chart(counts, exact, lang), "")
    return {"picture": picture, "text": pool.so_far(counts, lang), "tries": counts.total()}


class Dice(Together):
    topic, steps = "dice", 2  # the second lays the exact chances over the charts
    redrawing = False

    def names(self) -> tuple[str, ...]:
        return pools.NAMES

    def recount(self) -> None:
        self.tallies: dict[int, Tally] = {}
        if self.round:
            self.pool = pools.load(self.round.name)
            for pupil, share in self.shares.items():
                self.tallies[pupil] = Tally().after(self.pool, map(int, share), limits.TRIES)
        self.add_up()

    def add_up(self) -> None:
        self.counts: Counts = Counter()
        for tally in self.tallies.values():
            self.counts.update(tally.outcomes)
        self.redrawing = False
        self.changed(())

    def teacher_list(self, message: Message) -> object:
        return [(name, pools.load(name).text("title", message.lang)) for name in pools.NAMES]

    def pupil_roll(self, message: Message) -> int:
        """`had` is how many rolls the page knows of, so a roll that is sent again is not counted."""
        self.round_in(message)
        tally, tries = self.tallies.get(message.pupil, Tally()), 1
        if "pips" in message:  # a real die's
            rolls = iter([message.number("pips", PIPS[0], PIPS[-1])])
        elif "many" in message:
            rolls, tries = rolls_of(DICE), AT_ONCE
        else:
            rolls = iter([DICE.choice(PIPS)])
        if message.number("had") == len(tally.rolls) and len(tally.outcomes) < limits.TRIES:
            tally = tally.after(self.pool, rolls, min(len(tally.outcomes) + tries, limits.TRIES))
            self.keep(message.pupil, "".join(map(str, tally.rolls)))
            self.tallies[message.pupil] = tally
            if not self.redrawing:
                self.redrawing = True
                asyncio.get_running_loop().call_later(REDRAW, self.add_up)
        return len(tally.rolls)

    def chart(self, counts: Counts, lang: str) -> object:
        assert self.round
        return drawn(self.round.name, frozenset(counts.items()), bool(self.round.step), lang)

    def pupil_look(self, message: Message) -> object:
        self.round_in(message)
        texts = {key: self.pool.text(key, message.lang) for key in ("title", "story")}
        frames = words.say("pool.frames", message.lang)
        return {**texts, "frames": frames, "picture": self.pool.picture, "faces": FACES}

    teacher_look = projector_look = pupil_look

    def pupil_chart(self, message: Message) -> object:
        """Their own, or else the class's. Nothing if it has just the tries that are `seen`."""
        self.round_in(message)
        own = self.tallies.get(message.pupil, Tally()).outcomes
        counts = Counter(own) if message.get("own", bool) else self.counts
        is_seen = "seen" in message and message.number("seen") == counts.total()
        return None if is_seen else self.chart(counts, message.lang)

    def for_pupil(self, pupil: int, lang: str) -> object:
        if not self.round:
            return None
        tally = self.tallies.get(pupil, Tally())
        return self.standing() | {
            "had": len(tally.rolls),
            "left": limits.TRIES - len(tally.outcomes),
            "latest": tally.latest,
            "text": self.pool.news(tally.latest, lang) if tally.latest else "",
        }

    def for_projector(self, lang: str) -> object:
        return self.round and self.standing() | {"chart": self.chart(self.counts, lang)}

    for_teacher = for_projector
