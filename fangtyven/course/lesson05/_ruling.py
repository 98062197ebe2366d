"""The picture that this lesson shares: the board does what the pupil's True or False says."""

from fangtyven.art import marks
from fangtyven.course._stage import long_street
from fangtyven.model.state import State
from fangtyven.tutor import Phrase, Picture, Run

STREET = long_street(12)
BOTH = (True, False)


def ruling(run: Run, before: State, after: State, yes: Phrase, no: Phrase) -> list[Picture]:
    """`after` is the position that follows from the pupil's answer. A wrong one is crossed out."""
    verdict = Phrase("_shared.agree") if bool(run.value) == run.expected else Phrase("_shared.disagree")
    caption = Phrase("_shared.ruling", said=yes if run.value else no, verdict=verdict)
    cross = marks.cross(after.square_of("thief1")) if run.problem else []
    return [Picture(before), Picture(after, cross, caption)]


def arrest_or_not(run: Run, before: State) -> list[Picture]:
    """She gets her bars where she stands, so that the position can still be studied."""
    jailed = before.thief("thief1")._replace(status="in jail")
    after = before.with_thief(jailed) if run.value else before
    return ruling(run, before, after, Phrase("_shared.jailed"), Phrase("_shared.goes_free"))
