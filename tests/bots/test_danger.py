from fractions import Fraction

import pytest
from bots.small_towns import CRAMPED, RING, position, positions

import fangtyven as ft
from fangtyven import engine
from fangtyven.bots.danger import danger
from fangtyven.model.board import EXITS
from fangtyven.model.moves import PASS, WAIT, read_move
from fangtyven.model.state import Ride


def by_brute_force(state, name, square):
    """Put the thief there, let the other thieves stand still, and play every police move."""
    status = "waiting" if state.board.places[square] in EXITS else "in town"
    thief = state.thief(name)._replace(status=status, square=square, wanted=True, guard="", sentence=0)
    state = state.with_thief(thief)
    state, _ = engine.apply(state, PASS)
    while state.player not in ("police", ""):
        state, _ = engine.apply(state, WAIT if state.phase == "jail" else PASS)
    if state.phase == "over":
        return 0

    def catches(position):
        moves = [move for move in engine.legal_moves(position) if move != "roll"]
        return any(
            engine.apply(position, move)[0].thief(name).arrests > thief.arrests for move in moves
        )

    if catches(state):
        return 1
    rolled = [engine.apply(state, read_move(f"roll {die}"))[0] for die in range(1, 7)]
    return Fraction(sum(map(catches, rolled)), 6)


@pytest.mark.parametrize(
    ("board", "seed", "rounds", "every"),
    [*((CRAMPED, seed, 12, 2) for seed in range(6)), ("village", 2, 15, 12)],
)
def test_danger_is_what_playing_every_police_move_gives(board, seed, rounds, every):
    game = ft.Game(board, 1 + seed % 3, seed, round_limit=rounds)
    states = [
        state
        for state in positions(game, "random", "random")
        if state.player != "police" and state.phase in ("move", "jail")
    ]
    assert states
    for state in states[::-every]:
        found = danger(state, state.player)
        assert found == {square: by_brute_force(state, state.player, square) for square in found}


@pytest.mark.parametrize(
    "changes",
    [
        {"car_steps": lambda die: die + 3},
        {"car_steps": lambda die: die - 1, "sentence": lambda die: die // 4},
        {"car_steps": lambda die: 0},
    ],
)
@pytest.mark.parametrize(("board", "every"), [(CRAMPED, 2), (RING, 3), ("village", 15)])
def test_danger_follows_the_house_rules(changes, board, every):
    game = ft.Game(board, 2, 1, 12, rules=ft.HouseRules(**changes))
    states = [
        s for s in positions(game, "random", "random") if s.player != "police" and s.phase == "move"
    ]
    differs = False
    for state in states[::-every]:
        published = danger(state._replace(rules=ft.HouseRules(round_limit=12)), state.player)
        found = danger(state, state.player)
        assert found == {square: by_brute_force(state, state.player, square) for square in found}
        differs |= found != published
    assert differs


def sixths(state):
    return {square: chance * 6 for square, chance in danger(state, "thief1").items()}


def test_an_officer_in_a_street_catches_with_one_roll_and_with_two_at_a_single_door():
    found = sixths(position(RING, "thief1", 1, {"car": "c2", "officer1": "m4"}, {"square": "d5"}))
    assert found["o4"] == 1
    assert found["k4"] == 2  # the car gets there too, with a 6
    assert found["l4"] == 2  # and from there it would surround a thief beside the officer
    assert found["j5"] == 2  # a 3 blocks the door, and a 4 goes in
    assert found["n5"] == 1  # a 4 reaches the telegraph office
    assert found["d5"] == 0
    assert {"m4", "p3", "d1", "a1"}.isdisjoint(found)


def test_the_car_threatens_only_what_is_ahead_of_it():
    state = position(RING, "thief1", 1, {"car": "j4"}, {"square": "d5"}, car_from="i4")
    assert (sixths(state)["l4"], sixths(state)["h4"]) == (1, 0)
    state = state._replace(car_from="k4")
    assert (sixths(state)["l4"], sixths(state)["h4"]) == (0, 1)


def test_a_tram_ride_needs_no_luck():
    ride = Ride("officer1", CRAMPED.stops["b4"])
    state = position(CRAMPED, "thief1", 1, {"officer1": "b4"}, {"square": "d5"}, rides=(ride,))
    assert [sixths(state)[square] for square in ("c4", "d4", "e4", "f4")] == [6] * 4


def test_in_the_last_round_only_an_exit_is_dangerous():
    state = position(
        RING,
        "thief1",
        1,
        {"officer1": "m4"},
        {"square": "d5"},
        round=3,
        rules=ft.HouseRules(round_limit=3),
    )
    assert {square for square, rolls in sixths(state).items() if rolls} == {"n5"}


def test_danger_can_be_asked_for_any_thief_at_any_time():
    game = ft.Game(CRAMPED, 3, seed=3, round_limit=8)
    for state in positions(game, "easy", "easy"):
        assert all(0 <= chance <= 1 for chance in danger(state, "thief2").values())
    assert set(danger(game.state, "thief1").values()) == {0}
