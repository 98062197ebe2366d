"""What must hold in every game. Hypothesis picks the town, the settings and the seed."""

import random
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st
from towns import TESTBY, town

import fangtyven as ft
from fangtyven.engine import movement
from fangtyven.rules.escape import FARES
from fangtyven.text.words import LANGUAGES

CRAMPED = town(
    "PBA#", "...T", "GH.H", extra='[loot]\nb3=7000\n[[tram]]\nname="x"\nroute=["a2","c2"]\nstops=["c2"]'
)


@st.composite
def games(draw, most_steps=400):
    """A game some way in. Moves into buildings are favoured, since most rules need one."""
    game = ft.Game(
        draw(st.sampled_from([TESTBY, CRAMPED, "village", "city"])),
        thieves=draw(st.integers(1, 5)),
        seed=draw(st.integers(0, 10**6)),
        round_limit=draw(st.none() | st.integers(1, 40)),
        leftover_percent=draw(st.integers(0, 100)),
    )
    rng = random.Random(game.seed)
    for _ in range(rng.randrange(most_steps)):
        if game.over:
            break
        moves = game.legal_moves()
        assert moves, "a game that is not over always has a move"
        indoors = [move for move in moves if game.board.places.get(move.square, "street") != "street"]
        game.play(rng.choice(indoors if indoors and rng.random() < 0.7 else moves))
    return game


@given(games())
def test_money_adds_up(game):
    events = [event for step in game.history for event in step.events]
    stolen = sum(game.board.loot[e.square] for e in events if e.rule == "5.1")
    seized = [e.amount for e in events if e.kind == "hand_over"]
    held = sum(t.money + t.paid + sum(dict(t.hidden).values()) for t in game.state.thieves)
    assert stolen == held + sum(seized)
    assert game.scores()["police"] == sum(1000 * len(range(0, loot, 5000)) for loot in seized)


@given(games())
def test_a_game_has_moves_until_it_is_over(game):
    assert bool(game.legal_moves()) != game.over
    assert (game.player is None) == game.over == bool(game.winners())
    assert len(set(game.legal_moves())) == len(game.legal_moves())


@given(games())
def test_undo_goes_back_through_every_position_and_the_dice_repeat(game):
    steps, end = list(game.history), game.state
    for step in reversed(steps):
        game.undo()
        assert game.state == step.before
    for step in steps:
        game.play("roll" if step.move.kind == "roll" else step.move)
    assert (game.state, game.history) == (end, steps)


@given(games())
def test_a_saved_game_goes_on_with_the_same_dice(tmp_path, game):
    game.save(tmp_path / "game.json")
    loaded = ft.Game.load(tmp_path / "game.json")
    for _ in range(10):
        assert (loaded.state, loaded.history) == (game.state, game.history)
        if not game.over:
            move = game.legal_moves()[-1]
            assert loaded.play(move) == game.play(move)


def candidates(game):
    yield from [
        "roll",
        "wait",
        "pass",
        "dance",
        "",
        "buy nothing",
        *(f"buy {ticket}" for ticket in FARES),
    ]
    yield from (f"carry {amount}" for amount in (-1000, 0, 500, 1000, 7000, 10**9))
    for square in [*game.board.places, "z99"]:
        yield from (f"start {square}", f"drive {square}")
        yield from (f"drive {square} from {side}" for side in game.board.neighbours.get(square, ["a1"]))
        for piece in {game.player or "thief1", "thief5", "officer2", "car"} - {"police"}:
            yield from (f"walk {piece} {square}", f"ride {piece} {square}")


@settings(max_examples=25)
@given(games(most_steps=150))
def test_why_not_is_none_for_exactly_the_legal_moves(game):
    legal, before, sentences = game.legal_moves(), game.state, {}
    for move in [*legal, *candidates(game)]:
        refusal = game.why_not(move)
        assert (refusal is None) == (move in legal), move
        if refusal:
            sentences[refusal.kind] = move, refusal
    for move, refusal in sentences.values():
        assert all(refusal.text(lang)[-1] in ".!" for lang in LANGUAGES)
        try:
            game.play(move)
        except ft.IllegalMove as error:
            assert error.rule == refusal.rule
        assert game.state == before


@given(games())
def test_every_piece_has_a_real_route(game):
    for before, move, _ in game.history:
        if move.piece:
            route = movement.route_of(before, move)
            assert (route[0], route[-1]) == (before.square_of(move.piece), move.square)
            assert all(b in game.board.neighbours[a] for a, b in pairwise(route))
            if move.kind != "ride" and game.board.places[move.square] != "hideout":
                assert len(set(route)) - 1 == before.die * (2 if move.kind == "drive" else 1)
