"""The widgets, pressed as a pupil presses them, with no browser."""

import asyncio
import json
import os

import ipywidgets as widgets
import pressing
import pytest
from pressing import click

import fangtyven as ft
from fangtyven.art import marks
from fangtyven.launch import kit
from fangtyven.model.errors import UserError
from fangtyven.scenes import building
from fangtyven.scenes.screens import stepper
from fangtyven.text import rulebook

STREET = "P.......H"


def text(screen):
    assert screen.failure is None
    return pressing.texts(screen)


def press(screen, label, which=0):
    [button for button in pressing.buttons(screen) if button.description.startswith(label)][
        which
    ].click()
    assert screen.failure is None


def drawn(screen, mark):
    return all(shape in screen.board.shapes for shape in mark)


def test_guess_then_step_then_the_next_example():
    screen = ft.rule("6.5", "en")
    assert "bundles" not in text(screen)
    press(screen, "2,000")
    assert "Not quite. The answer is: 3,000" in text(screen) and "3 bundles" in text(screen)
    assert "Published rule" in text(screen) and "Our ruling" in text(screen)
    assert screen.board.shapes != ft.rule("6.5", "en").board.shapes  # it shows what happened
    press(screen, "1")
    press(screen, "3,000")
    assert "Right!" in text(screen)
    press(screen, "Show it")
    for _ in range(20):
        press(screen, "Step forward")
    assert "takes thief 1 to the police station" in text(screen)
    press(screen, "Step back")
    assert "takes thief 1" not in text(screen)
    screen.stepper.slider.value = screen.stepper.slider.max
    press(screen, "One more guess")
    assert "exactly 10,000" in text(screen) and "Right!" not in text(screen)


def test_squares_are_guessed_by_click_or_by_typing():
    screen = ft.rule("2.1", "en")
    press(screen, "Check")
    assert "First click the squares" in text(screen) and not screen.done
    for square in "a1", "f1", "g1", "g1":
        click(screen, square)
    assert screen.guessing.typed.value == "a1 f1"
    press(screen, "Check")
    assert "f1 is too near" in text(screen) and "You missed c3, e3 and g1" in text(screen)
    assert drawn(screen, marks.cross("f1"))
    press(screen, "1")
    screen.guessing.typed.value = "G1, a1 c3;e3"
    press(screen, "Check")
    assert "Right!" in text(screen)
    press(screen, "1")
    screen.guessing.typed.value = "g1 a1 c3 e3 z99"
    press(screen, "Check")
    assert "no square z99" in text(screen)


def test_breaking_the_rule_says_why_and_marks_the_square():
    screen = ft.rule("4.2", "en")
    press(screen, "2")
    press(screen, "Yes")
    press(screen, "Try it")
    press(screen, "4")
    click(screen, "g1")
    assert "You are wanted, so you cannot pass officer 1 on e1" in text(screen)
    assert drawn(screen, marks.cross("e1"))
    click(screen, "a3")
    assert screen.trying.game.square_of("thief1") == "a3" and not drawn(screen, marks.cross("e1"))
    press(screen, "Undo")
    assert screen.trying.game.square_of("thief1") == "c1"


def test_rules_can_be_broken_without_a_mouse():
    screen = ft.rule("9.1", "en")
    press(screen, "2")
    press(screen, "Yes")
    press(screen, "Try it")
    press(screen, "2", which=1)
    screen.trying.cheat_list.value = "Thief 1 wants to walk to b1."
    press(screen, "Try")
    assert "You need a train ticket" in text(screen)
    screen.trying.controls.now.list.value = "d3: the travel agency"
    press(screen, "OK")
    screen.trying.cheat_list.value = "Thief 1 wants to buy a plane ticket."
    press(screen, "Try")
    assert "does not carry that much" in text(screen)


def test_play_runs_to_the_end_and_stops_when_the_tab_is_left(monkeypatch):
    for name in "COUNTING_SECONDS", "READING_SECONDS", "SECONDS_A_LETTER":
        monkeypatch.setattr(stepper, name, 0)

    async def watch():
        screen = ft.rule("3.2", "en")
        click(screen, "b1")
        press(screen, "Check")
        press(screen, "Show it")
        press(screen, "Play")
        press(screen, "See the answer")
        for _ in range(50):
            await asyncio.sleep(0)
        assert screen.stepper.at == (1, 0)
        press(screen, "Show it")
        press(screen, "Play")
        for _ in range(50):
            await asyncio.sleep(0)
        assert screen.stepper.at_the_end and screen.stepper.play_button.description == "Play"

    asyncio.run(watch())


def test_closing_leaves_no_widget_behind():
    ft.rule("1.1").close()  # the first canvas makes a manager, which all share
    before = set(widgets.widget._instances)
    screen = ft.scene(STREET, {"thief1": "d1"}, dice=2, cases=[{}, {"dice": 3}])
    click(screen, "b1")
    for label in "Tjek", "Vis det", "Prøv selv", "Se svaret", "Et gæt mere":
        press(screen, label)
    screen.widget.close()
    assert set(widgets.widget._instances) == before


