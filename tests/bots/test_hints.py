import re

import pytest
from bots.small_towns import CRAMPED, RING, position, positions

import fangtyven as ft
from fangtyven import bots
from fangtyven.bots.danger import danger
from fangtyven.bots.hints import Remark
from fangtyven.text import words

FAR_OFF = {"car": "c2"}
HIDDEN = {"square": "d5", "hidden": (("d5", 10_000),)}


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (
            position(RING, "thief1", 2, FAR_OFF, {"square": "i4"}),
            "walk thief1 j5",
            "You rob the bank and get 10,000\N{NO-BREAK SPACE}kr.",
        ),
        (
            position(RING, "thief1", 5, FAR_OFF, {"square": "f4", "money": 1000, "wanted": True}),
            "walk thief1 j5",
            "You rob the bank",
        ),
        (
            position(RING, "thief1", 0, FAR_OFF, {**HIDDEN, "ticket": "train"}, phase="carry"),
            "carry 10000",
            "You need the money to get abroad. From there, head for the train on n5.",
        ),
        (
            position(RING, "thief1", 0, FAR_OFF, {"square": "j1", "money": 10_000}, phase="buy"),
            "buy train",
            "Buy a train ticket.",
        ),
        (
            position(RING, "police", 3, {"officer1": "f4"}, {"square": "i4", "wanted": True}),
            "walk officer1 i4",
            "Move officer 1 to i4. You catch thief 1!",
        ),
        (
            position(RING, "police", 4, {"officer1": "f4"}, {"square": "j5", "wanted": True}),
            "walk officer1 j4",
            "You block the last door",
        ),
        (
            position(RING, "police", 4, {"officer1": "m4"}, {"square": "n5", "status": "waiting"}),
            "walk officer1 p3",
            "You send a telegram",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_hint_gives_the_move_and_its_reason(state, move, reason):
    hint = bots.hint(state)
    assert hint.move == move
    assert reason in hint.text("en")


@pytest.mark.parametrize(
    ("sentence", "arrests", "move", "reason"),
    [
        (5, 1, "roll", "missing 5 turns"),
        (1, 1, "wait", "soon be free"),
        (5, 3, "wait", "out of the game"),
    ],
)
def test_a_hint_in_jail(sentence, arrests, move, reason):
    thief = {"status": "in jail", "square": "d1", "sentence": sentence, "arrests": arrests}
    hint = bots.hint(position(RING, "thief1", thief=thief, phase="jail"))
    assert (hint.move, reason in hint.text("en")) == (move, True)


def test_a_name_is_used_as_it_was_typed():
    state = position(RING, "police", 3, {"officer1": "f4"}, {"square": "i4", "wanted": True})
    assert bots.hint(state).text("da", {"thief1": "bo {x}"}).endswith("Så fanger du bo {x}!")


def test_hints_follow_the_hard_bot_and_quote_the_exact_danger():
    phases, chances = set(), set()
    for seed in range(6):
        game = ft.Game(CRAMPED, 2, seed)
        for state in positions(game, "easy", "easy", rounds=15):
            hint = bots.hint(state)
            phases.add(state.phase)
            assert state.phase == "start" or hint.move == game.suggest("hard")
            for remark in hint.remarks:
                if remark.kind in ("danger", "dodge"):
                    square = remark.square or hint.move.square
                    assert danger(state, state.player)[square] * 6 == remark.amount
                    chances.add(remark.amount)
    assert phases >= {"start", "roll", "move", "buy", "sentence", "jail"}
    assert len(chances) > 2


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_every_remark_is_a_whole_sentence(lang):
    for kind in words.catalog("hint"):
        text = Remark(kind, "a1", "train", "thief1", 3).text(lang, None)
        assert re.fullmatch(r"[A-ZÆØÅ][^{}]+[.!]", text)
