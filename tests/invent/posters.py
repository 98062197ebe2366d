"""The fullest poster of each layout."""

from dataclasses import replace

import fangtyven as ft
from fangtyven.invent.experiment import written_down
from fangtyven.storage.inventions import MOST_LETTERS, PARTS, Games, Invention, Measurement

MOST = 10_000_000
NAME = ("Wilhelmine Møllemand " * 3)[:60]


def fullest():
    functions = dict.fromkeys(("reward", "haul", "fare"), lambda _: MOST)
    every = ft.HouseRules(round_limit=99, leftover_percent=50, car_steps=abs, sentence=abs, **functions)
    usual = Games([10, 11] * 100, "PT" * 100)
    close = Measurement(
        "Lilleby", 2, 999_999, usual, Games([11, 10] * 99 + [20, 20], "TP" * 95 + "P" * 10)
    )
    causes = {"endless": [*PARTS], "no_escape": [*PARTS[1:]], "police_never": [*PARTS[:-1]]}
    ruined = replace(close, mine=Games([100] * 200, "-" * 200), causes=causes, haul=1, fare=MOST)
    title, comment = (("Mormors WC-regel " * 20)[: MOST_LETTERS[part]] for part in ("title", "comment"))
    code = "\n".join(["x" * 200] * 14)
    for rules, written, measured in [
        (ft.HouseRules(haul=functions["haul"]), "a\nb\nc", close),
        (ft.HouseRules(**functions), code, ruined),
        (ft.HouseRules(haul=functions["haul"], sentence=abs), code, ruined),
        (every, code, ruined),
    ]:
        rule, guess = replace(written_down(rules), code=written), {"length": "less", "police": "more"}
        yield Invention(rule, guess, "", 100, measured, title, comment)
