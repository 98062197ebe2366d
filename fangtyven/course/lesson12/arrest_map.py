from collections import Counter

from fangtyven.art.heat import heat
from fangtyven.course.lesson12 import town
from fangtyven.course.lesson12._trials import trials
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture
from fangtyven.tutor.known import matching


def first(games: int) -> list[dict[str, list[str]]]:
    """They begin with a game that counts, so that code which skips the first game fails."""
    played = trials(town, 40, thieves=2)
    start = next(n for n, row in enumerate(played) if "police" in row["winners"] and row["arrests"])
    rows = [*played[start:], *played[:start]][:games]
    return [{key: list(row[key]) for key in ("winners", "banks", "arrests")} for row in rows]


def decisive(games: int) -> dict[str, int]:
    won = (row for row in first(games) if "police" in row["winners"])
    return dict(Counter(square for row in won for square in row["arrests"]))


def solution(rows):
    counts = {}
    for row in rows:
        if "police" in row["winners"]:
            for square in row["arrests"]:
                if square not in counts:
                    counts[square] = 0
                counts[square] = counts[square] + 1
    return counts


def starter(rows):
    counts = {}
    for row in rows:
        for square in row["banks"]:
            if square not in counts:
                counts[square] = 0
            counts[square] = counts[square] + 1
    return counts


def another_way(rows):
    found = [square for row in rows if "police" in row["winners"] for square in row["arrests"]]
    return {square: found.count(square) for square in found}


exercise = Function(
    number=2,
    function="hot_spots",
    parameters=("rows",),
    use=lambda hot_spots, games: hot_spots(first(games)),
    cases=[{"games": games} for games in (40, 15, 5, 0)],
    expected=decisive,
    picture=lambda run: Picture(
        town, heat(run.value), Phrase("arrest_map.caption", games=run.given["games"])
    ),
    starter=starter,
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("all_games", Changed('"police" in row["winners"]', "True", of=another_way)),
        Mistake(
            "list_compared",
            Changed('"police" in row["winners"]', 'row["winners"] == "police"', of=another_way),
            when=matching(r'"winners"\] *== *"'),
        ),
        Mistake("still_robberies", Changed('"arrests"', '"banks"', of=another_way)),
    ],
)
