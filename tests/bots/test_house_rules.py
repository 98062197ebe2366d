"""The computer's players, the hint and a pupil's view under house rules."""

import hashlib
from random import Random

import pytest
from bots.small_towns import CRAMPED, RING, played, position, positions, town

import fangtyven as ft
from fangtyven import bots, engine
from fangtyven.bots.hard import nets
from fangtyven.bots.pupil import Bot
from fangtyven.bots.terms import terms_of
from fangtyven.bots.view import View
from fangtyven.model.house_rules import PUBLISHED, SHORT_GAME
from fangtyven.model.state import Thief

ODD_RULES = {
    "nothing at all": dict.fromkeys(("reward", "car_steps", "sentence", "haul", "fare"), lambda _: 0),
    "small change": {"haul": lambda loot: loot // 70, "fare": len, "reward": lambda loot: loot // 3},
    "dear tickets": {"fare": lambda ticket: 20_500, "car_steps": lambda die: die + 3},
    "one bank left": {"haul": lambda loot: max(0, loot - 3000), "sentence": lambda die: 6 - die},
    "millions": {"fare": lambda ticket: 10_000_000},
}
TWO_BANKS = town("#B#H#B#A#T# #.........# #####P#####", b3=9000, f3=2000)
PLAZA = town("H....... ........ ........ ........ ........ .......B ##P#####", h2=5000)


@pytest.mark.parametrize(("board", "digest"), [("village", "7fd5eb277bc7"), ("city", "66737c232b3e")])
def test_the_easy_bot_plays_the_games_of_the_first_release(board, digest):
    games = [
        played(board, "easy", "easy", seed, 3, rounds=30, rules=rules)
        for seed, rules in enumerate([SHORT_GAME, PUBLISHED])
    ]
    moves = " ".join(step.move for game in games for step in game.history)
    assert hashlib.sha256(moves.encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("name", ODD_RULES)
@pytest.mark.parametrize(("level", "limit"), [("easy", 12), ("hard", 12), ("hard", 25)])
def test_bots_and_hints_have_a_legal_move_under_any_rules(name, level, limit):
    game = ft.Game(CRAMPED, 3, 1, limit, 50, ft.HouseRules(**ODD_RULES[name]))
    for state in positions(game, level, level):
        hint = bots.hint(state)
        assert hint.move in game.legal_moves()
        assert hint.text("da") != hint.text("en")
    assert game.over


@pytest.mark.parametrize(("level", "limit"), [("easy", None), ("hard", None), ("hard", 15)])
@pytest.mark.parametrize(("haul", "fare"), [(8000, 0), (300, 150), (8000, 9500), (2500, 1500)])
def test_a_thief_left_in_peace_gets_abroad_with_money(level, limit, haul, fare):
    rules = ft.HouseRules(round_limit=limit, haul=lambda _: haul, fare=lambda _: fare)
    start = position(CRAMPED, "thief1", thief={"square": "d5"}, rules=rules)._replace(police=())
    game = ft.Game.from_position(start, seed=1)
    list(positions(game, level, level, rounds=100))
    assert game.scores()["thief1"] > 0


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_thief_passes_a_bank_that_gives_nothing(level):
    for haul, goal in (lambda loot: loot, "f3"), (lambda loot: loot * (loot > 2000), "b2"):
        rules = ft.HouseRules(round_limit=3, leftover_percent=50, haul=haul)
        state = position(TWO_BANKS, "thief1", 2, thief={"square": "e2"}, rules=rules)
        state = state._replace(police=(), round=3)
        moves = [ft.Game.from_position(state, seed).suggest(level) for seed in range(5)]
        assert any(move.square == "f3" for move in moves) == (goal == "f3")


def test_the_hint_and_the_view_give_the_haul():
    for rules, haul in (PUBLISHED, 10_000), (ft.HouseRules(haul=lambda loot: loot // 8), 1250):
        state = position(RING, "thief1", 1, thief={"square": "j4"}, rules=rules)
        assert f"You rob the bank and get {haul:,} kr" in bots.hint(state).text("en").replace(
            "\xa0", " "
        )
        assert View(state).loot("j5") == haul
    rules = ft.HouseRules(haul=lambda loot: loot * (loot > 2000))
    assert (
        View(position(TWO_BANKS, "thief1", thief={"square": "f2"}, rules=rules)).nearest_bank() == "b3"
    )


def test_the_hard_police_go_for_the_larger_reward():
    for rules, caught in (
        (PUBLISHED, "k4"),
        (ft.HouseRules(reward=lambda loot: 50_000 * (loot < 5000)), "g4"),
    ):
        state = position(
            RING, "police", 2, {"officer1": "i4"}, {"square": "k4", "money": 9000}, rules=rules
        )
        state = state._replace(thieves=(*state.thieves, Thief("thief2", "in town", "g4", money=1000)))
        assert bots.hint(state).move.square == caught


@pytest.mark.parametrize(("board", "square"), [(RING, "j4"), (PLAZA, "d4")], ids=["ring", "plaza"])
def test_the_hard_bot_knows_where_the_car_can_go(board, square):
    for steps in 2, 3, 0:  # one town, so that nothing remembered for other rules is used
        state = position(board, "police", 1, {"car": square}, {"square": board.squares("hideout")[0]})
        state = state._replace(rules=ft.HouseRules(car_steps=lambda die, steps=steps: steps))
        net = nets.spread(board, nets.police_net(terms_of(state), True, square, ""))
        streets = {s for s in board.squares("street") if net[nets.numbers(board)[s]]}
        assert streets == {move.square for move in engine.legal_moves(state) if move.kind == "drive"}


def test_a_rule_that_fails_is_not_the_fault_of_a_bot_that_looks():
    bot = Bot("def bot(view, moves):\n    return min(moves, key=view.danger)")
    for board, rule in (RING, lambda die: 6 // (6 - die)), (PLAZA, lambda die: 24):
        state = position(board, "thief1", 1, {"car": "d4"}, {"square": "f4"})
        state = state._replace(rules=ft.HouseRules(car_steps=rule))
        with pytest.raises(ft.HouseRuleError, match="car_steps"):
            bot.choose(state, engine.legal_moves(state), Random(1))


def test_a_bot_whose_own_house_rule_fails_is_at_fault():
    bot = Bot("import fangtyven as ft\ndef bot(view, moves):\n    ft.HouseRules(fare=int).fare('boat')")
    game = ft.Game("village", rules=ft.HouseRules(fare=len))
    assert bot.choose(game.state, game.legal_moves(), Random(1))[1].line == 3


@pytest.mark.parametrize(
    ("rule", "english", "danish"),
    [
        (lambda loot: loot / 0, "divides by 0", "dividerer med 0"),
        (lambda loot: lot, "Did you mean loot?", "Mente du loot?"),  # noqa: F821
        (lambda loot: loot + "kr", "as if it were a number", "tekst"),
    ],
)
def test_a_crash_in_a_rule_is_explained_with_its_line(rule, english, danish):
    with pytest.raises(ft.HouseRuleError) as caught:
        ft.HouseRules(reward=rule).reward(5000)
    assert english in caught.value.text("en")
    assert danish in caught.value.text("da")
    assert f"Line {rule.__code__.co_firstlineno}: (lambda loot" in caught.value.text("en")
