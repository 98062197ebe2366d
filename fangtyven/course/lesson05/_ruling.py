"""The picture that this lesson shares: the board does what the pupil's True or False says."""

from fangtyven.art import marks
from fangtyven.course._stage import long_street
from fangtyven.model.state import State
from fangtyven.tutor import Picture, Run, Text

STREET = long_street(12)
BOTH = (True, False)


def ruling(run: Run, before: State, after: State, yes: Text, no: Text) -> list[Picture]:
    """`after` is the position that follows from the pupil's answer. A wrong one is crossed out."""
    said = yes if run.value else no
    verdict = Text(en="The rules agree.", da="Reglerne er enige.")
    if bool(run.value) != run.expected:
        verdict = Text(en="But the rules disagree.", da="Men reglerne siger noget andet.")
    caption = Text(
        en=f"Your code says: {said.en} {verdict.en}", da=f"Din kode siger: {said.da} {verdict.da}"
    )
    cross = marks.cross(after.square_of("thief1")) if run.problem else []
    return [Picture(before), Picture(after, cross, caption)]


def arrest_or_not(run: Run, before: State) -> list[Picture]:
    """She gets her bars where she stands, so that the position can still be studied."""
    jailed = before.thief("thief1")._replace(status="in jail")
    after = before.with_thief(jailed) if run.value else before
    return ruling(
        run,
        before,
        after,
        Text(en="Off to jail!", da="I fængsel med hende!"),
        Text(en="She goes free.", da="Hun går fri."),
    )