def test_examples_may_have_towns_of_their_own():
    screen = ft.scene(
        STREET, {"thief1": "d1"}, dice=1, cases=[{}, {"town": "P....H", "pieces": {"thief1": "d1"}}]
    )
    press(screen, "2")
    click(screen, "c1")
    assert screen.board.board.width == 6 and screen.guessing.picked == {"c1"}


def test_a_teachers_words_stay_text():
    screen = ft.scene(STREET, {"thief1": "d1"}, dice=2, title="<i>A</i>", text={"en": "<i>B</i>"})
    assert "<i>A</i>" in text(screen) and "<i>B</i>" in text(screen)


def test_a_puzzle_is_failed_undone_and_solved():
    screen = ft.puzzle("6b", "en")
    press(screen, "Officer 2")
    click(screen, "g3")
    assert "used all your dice" in text(screen)
    press(screen, "Hint")
    assert "cannot be done from here" in text(screen)
    press(screen, "Undo")
    press(screen, "Hint")
    assert "drive to d1" in text(screen)
    click(screen, "d1")
    assert "You did it" in text(screen)


def test_a_long_turn_is_told_without_losing_the_arrests():
    screen = ft.rule("9.3", "en")
    for label, which in ("3", 0), ("Yes", 0), ("Try it", 0), ("3", 1):
        press(screen, label, which)
    assert "Two thieves are waiting" in text(screen)
    click(screen, "e3")
    assert text(screen).count("sends a telegram") == 2
    assert "Two thieves are waiting" not in text(screen)


def recorded_game():
    settings, *steps, _ = map(json.loads, (kit.root() / "tests/data/games/game1.jsonl").open())
    game = ft.Game(kit.root() / "tests/data/testby.toml", thieves=settings["thieves"])
    for step in steps:
        game.play(step["move"])
    return game


def test_a_replay_jumps_to_each_robbery_and_round_again():
    game = recorded_game()
    game.names = {"thief1": "<Bo>"}
    robberies = [event for step in game.history for event in step.events if event.kind == "robbery"]
    screen = ft.replay(game, "en")
    seen = []
    for _ in range(len(robberies) + 1):
        press(screen, "Robbery")
        seen.append(screen.stepper.frame.says[0])
    assert len(robberies) > 2 and seen == [*robberies, robberies[0]]
    assert "<Bo>" in text(screen)  # as a tag, it would not show
    press(screen, "Arrest")
    assert screen.stepper.frame.says[0].rule in ("6.2", "6.3", "6.4", "9.3")
    screen.stepper.slider.value = len(game.history)
    assert screen.stepper.frame.state == game.state and screen.stepper.at_the_end


def test_a_replay_tells_every_event_and_ends_each_move_in_the_real_position():
    game = recorded_game()
    recording = ft.replay(game).recording
    afters = [*(step.before for step in game.history[1:]), game.state]
    for number, (step, after) in enumerate(zip(game.history, afters, strict=True), start=1):
        told = [said for frame in recording[number] for said in frame.says]
        assert [said for said in told if said in step.events] == list(step.events)
        assert recording[number][-1].state == after


def test_a_replay_finds_saved_games(work_folder):
    assert "the computer played" in text(example := ft.replay(lang="en"))
    assert all(example.highlights.values())
    (work_folder / "saved").mkdir()
    (work_folder / "saved" / "progress.json").write_text("{}")
    game = ft.Game("village", thieves=1)
    assert len(ft.replay(game).recording) == 1
    game.play(game.legal_moves()[0])
    game.save(work_folder / "saved" / "friday.json")
    os.utime(work_folder / "saved" / "friday.json", (1, 1))
    for source in None, "friday", "friday.json", work_folder / "saved" / "friday.json":
        assert ft.replay(source).recording.steps == tuple(game.history)
    for source in "monday.json", "progress", 7:
        with pytest.raises(UserError):
            ft.replay(source)


@pytest.mark.slow
@pytest.mark.parametrize("number", rulebook.NUMBERS)
def test_every_scene_is_walked_through_by_its_buttons(number):
    screen = ft.rule(number, "da")
    for case in screen.cases:
        question = case.question
        if question.options:
            screen.guessing.buttons[question.options.index(question.answer)].click()
        else:
            screen.guessing.typed.value = " ".join(question.answer)
            press(screen, "Tjek")
        assert "Rigtigt!" in text(screen)
        press(screen, "Vis det")
        for frame in case.frames[1:]:
            screen.stepper.next_button.click()
            assert screen.stepper.frame is frame
        press(screen, "Prøv selv" if case is screen.cases[-1] else "Et gæt mere")
    assert screen.mode == "try" and screen.trying.choosing
    screen.close()


@pytest.mark.slow
@pytest.mark.parametrize("name", building.stored("puzzles"))
def test_every_puzzle_is_solved_by_clicks(name):
    screen = ft.puzzle(name, "da")
    while not screen.verdict:
        move, choosing = screen.puzzle.good_move(screen.spot), screen.hand.choosing
        if not move.square:
            screen.hand.controls.on_move(move)
            continue
        choosing.pick(move.piece or choosing.piece)
        click(screen, move.square)
        if screen.hand.choosing is choosing:
            click(screen, next(ahead for ahead, way in choosing.headings().items() if way == move))
    assert "Du klarede det" in text(screen)
    screen.close()
