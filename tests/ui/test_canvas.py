"""The board, as far as it goes without a browser: what it sends, and which taps it takes."""

import json
import re
from itertools import pairwise
from math import hypot
from pathlib import Path

import pytest
from pressing import tap

import fangtyven as ft
from fangtyven import engine
from fangtyven.art import die, effects, figures, pieces
from fangtyven.art.shapes import centre
from fangtyven.engine import movement
from fangtyven.model.board import EXITS
from fangtyven.model.events import Event
from fangtyven.model.moves import read_move
from fangtyven.model.state import SEATS
from fangtyven.scenes import building, frames
from fangtyven.scenes.cases import build_cases
from fangtyven.text import rulebook, words
from fangtyven.ui.canvas import BoardCanvas
from fangtyven.ui.choosing import Choosing

ROLLING = ("roll", "jail", "sentence")
SOUNDS = (Path(ft.__file__).parent / "extension/scripts/board/sounds.js").read_text(encoding="utf-8")


@pytest.fixture
def board():
    heard, films = [], []
    board = BoardCanvas(ft.Board.load("city"), heard.append, lambda: heard.append("die"))
    board.heard, board.films, board.canvas.send = heard, films, films.append
    yield board
    board.close()


def started(*moves):
    game = ft.Game("city", thieves=1, seed=1)
    for move in "start c11", *moves:
        game.play(move)
    return game


def test_a_tap_counts_only_for_the_decision_that_was_showing(board):
    game = ft.Game("city", thieves=2)
    board.show(game.state)
    first = board.canvas.notes["decision"]
    board.show(game.state, on_top=pieces.ALARM)  # a hint or a refusal is no new decision
    tap(board, centre("c11"), first)
    game.play("start c11")
    board.show(game.state)
    tap(board, centre("c11"), first)
    assert board.heard == ["c11"]


def test_the_die_can_be_tapped_only_while_it_is_offered(board):
    state = started().state
    for roll in True, False:
        board.show(state, roll=roll)
        tap(board, die.spot(state).at)
    assert board.heard[0] == "die" and board.board.places[board.heard[1]] == "houses"


@pytest.mark.parametrize("name", ["village", "city"])
def test_the_die_never_takes_a_tap_from_a_street_or_a_building(name):
    town = ft.Board.load(name)
    open_squares = [square for square, place in town.places.items() if place != "houses"]
    for spot in {die.spot_near(town, square) for square in open_squares}:
        assert not any(spot.covers(centre(square)) for square in open_squares)


def test_each_lit_square_has_its_route(board):
    game = started("roll 3")
    choosing = Choosing(game)
    board.show(game.state, choosing.marks())
    ways = board.canvas.notes["ways"]
    assert {way[-1] for way in ways} == set(map(centre, choosing.squares()))
    assert {(way[0], len(way)) for way in ways} == {(centre(game.square_of("car")), 7)}


def test_a_piece_walks_its_route_and_speed_hurries_it(board):
    game = started("roll 4")
    before, move = game.state, game.legal_moves()[-1]
    events = game.play(move)
    seconds = board.play(before, events, game.state)
    assert board.play(before, events, game.state, speed=4) == seconds / 4
    poses = board.films[0]["actors"][-1][1]
    assert [tuple(pose[1:3]) for pose in poses[::2]] == list(
        map(centre, movement.route_of(before, move))
    )


def scene_cases():
    for number in rulebook.NUMBERS:
        arguments = building.arguments_for(number)
        yield from build_cases(arguments, arguments.pop("cases"), number)


def test_every_rule_makes_films_whole_and_frame_by_frame():
    films, seen = [], set()
    for case in scene_cases():
        for before, move, _ in case.turns:
            if move in engine.legal_moves(before) or (move.kind == "roll" and before.phase in ROLLING):
                after, events = engine.apply(before, move)
                films.append(effects.film_of(before, events, after, {}))
                seen |= {event.kind for event in events}
        for one, other in pairwise(case.frames):
            events = [said for said in other.says if isinstance(said, Event)]
            films.append(effects.film_of(one.state, events, other.state, {}, stepwise=True))
    assert seen >= {*effects.EFFECTS, *effects.travel.EVENTS}
    for film in films:
        sent = film.cut([], 1)
        assert "null" not in json.dumps(sent, allow_nan=False)  # the site drops None
        assert all(one[0] <= other[0] for _, poses in sent["actors"] for one, other in pairwise(poses))
    heard = {name for film in films for _, name in film.sounds} | set(EXITS)
    assert heard == set(re.findall(r'^  "?([a-z ]+)"?: ', SOUNDS, re.MULTILINE))


def test_the_car_keeps_its_size_all_through_a_drive_and_an_arrest():
    state = started("roll 1", "drive m9 from l9").state
    state = state.with_thief(state.thief("thief1")._replace(square="n6", wanted=True))
    before, move = state.with_turn("police", "move", 2), read_move("drive n6 from n7")
    after, events = engine.apply(before, move)
    film = effects.film_of(before, events, after, {})
    looks = [actor.shapes for actor in film.stood]
    looks += [pieces.piece(frame.state, "car") for frame in frames.played(before, move)]
    outlines = [shape.points for look in looks for shape in look if hasattr(shape, "points")]
    assert after.square_of("car") == after.board.station
    assert max(hypot(*point) for outline in outlines for point in outline) < 0.75


def test_every_figure_has_a_name_and_no_two_thieves_look_alike():
    worn = [*figures.choices("thief1"), *figures.choices("police")]
    assert list(words.catalog("figure")) == worn
    outlines = {str([shape[:2] for shape in pieces.token(name)[:-1]]) for name in SEATS}
    assert len(outlines) == len(SEATS)


def test_a_figure_is_worn_on_the_board(board):
    board.figures = {"police": "owl"}
    board.show(state := started().state)
    assert board.shapes == pieces.pieces(state, {"police": "owl"}) != pieces.pieces(state)


def test_only_a_board_that_follows_a_square_zooms(board):
    board.show(state := started().state)
    assert board.canvas.notes["zoom"] == []
    board.followed = "c11"
    board.show(state)
    assert board.canvas.notes["zoom"] and board.canvas.notes["follow"] == centre("c11")
