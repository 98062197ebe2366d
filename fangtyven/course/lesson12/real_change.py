from fangtyven.simulation.rates import Rate, difference
from fangtyven.tutor import Changed, Function, Mistake, table


def verdict(before: int, after: int, games: int) -> str:
    """What `Results.compare` would say. The cases are ones where the simpler formula agrees."""
    _, low, high = difference(Rate(before, games), Rate(after, games))
    return "more" if low > 0 else "less" if high < 0 else "unsure"


def solution():
    def margin(wins, games):
        share = wins / games
        return 2 * (share * (1 - share) / games) ** 0.5

    def compare(before, after, games):
        change = (after - before) / games
        a = margin(before, games)
        b = margin(after, games)
        limit = (a ** 2 + b ** 2) ** 0.5  # fmt: skip
        if change > limit:
            return "more"
        if change < -limit:
            return "less"
        return "unsure"


exercise = Function(
    number=6,
    difficulty=3,
    function="compare",
    cases=table(
        "before, after, games",
        [
            (40, 70, 100),
            (50, 55, 100),
            (500, 560, 1000),
            (60, 43, 100),
            (50, 38, 100),
            (30, 30, 60),
            (200, 100, 400),
            (10, 22, 100),
            (5000, 5050, 10000),
            (30, 22, 100),
        ],
    ),
    expected=verdict,
    solution=solution,
    other_solutions=[Changed("(a ** 2 + b ** 2) ** 0.5", "abs(complex(a, b))")],
    mistakes=[
        Mistake("margins_added", Changed("(a ** 2 + b ** 2) ** 0.5", "a + b")),
        Mistake("one_margin", Changed("(a ** 2 + b ** 2) ** 0.5", "a")),
        Mistake("no_margin", Changed("(a ** 2 + b ** 2) ** 0.5", "0")),
    ],
)
