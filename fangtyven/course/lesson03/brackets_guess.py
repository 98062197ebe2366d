from fangtyven.art import marks
from fangtyven.course._stage import OUTSIDE, at, long_street, numbered, stage
from fangtyven.tutor import Mistake, Phrase, Picture, Prediction, Run

STREET = long_street(14)


def guesses(run: Run) -> Picture:
    first, second = (at(x, 2, STREET) for x in run.value)
    caption = Phrase("brackets_guess.caption")
    signs = [numbered(STREET), marks.trail(["b2", first or "b2"]), marks.ring(second) if second else []]
    return stage(STREET, {"car": first}, signs, caption if first and second else OUTSIDE)


def code():
    x = 2
    die = 3
    print(x + 2 * die)
    print((x + 2) * die)


exercise = Prediction(
    number=1,
    result=("first", "second"),
    picture=guesses,
    code=code,
    solution=lambda: (8, 12),
    other_solutions=[lambda: (2 + 6, 4 * 3)],
    mistakes=[
        Mistake("left_to_right", lambda: (12, 12)),
        Mistake("skips_brackets", lambda: (8, 8)),
        Mistake("star_as_plus", lambda: (7, 7)),
        Mistake("swapped", lambda: (12, 8)),
    ],
)
