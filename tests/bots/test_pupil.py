import pickle
import random
import re
from pathlib import Path
from random import Random

import pytest

from fangtyven import Game, bots
from fangtyven.bots.danger import danger
from fangtyven.bots.pupil import Bot, BotError
from fangtyven.bots.view import View

DOCS = Path(__file__).parents[2] / "docs" / "own-bot.md"


def decide(bot, seed=1):
    game = Game("village", seed=1)
    move, fault = bot.choose(game.state, game.legal_moves(), Random(seed))
    assert move in game.legal_moves()
    return move, fault


def positions(seed=1, steps=300):
    game, rng = Game("village", thieves=3, seed=seed), Random(seed)
    while not game.over and len(game.history) < steps:
        yield game
        game.play(bots.choose("easy", game.state, game.legal_moves(), rng))


@pytest.mark.parametrize(
    ("body", "kind", "words"),
    [
        ("return moves[99]", "crash", "too short"),
        ("return movs[0]", "crash", "Did you mean moves?"),
        ("return view.Danger()", "crash", "Did you mean .danger?"),
        ("return nearest_bank()", "crash", "Did you mean view.nearest_bank?"),
        ("return min([])", "crash", "empty"),
        ("return view.distance('z99')", "crash", "'z99' is not a square"),
        ("return view.nearest('bnak')", "crash", "Choose one of"),
        ("view.money = 99", "crash", "not change view.money"),
        ("if x return", "crash", "cannot read"),
        ("raise GeneratorExit", "crash", "GeneratorExit"),
        ("print(moves[0])", "answer", "no move back"),
        ("return moves", "answer", "several things"),
        ("return moves[0].square", "answer", "the whole move"),
        ("return 'roll 6'", "answer", "not in moves"),
        ("moves.append('pass'); return 'pass'", "answer", "not in moves"),
        ("while True: pass", "loop", "round and round"),
        ("while view.money < 9: view.towards(view.nearest_bank())", "loop", "round and round"),
        ("return bot(view, moves)", "recursion", "calling itself"),
        ("return input()", "input", "input()"),
        ("exit()", "exit", "exit()"),
    ],
)
def test_a_fault_gives_the_line_the_cause_and_the_position(body, kind, words, monkeypatch):
    monkeypatch.setattr("fangtyven.bots.pupil.SECONDS", 60)  # a busy computer must not decide
    move, fault = decide(Bot(f"def bot(view, moves):\n    x = 1\n    {body}\n"))
    fault = pickle.loads(pickle.dumps(fault))
    assert (fault.kind, fault.line, fault.code, fault.stand_in) == (kind, 3, body, move)
    assert words in fault.text("en")
    assert "Linje 3" in fault.text("da")
    assert fault.state == Game("village").state


@pytest.mark.parametrize("source", ["", "x = 1", "def bot(view): pass", "\0", "#" * 200_000], ids=len)
def test_source_with_no_bot_in_it_is_a_fault(source):
    assert decide(Bot(source))[1].kind == "crash"


def test_what_is_no_bot_is_refused():
    with pytest.raises(BotError):
        Bot(None)


def test_a_function_has_its_faults_placed_in_its_own_file():
    def bot(view, moves):
        if view.phase == "start":
            return 7
        return moves[0]

    fault = decide(Bot(bot))[1]
    assert (fault.line, fault.code) == (bot.__code__.co_firstlineno + 2, "return 7")


def test_source_as_windows_saves_it_and_a_move_as_typed():
    bot = Bot("\ufeffdef min_bot(view, moves):\r\n\tprint('æ')\r\n\treturn moves[1].upper() + ' '\r\n")
    assert decide(bot) == (Game("village").legal_moves()[1], None)
    assert bot.printed == "æ\n"


def test_random_is_seeded_and_put_back():
    from random import choice

    before = random.getstate()
    runs = [[decide(Bot(lambda _, moves: choice(moves)), n)[0] for n in range(20)] for _ in range(2)]
    assert runs[0] == runs[1]
    assert len(set(runs[0])) > 1
    assert random.getstate() == before


def test_others_who_draw_from_random_meanwhile_change_nothing():
    from random import choice

    def by_module(view, moves):
        __import__("sys").modules["random"].seed()  # as another thread's draws would
        return random.choice([choice(moves), choice(moves)])

    source = """
import sys, random as chance
from random import choice
def bot(view, moves):
    sys.modules["random"].seed()
    return chance.choice([choice(moves), choice(moves)])
"""
    runs = [[decide(bot, n) for n in range(20)] for bot in map(Bot, [by_module, source] * 2)]
    assert runs[0] == runs[1] == runs[2] == runs[3]
    assert not any(fault for _, fault in runs[0])


def test_a_bot_remembers_within_a_game_only():
    calls = []

    def bot(view, moves):
        calls.append(1)
        return moves[len(calls) - 1]

    starts, player = Game("village").legal_moves(), Bot(bot)
    assert [decide(player)[0], decide(player)[0], decide(player.fresh())[0]] == [*starts[:2], starts[0]]
    assert decide(pickle.loads(pickle.dumps(player)))[0] == starts[0]
    assert calls == []


def test_every_question_has_an_answer_in_every_position():
    public = [name for name in dir(View) if not name.startswith("_")]
    assert set(public) == set(re.findall(r"view\.(\w+)", DOCS.read_text(encoding="utf-8")))
    for game in positions():
        view, moves = View(game.state), game.legal_moves()
        assert all(getattr(view, name) is not None for name in public)
        goals = view.nearest_bank(), view.nearest_exit(), view.nearest_thief(), view.nearest_police()
        assert {view.easy_move(), *map(view.towards, goals)} <= set(moves)
        for move in moves[:3]:
            assert view.distance(move, view.nearest_hideout(move)) >= 0 <= view.danger(move) <= 1


def test_the_view_agrees_with_the_game():
    arrests = 0
    for game in positions():
        view = View(game.state)
        for move in game.legal_moves() if view.me == "police" and view.phase == "move" else []:
            caught = [event.who for event in game.play(move) if event.kind == "to_station"]
            game.undo()
            assert sorted(view.arrests(move)) == caught
            arrests += len(caught)
        if view.me != "police" and view.round == 5:
            exact = danger(game.state, view.me)
            assert all(view.danger(square) == float(chance) for square, chance in exact.items())
    assert arrests


def test_distances_in_the_test_town():
    game = Game(Path(__file__).parents[1] / "data" / "testby.toml", thieves=1)
    view = View(game.state)
    (door,) = view.neighbours(game.board.station)
    assert view.distance("car", "officer1") == view.distance(door.upper(), game.board.station) == 1
    assert view.distance("a1", door) == 999
