"""What the notebooks call."""

from functools import partial

from fangtyven.chance import lessons
from fangtyven.chance.asking import Asking
from fangtyven.chance.frame import Frame
from fangtyven.chance.steps import Experiment, Question
from fangtyven.chance.trying import Trying
from fangtyven.rules.walking import PIPS
from fangtyven.ui.panel import Panel, box, html, refill, set_class


def step(name: str, lang: str | None = None, seed: int | None = None) -> Frame:
    """One step of a lesson on chance, such as "jail-due"."""
    found = lessons.load(name)
    if isinstance(found, Experiment):
        return Trying(name, found, lang, seed)
    assert isinstance(found, Question)
    return Asking(name, found, lang)


class Dice(Panel):
    """Choose how many tries a thief has in jail, guess how many break out, and let them try."""

    def __init__(self, lang: str | None = None, seed: int | None = None) -> None:
        super().__init__(lang, "ft-jail")
        self.seed, self.place = seed, box("ft-column")
        self.sentences = {n: self.button(str(n), partial(self.choose, n)) for n in PIPS}
        label = html(self.macros("ui/parts").bold(self.say("chance.sentence")))
        self.show(box("ft-row", label, *self.sentences.values()), self.place)
        self.choose(2)

    def choose(self, sentence: int) -> None:
        for n, button in self.sentences.items():
            set_class(button, "ft-chosen", n == sentence)
        refill(self.place, step(f"jail-try{sentence}", self.lang, self.seed))
