"""House rules that are functions: the engine follows them, and survives the ones that fail."""

import json
import pickle
import random

import pytest
from towns import DATA, TESTBY, ends, game_at, robber, town

import fangtyven as ft

ALL = {
    "reward": lambda loot: loot // 2,
    "car_steps": lambda die: die + 3,
    "sentence": lambda die: die // 2,
    "haul": lambda loot: loot * 1.1,
    "fare": lambda ticket: 500 * len(ticket),
}


def ruled(player="police", **pieces):
    functions = {name: pieces.pop(name) for name in ALL if name in pieces}
    return game_at(player, settings={"rules": ft.HouseRules(**functions)}, **pieces)


def play(game, *moves):
    return [game.play(move) for move in moves][-1]


def played_out(seed, rules):
    game, dice = ft.Game(TESTBY, 3, seed, round_limit=40, rules=rules), random.Random(seed)
    while not game.over:
        game.play(dice.choice(game.legal_moves()))
    return game


def test_the_reward_and_the_sentence():
    game = ruled(
        officer1="e2", thief1=robber("f2", 7000), reward=ALL["reward"], sentence=lambda die: die + 1
    )
    play(game, "roll 1", "walk officer1 f2", "roll 3")
    assert (game.scores()["police"], game.state.thief("thief1").sentence) == (3500, 4)


def test_a_sentence_of_no_turns_frees_at_once():
    game = ruled(officer1="e2", thief1=robber("f2"), sentence=ALL["sentence"])
    events = play(game, "roll 1", "walk officer1 f2", "roll 1")
    assert [event.rule for event in events] == ["7.1", "7.4"]
    assert (game.player, game.legal_moves(), game.square_of("thief1")) == ("thief1", ["roll"], "d5")


@pytest.mark.parametrize(
    ("steps", "squares"), [(0, set()), (1, {"c6", "e6"}), (3, {"b5", "b7", "f5", "f7", "g6"})]
)
def test_the_cars_steps(steps, squares):
    game = ruled(car_steps=lambda die: steps)
    game.play("roll 2")
    assert ends(game, "car") == squares
    assert game.why_not("drive f6 from e6").kind != "twice_the_die"


def test_a_haul_that_is_not_whole_thousands_can_all_be_carried():
    game = ruled("thief1", thief1="b3", haul=lambda loot: loot + 500)
    assert play(game, "roll 1", "walk thief1 c3")[1].amount == 2500
    game = ruled("thief1", thief1=robber("b6", 2500))
    play(game, "roll 1", "walk thief1 a6")
    assert game.legal_moves() == ["carry 0", "carry 1000", "carry 2000", "carry 2500"]


def test_the_fares():
    game = ruled("thief1", thief1=robber("h6", 2000), fare=ALL["fare"])
    play(game, "roll 1", "walk thief1 h5")
    assert game.legal_moves() == ["buy boat", "buy nothing"]
    assert game.why_not("buy train").amount == 2500
    game.play("buy boat")
    assert game.state.thief("thief1").money == 0


def test_the_published_numbers_as_functions_give_the_same_game():
    same = ft.HouseRules(
        car_steps=lambda die: 2 * die, sentence=lambda die: die, haul=lambda loot: loot
    )
    steps = [[step[1:] for step in played_out(1, rules).history] for rules in (same, None)]
    assert steps[0] == steps[1]


def test_the_two_limits_may_be_given_either_way():
    rules = ft.HouseRules(round_limit=5, leftover_percent=50)
    assert ft.Game("village", round_limit=5, leftover_percent=50).rules == rules
    assert ft.Game("village", round_limit=9, rules=rules).rules == ft.HouseRules(
        round_limit=9, leftover_percent=50
    )
    for wrong in {"round_limit": 0}, {"rules": {"round_limit": 5}}:
        with pytest.raises(ValueError, match=next(iter(wrong))):
            ft.Game("village", **wrong)
    with pytest.raises(ft.HouseRuleError, match="reward"):
        ft.HouseRules(reward=3000)


def endless(die):
    while True:
        try:  # noqa: SIM105
            die += 0
        except:  # noqa: E722
            pass


def recursive(die):
    return recursive(die)


