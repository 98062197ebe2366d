from collections import Counter
from collections.abc import Iterable

from fangtyven.art.heat import heat
from fangtyven.course.lesson12._trials import trials
from fangtyven.model.board import WITH_LOOT, Board
from fangtyven.model.errors import UserError
from fangtyven.scenes.reading import read_town
from fangtyven.simulation.rates import Rate
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Problem, Run, Script

GAMES = 100
FAIR = range(40, 61)  # police wins


def built(rows: Iterable[str]) -> Board:
    return read_town("\n".join(rows) + "\n")


def police_wins(board: Board) -> Rate:
    return Rate(sum("police" in row["winners"] for row in trials(board, GAMES)), GAMES)


def judge(run: Run) -> Problem | str | None:
    try:
        board = built(run.value)
    except UserError as error:
        return Problem("not_a_town", cause=error.text(run.lang))
    if not board.squares(*WITH_LOOT):
        return "no_bank"
    won = police_wins(board).hits
    if won in FAIR:
        return None
    return Problem("thief_favoured" if won < FAIR.start else "police_favoured", won=won)


def picture(run: Run) -> Picture:
    board = built(run.value)
    arrests = Counter(square for row in trials(board, GAMES) for square in row["arrests"])
    rate = police_wins(board).text(run.lang)
    return Picture(board, heat(arrests), Phrase("fair_town.caption", rate=rate))


def solution():
    streets = [
        "#H###B#####",
        "#.........#",
        "#.###.###.#",
        "#.........#",
        "#.###.###.#",
        "#.........P",
        "###########",
    ]
    return streets


def police_favoured():
    streets = [
        "#H#########",
        "#.........#",
        "#.###.###.#",
        "#.........#",
        "#.###.###.#",
        "#.........P",
        "#B#########",
    ]
    return streets


exercise = Script(
    number=3,
    difficulty=2,
    result="streets",
    judge=judge,
    picture=picture,
    starter=Changed('"#H###B#####"', '"#H#######B#"'),
    solution=solution,
    other_solutions=[Changed('"#H###B#####"', '"#H##B######"')],
    mistakes=[
        Mistake("thief_favoured", Changed('"#H###B#####"', '"#HB########"')),
        Mistake("police_favoured", police_favoured),
        Mistake("not_a_town", Changed('"#H###B#####"', '"#H###B######"')),
        Mistake("no_bank", Changed('"#H###B#####"', '"#H#########"')),
    ],
)
