from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, stage, xy
from fangtyven.tutor import Mistake, Phrase, Picture, Problem, Run, Script

PIECES = {"bank": "thief1", "boat": "thief2", "station": "officer1"}
RIGHT = {
    "bank": max(TOWN.loot, key=TOWN.loot.__getitem__),
    "boat": TOWN.squares("boat")[0],
    "station": TOWN.station,
}


def typed(run: Run) -> dict[str, str]:
    """As in the game, capitals and spaces make no difference."""
    return {
        name: "".join(str(text).lower().split()) for name, text in zip(RIGHT, run.value, strict=True)
    }


def judge(run: Run) -> Problem | None:
    for name, square in typed(run).items():
        x, y = xy(RIGHT[name])
        causes = {RIGHT[name][::-1]: "number_first", at(x, TOWN.height + 1 - y): "from_the_top"}
        if name == "bank":
            causes |= dict.fromkeys(TOWN.squares("bank"), "poorer_bank")
        if square != RIGHT[name]:
            other = "other_square" if square in TOWN.places else "no_square"
            return Problem(causes.get(square, other), name=name, square=square[:20])
    return None


def placed(run: Run) -> Picture:
    squares = {name: square for name, square in typed(run).items() if square in TOWN.places}
    crosses = [marks.cross(square) for name, square in squares.items() if square != RIGHT[name]]
    caption = Phrase("find_places.caption")
    return stage(TOWN, {PIECES[name]: square for name, square in squares.items()}, crosses, caption)


def another_way():
    station = "D4"
    boat = "M7"
    bank = "D 7"
    return bank, boat, station


exercise = Script(
    number=2,
    result=tuple(RIGHT),
    expected=lambda: tuple(RIGHT.values()),
    judge=judge,
    picture=placed,
    starter=lambda: ("b2", "f2", "j2"),
    solution=lambda: ("d7", "m7", "d4"),
    other_solutions=[another_way],
    mistakes=[
        Mistake("number_first", lambda: ("7d", "7m", "4d")),
        Mistake("from_the_top", lambda: ("d3", "m3", "d6")),
        Mistake("poorer_bank", lambda: ("k9", "m7", "d4")),
        Mistake("other_square", lambda: ("d7", "l7", "d4")),
        Mistake("no_square", lambda: ("10000", "m7", "d4")),
        Mistake("unknown_name", "bank = d7\nboat = m7\nstation = d4"),
    ],
)