BROKEN = {
    "crashes": lambda die: 1 / 0,
    "loops": endless,
    "recurs": recursive,
    "exits": lambda die: exit(),
    "asks": lambda die: input(),
    "takes nothing": lambda: 3,
    "only prints": lambda die: print(die),
    **{
        repr(answer)[:9]: lambda die, answer=answer: answer
        for answer in ("3", True, -1, 2.5, [3], float("nan"), float("inf"), 10**400)
    },
}


@pytest.mark.parametrize("how", BROKEN)
@pytest.mark.parametrize(
    ("name", "rule", "pieces", "moves"),
    [
        ("car_steps", "3.2", {}, ["roll"]),
        ("reward", "6.5", {"officer1": "e2", "thief1": robber("f2")}, ["roll 1", "walk officer1 f2"]),
        (
            "sentence",
            "7.1",
            {"officer1": "e2", "thief1": robber("f2")},
            ["roll 1", "walk officer1 f2", "roll"],
        ),
        ("haul", "5.1", {"player": "thief1", "thief1": "b3"}, ["roll 1", "walk thief1 c3"]),
        ("fare", "9.1", {"player": "thief1", "thief1": robber("h6")}, ["roll 1", "walk thief1 h5"]),
    ],
)
def test_a_rule_that_fails_is_named_and_the_game_is_unchanged(name, rule, pieces, moves, how):
    game = ruled(**pieces, **{name: BROKEN[how]})
    for move in moves[:-1]:
        game.play(move)
    before = game.state, list(game.history), game.legal_moves(), game._rolls
    with pytest.raises(ft.HouseRuleError) as caught:
        game.play(moves[-1])
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.rule == rule and all(name in error.text(lang) for lang in ("da", "en"))
    assert (game.state, game.history, game.legal_moves(), game._rolls) == before


def test_a_car_with_too_many_ways_is_refused():
    plaza = town("H" + "." * 14, *["." * 15] * 13, "#" + "." * 14, "P" + "." * 14)
    game = game_at(
        board=plaza, thieves=1, car="h8", settings={"rules": ft.HouseRules(car_steps=lambda die: 24)}
    )
    with pytest.raises(ft.HouseRuleError, match="24"):
        game.play("roll")


@pytest.mark.parametrize("seed", range(4))
def test_a_saved_game_replays_with_no_code_and_goes_on_with_its_rules(seed, tmp_path):
    def by_chance(loot):
        return random.randrange(9) * 1000

    functions = ALL | {"reward": by_chance}
    game = played_out(seed, ft.HouseRules(**functions))
    scores, last = game.scores(), game.history[-1].move
    game.undo()
    game.save(file := tmp_path / "game.json")
    assert "lambda" not in file.read_text(encoding="utf-8")

    replayed = ft.Game.load(file)
    assert [step[1:] for step in replayed.history] == [step[1:] for step in game.history]
    assert (replayed.legal_moves(), replayed.scores()) == (game.legal_moves(), game.scores())
    with pytest.raises(ft.HouseRuleError, match=r"rules=ft\.HouseRules"):
        replayed.play(last)
    replayed.save(file)

    again = ft.Game.load(file, rules=ft.HouseRules(**functions))
    again.play(last)
    assert again.over and again.scores() == scores


def test_other_rules_than_a_games_own_are_refused(tmp_path):
    played_out(1, ft.HouseRules(car_steps=ALL["car_steps"])).save(file := tmp_path / "game.json")
    with pytest.raises(ft.HouseRuleError, match="car_steps"):
        ft.Game.load(file, rules=ft.HouseRules(car_steps=lambda die: die))
    with pytest.raises(ft.HouseRuleError, match="haul"):
        ft.Game.load(file, rules=ft.HouseRules(car_steps=ALL["car_steps"], haul=ALL["haul"]))


@pytest.mark.parametrize(
    "rules",
    [[], {"teleport": []}, {"reward": "lambda loot: 1"}, {"reward": [[1, "2"]]}, {"reward": [[[], 2]]}],
)
def test_damaged_rules_in_a_file_are_refused(rules, tmp_path):
    record = json.loads((DATA / "formats" / "game-2.json").read_bytes())
    (file := tmp_path / "game.json").write_text(json.dumps(record | {"rules": rules}))
    with pytest.raises(ft.SaveError, match="rules"):
        ft.Game.load(file)
