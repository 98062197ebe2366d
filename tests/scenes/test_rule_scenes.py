"""Every rule has a scene, and the scene shows that rule at work in the real engine."""

import tomllib
from itertools import pairwise

import pytest

from fangtyven import engine
from fangtyven.engine import movement
from fangtyven.rules import arrest, jail, police, robbery, thieves, trams, walking
from fangtyven.scenes import SceneError, building, source
from fangtyven.scenes.building import cases_of
from fangtyven.scenes.notes import Note
from fangtyven.text import rulebook, words

# These only permit something, so the engine has no event or refusal for them.
SHOWN_BY_A_NOTE = {"3.1": "only_one", "3.5": "passes", "4.1": "passes", "8.5": "sheltered"}


def test_the_scenes_are_exactly_the_rules():
    files = sorted(building.DATA.glob("[0-9]*.toml"))
    numbers = [number for file in files for number in tomllib.loads(file.read_text(encoding="utf-8"))]
    assert tuple(numbers) == rulebook.NUMBERS
    assert len(numbers) == 49


@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_a_scene_shows_its_own_rule_and_a_near_miss(number):
    cases = cases_of(number)
    own = [said for case in cases for said in case.sentences if said.rule == number]
    if number in SHOWN_BY_A_NOTE:
        assert SHOWN_BY_A_NOTE[number] in [said.kind for said in own]
    else:
        assert any(not isinstance(said, Note) for said in own)
    assert len({case.question.answer for case in cases}) > 1

    for case, arguments in zip(cases, building.arguments_for(number)["cases"], strict=True):
        question = case.question
        assert "expect" in arguments
        assert set(case.text) == set(words.LANGUAGES)
        assert question.kind == "squares" or (question.answer in question.options and question.why)
        labels = map(question.label, (*question.options, question.answer))
        for said in *case.sentences, *question.prompt, *labels:
            assert all(said.text(lang) for lang in words.LANGUAGES)


@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_the_code_shown_is_the_engines_own(number):
    excerpts = source.excerpts(number)
    assert excerpts
    for file, code in excerpts:
        text = (building.DATA.parents[2] / file).read_text(encoding="utf-8")
        assert number in code
        assert all(line.strip() in text for line in code.splitlines())


def test_the_code_comes_with_its_constants():
    assert source.excerpts("7.3")[0].code.startswith("BREAK_OUT = 6")


def test_an_arrest_goes_one_small_thing_at_a_time():
    frames = cases_of("6.5")[0].frames
    pictures = [
        (f.state.square_of("officer1"), f.state.thief("thief1").money, f.state.rewards) for f in frames
    ]
    assert list(zip([[said.kind for said in f.says] for f in frames], pictures, strict=True)) == [
        ([], ("b1", 12000, 0)),
        (["roll"], ("b1", 12000, 0)),
        (["count"], ("c1", 12000, 0)),
        (["walk"], ("d1", 12000, 0)),
        (["caught"], ("d1", 12000, 0)),
        (["hand_over"], ("d1", 0, 0)),
        (["bundles"], ("d1", 0, 0)),
        (["reward"], ("d1", 0, 3000)),
        (["to_station"], ("b4", 0, 3000)),
    ]
    assert frames[6].says[0].facts["sums"] == [5000, 5000, 2000]


@pytest.mark.parametrize(
    ("number", "case", "walked", "crossed"),
    [
        ("4.2", 1, "c1 d1", "e1"),  # stopped by the officer, not at the destination
        ("2.1", 1, "d1 e1 f1", "f1"),  # a step is left over
        ("2.3", 0, "e1 e2 f2 f1", "e1"),
        ("5.4", 1, "e2 f2 f1", "f1"),
        ("3.3", 0, "d4", "c4"),
    ],
)
def test_a_refused_move_is_walked_as_far_as_it_goes(number, case, walked, crossed):
    frame = next(frame for frame in cases_of(number)[case].frames if frame.cross)
    assert (" ".join(frame.route), frame.cross) == (walked, crossed)


def nobody_passes(state, *_):
    return {state.square_of(piece): walking.TAKEN for piece in state.pieces}


def police_move_again(state, log):
    return state._replace(phase="move")


@pytest.mark.parametrize(
    ("number", "module", "name", "broken"),
    [
        ("3.1", engine.turns, "after_police", police_move_again),
        ("3.2", police, "car_steps", lambda die: die),
        ("3.5", police, "in_the_way", nobody_passes),
        ("4.1", thieves, "in_the_way", nobody_passes),
        ("4.2", thieves, "in_the_way", lambda state, thief: {}),
        ("5.6", robbery, "enter_hideout", lambda state, thief, log: state),
        ("6.5", arrest, "reward", lambda loot: loot // 5000 * 1000),
        ("6.7", arrest, "LAST_ARREST", 5),
        ("7.3", jail, "BREAK_OUT", 5),
        ("8.5", trams, "shelters", lambda board, square: False),
    ],
)
def test_a_scene_fails_when_its_rule_is_broken(monkeypatch, number, module, name, broken):
    monkeypatch.setattr(module, name, broken)
    with pytest.raises(SceneError):
        cases_of(number)
    movement.arrivals.cache_clear()


def test_a_data_file_may_hold_its_own_words(tmp_path, monkeypatch):
    cases = '["4.1"]\ncases = [{text.da = "Min", text.en = "Mine"}, {}, {text = "3"}]'
    (tmp_path / "04.toml").write_text(cases)
    monkeypatch.setattr(building, "DATA", tmp_path)
    own, kits, third = (case["text"] for case in building.stored.__wrapped__("04")["4.1"]["cases"])
    assert (own, third) == ({"da": "Min", "en": "Mine"}, "3")
    assert kits["en"] == "The same street, but a smaller roll."


PASSING = ("passes", "strolls_past", "rides_past", "no_robbery", "through")


@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_only_a_square_that_the_piece_goes_on_from_is_said_to_be_passed(number):
    for case in cases_of(number):
        for frame, following in pairwise(case.frames):
            for said in [
                said for said in frame.says if isinstance(said, Note) and said.kind in PASSING
            ]:
                assert following.route[:-1] == frame.route
                piece, square = said.facts.get("who"), frame.route[-1]
                if piece:  # else it is the tram, which passes anything
                    assert square not in movement.ground_of(frame.state, piece).no_passing
                    assert square not in movement.in_the_way(frame.state, piece)


def test_the_officer_who_is_said_to_run_through_the_telegraph_office_does():
    (through,) = [said for said in cases_of("9.3")[1].sentences if said.kind == "through"]
    assert through.facts["place"] == "telegraph"


@pytest.mark.parametrize(
    ("number", "example", "kinds"),
    [
        ("8.5", 2, ["surrounded", "reward", "to_station"]),
        ("9.4", 2, ["telegram", "ticket_lost", "to_station"]),
        ("10.4", 3, ["caught", "thief_out", "score"]),
    ],
)
def test_a_long_explanation_is_cut_to_three_sentences_that_keep_the_cause(number, example, kinds):
    assert [said.kind for said in cases_of(number)[example - 1].question.why] == kinds
