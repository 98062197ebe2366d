"""A pupil's work on its way to the class, and back on another computer."""

import random
import shutil
from itertools import count

import disks
import pytest
from class_driver import Refused, answer

from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.pupils import sorted_out
from fangtyven.editor.drawer import Sheet
from fangtyven.engine.game import Game
from fangtyven.launch import kernel
from fangtyven.live import limits
from fangtyven.live.parts.work import Work
from fangtyven.match.shelf import Autosave, saved_games
from fangtyven.storage import pieces, progress, pupils
from fangtyven.storage.answers import Step
from fangtyven.storage.boardfile import towns_folder
from fangtyven.storage.satchel import Satchel
from fangtyven.tutor import cells, check
from tests.live.computers import Computer
from tests.tutor.at_the_desk import FORMATS, RIGHT, WRONG, run, take_a_break

ALL_SENT = {"busy": False, "unsent": False, "trouble": ""}


@pytest.fixture
def computer(served, tmp_path):
    numbers = count()
    return lambda: Computer(served, tmp_path / f"computer{next(numbers)}")


@pytest.fixture
def laptop(computer):
    return computer().join("Anna")


def work_of(served, pupil=1):
    return served.inside(lambda room: room.part(Work).hand_in(pupil))


def pieces_of(served, pupil=1, kind=""):
    texts = served.inside(lambda room: room.part(Work).texts(pupil))
    return [piece for piece in texts if piece.startswith(kind)]


def attempt(source, exercise="reward"):
    step = progress.placed(Step(source, "failed", "wrong"), exercise, progress.desk().sitting)
    progress.add(progress.desk().worker, exercise, [step])


def play(moves, choice=0):
    """On in the latest game, or in a new one."""
    file = next(iter(saved_games()), None)
    game = Game.load(file) if file else Game("village", thieves=1, seed=1)
    for _ in range(moves):
        game.play(game.legal_moves()[choice])
    if moves < 0:
        game.undo()
    Autosave("Spil", file).save(game)


def games_on(computer):
    with computer.here():
        return sorted([str(step.move) for step in Game.load(file).history] for file in saved_games())


def test_the_name_at_the_door_is_the_pupil_at_the_desk(laptop):
    with laptop.here():
        assert [pupil.name for pupil in pupils.everyone()] == ["Anna"]
        assert kernel.standing().items() >= {"name": "Anna", "sure": True, "seat": laptop.key}.items()


def test_an_answer_and_its_feedback_reach_the_class(served, laptop):
    for source in WRONG, RIGHT:
        with laptop.working():
            run(source)
        assert work_of(served).answers["reward"].source == source
        said = served.inside(lambda room: room.part(Work).feedback(1, "reward"))
        assert said == check("reward", source, "en").message
    with laptop.working():
        attempt("x = 1")
    assert served.inside(lambda room: room.part(Work).feedback(1, "reward")) == ""
    assert laptop.sync == ALL_SENT


def test_everything_comes_back_on_another_computer_also_in_the_cells(laptop, computer):
    tablet = computer().come_back(laptop)
    with tablet.here():
        stamp = cells.stamp(progress.desk())
    with laptop.working():
        run(RIGHT)
        progress.note_scene("4a", right=True)
        play(5)
        Sheet("Havnen").finish(town := Game("village").board.text)
    with tablet.settle().here():
        assert {"reward", "4a"} <= {*kernel.standing()["done"]}
        assert [file.read_text(encoding="utf-8") for file in towns_folder().glob("*.toml")] == [town]
        assert cells.stamp(progress.desk()) != stamp
        notebook = cells.Notebook({"a": "%%exercise reward\n"}, stamp)
        assert notebook.turn_to(progress.current(), "en") == {"a": f"%%exercise reward\n{RIGHT}"}
    assert games_on(tablet) == games_on(laptop) != []


def test_a_lost_reply_and_a_restart_count_nothing_twice(served, laptop):
    with laptop.here():
        attempt("one")
        play(3)
    while laptop.wait():
        pass
    while laptop.requests:
        laptop.pass_on(lose_reply=True)
    laptop.go_offline()
    with laptop.working():
        attempt("two")
        play(2)
    assert laptop.sync["unsent"]
    served.restart()
    laptop.go_online().pause()
    assert work_of(served).answers["reward"].mistakes == {"wrong": 2}
    assert len(pieces_of(served, kind="game")) == len(games_on(laptop)) == 1
    assert laptop.sync == ALL_SENT


def test_a_new_python_sends_only_what_the_class_lacks(laptop):
    with laptop.working():
        attempt("sent")
        play(1)
    laptop.wake()
    with laptop.here():
        attempt("not sent", "bags")
    laptop.sent.clear()
    laptop.go_online()
    assert [each for each in laptop.sent if each[1]] == [("work.put", "answer/bags")]


def test_two_computers_at_once_agree_and_then_fall_silent(served, laptop, computer):
    both, dice = [laptop, computer().come_back(laptop)], random.Random(1)
    for number in range(70):  # more than a history holds
        with (one := dice.choice(both)).here():
            attempt(f"x = {number}")
            progress.note_scene(f"5.3/{number % 9}", right=True)
        if dice.random() < 0.4:
            one.wait(), one.hear()
            for _ in one.requests[: dice.randrange(3)]:
                one.pass_on()
    for one in both * 2:
        one.settle().sent.clear()
    kept = work_of(served)
    for one in both:
        with one.settle().here():
            assert progress.current().answers() == kept.answers
            assert progress.current().scenes() == kept.scenes
        assert one.sent == []
    assert kept.answers["reward"].source == "x = 69" and kept.answers["reward"].attempts <= 70


def test_a_game_follows_the_pupil_also_backwards(laptop, computer):
    tablet = computer().come_back(laptop)
    for one, other, moves in (laptop, tablet, 6), (tablet, laptop, 3), (laptop, tablet, -1):
        before = games_on(other)
        with one.working():
            play(moves)
        assert before != games_on(other.settle()) == games_on(one) and len(games_on(one)) == 1


def test_a_game_that_is_played_on_in_two_places_becomes_two(laptop, computer):
    with laptop.working():
        play(2)
    tablet = computer().come_back(laptop)
    tablet.go_offline()
    with laptop.working():
        play(4)
    with tablet.working():
        play(3, choice=-1)
    each = sorted(games_on(laptop) + games_on(tablet))
    assert games_on(tablet.go_online()) == games_on(laptop.settle()) == each


def test_work_on_its_way_does_not_go_to_the_next_pupil(served, laptop):
    anna = laptop.caller
    with laptop.here():
        attempt("Anna's")
    laptop.wait()
    assert laptop.requests
    laptop.join("Bo")
    with laptop.working():
        attempt("Bo's", "bags")
    assert [*work_of(served, 2).answers] == ["bags"] and not work_of(served, 1).answers
    laptop.take(served.again(anna))
    assert [*work_of(served, 1).answers] == ["reward"]


def test_the_line_carries_only_its_own_pupil_whoever_sits_at_the_desk(served, laptop, computer):
    with laptop.working():
        play(2)
    annas = games_on(laptop)
    with laptop.working():
        progress.switch_to("Bo")
        attempt("Bo's")
        play(2)
    with laptop.working():
        progress.switch_to("Anna")
        take_a_break()
        progress.arrive()
        attempt("somebody's")
        play(2)
    assert not work_of(served).answers and games_on(computer().come_back(laptop)) == annas


def test_a_game_that_arrives_is_not_taken_for_the_one_at_the_desk(served, laptop, computer):
    anna, tablet = laptop.caller, computer().come_back(laptop)
    bo = laptop.join("Bo").caller
    with tablet.working():
        play(2)
    laptop.take(served.again(anna))  # as in a tab that has not heard of Bo
    assert games_on(laptop)
    laptop.take(served.again(bo))
    assert not pieces_of(served, 2, "game")


def test_a_namesake_gets_nothing_but_work_from_before_the_class_comes_along(served, computer):
    with (laptop := computer()).here():
        progress.switch_to("anna")
        attempt("from before")
    laptop.join("Anna").join("Anna")
    assert [*work_of(served, 1).answers] == ["reward"] and not work_of(served, 2).answers
    with laptop.here():
        assert sorted(pupils.labels().values()) == ["Anna", "Anna (2)"]


def test_a_removed_pupils_work_is_sent_again_only_if_they_join_again(served, laptop):
    with laptop.working():
        attempt("mine")
    gone = laptop.key
    laptop.go_offline()
    served.teacher().ask("roll.remove", pupil=1)
    laptop.join("Bo", instead=gone).join("Anna").join("Anna", instead=gone)
    assert [[*work_of(served, pupil).answers] for pupil in (2, 3, 4)] == [[], [], ["reward"]]


def test_a_merge_gives_both_computers_all_the_work_and_the_name(served, laptop, computer):
    tablet = computer().join("Ana")
    for one, exercise in (laptop, "reward"), (tablet, "bags"):
        with one.working():
            attempt("x", exercise)
    served.teacher().ask("roll.merge", pupil=2, into=1)
    for one in tablet.go_online(), laptop.settle():
        with one.here():
            assert [(each.name, [*each.answers()]) for each in pupils.everyone()] == [
                ("Anna", ["bags", "reward"])
            ]


def test_own_and_exported_files_make_one_row_whoever_has_renamed(served, laptop, tmp_path):
    (pile := tmp_path / "pile").mkdir()

    def hand_in(name):
        with laptop.working():
            attempt(name)
            (pile / f"{name}.json").write_text(progress.current().work().text(), encoding="utf-8")

    hand_in("first")
    served.teacher().ask("roll.rename", pupil=1, name="Anna B")
    laptop.go_online()
    hand_in("second")
    with laptop.working():
        assert progress.current().name == "Anna B"
        progress.rename(progress.current(), "Annie")
    hand_in("third")
    (pile / "export.json").write_text(work_of(served).text(), encoding="utf-8")
    assert [row.work.answers["reward"].attempts for row in sorted_out(Pile(pile))[0]] == [3]


def test_a_copy_that_is_opened_at_a_new_address_sends_what_was_unsent(served, laptop, computer):
    laptop.go_offline()
    with laptop.working():
        attempt("unsent")
    moved = computer().come_back(laptop)
    shutil.copytree(laptop.folder, moved.folder, dirs_exist_ok=True)
    with moved.working():
        moved.member.take_seat()
        assert len(pupils.everyone()) == 1
    assert work_of(served).answers["reward"].source == "unsent"


def test_a_full_disk_in_the_class_is_told_and_tried_again_after_a_pause(served, laptop):
    served.inside(lambda room: room.store.read("PRAGMA max_page_count = 1"))
    laptop.sent.clear()
    with laptop.working():
        attempt("x" * 20_000)
    assert "cannot store" in laptop.sync["trouble"] and len(laptop.sent) == 1
    served.inside(lambda room: room.store.read("PRAGMA max_page_count = 100000"))
    assert laptop.pause().sync == ALL_SENT and work_of(served).answers


def test_a_full_disk_here_is_told_and_the_work_comes_when_there_is_room(laptop, computer):
    tablet = computer().come_back(laptop)
    with laptop.working():
        play(2)
    with disks.refusing():
        assert tablet.settle().sync["trouble"]
    assert games_on(tablet.pause()) == games_on(laptop)


def test_too_much_at_once_is_sent_after_a_pause(served, laptop):
    served.server.messages.clear()
    served.server.messages.rate = limits.Rate(3, 0)
    with laptop.here():
        for number in range(20):
            attempt("x", f"exercise{number}")
    laptop.wait()
    while laptop.requests:
        laptop.pass_on()
    assert len(work_of(served).answers) == 3 and laptop.sync["unsent"]
    served.server.messages.rate = limits.MESSAGES
    served.server.messages.clear()
    assert laptop.pause().sync == ALL_SENT and len(work_of(served).answers) == 20


def test_what_is_too_large_or_too_many_keeps_nothing_else_out(served, laptop, monkeypatch):
    monkeypatch.setattr(limits, "PIECES", 2)
    with laptop.working():
        for seed in range(3):
            Autosave("Spil").save(Game("village", seed=seed))
        attempt("æ" * (limits.MESSAGE // 4), "bags")
    with laptop.working():
        attempt("x")
    assert [*work_of(served).answers] == ["reward"] and len(pieces_of(served, kind="game")) == 2
    laptop.sent.clear()
    assert not laptop.pause().sent and laptop.sync["unsent"] and laptop.sync["trouble"]


def test_leaving_removes_the_pupil_once_the_class_has_even_what_was_only_typed(served, computer):
    with (laptop := computer().join("Bo")).working():
        Autosave("Bo's").save(Game("village", seed=2))
    with laptop.join("Anna").working():
        Autosave("Anna's").save(Game("village", seed=3))
        stamp = cells.stamp(progress.desk())
        (laptop.folder / "saved/fangtyven-Anna.json").write_text(progress.current().work().text())
    notebooks = {"6": {"cells": {"a": "%%exercise reward\ntyped"}, "stamp": stamp, "lang": "en"}}
    laptop.go_offline()
    laptop.tell("leave", notebooks)
    assert laptop.told["left"] is None and len(games_on(laptop)) == 2
    laptop.go_online().tell("leave", notebooks)
    assert "typed" not in laptop.settle().told["left"]["6"]["a"]
    assert work_of(served, 2).answers["reward"].has("typed")
    left = [file for file in laptop.folder.rglob("*") if file.is_file()]
    assert not any("Anna" in f"{file.name}{file.read_text(encoding='utf-8')}" for file in left)
    assert len(games_on(laptop)) == 1


@pytest.mark.parametrize(
    ("piece", "record"),
    [
        ("answer/../x", answer(("x", "failed"))),
        ("game/../../x", {"text": "x", "saves": {"a": 1}}),
        ("game/" + "0" * 16, {"text": "x", "saves": {"a": "many"}}),
        ("feedback/reward", {"text": 1}),
        ("card", {"ids": [1]}),
    ],
)
def test_a_piece_that_cannot_be_read_is_refused(served, piece, record):
    with pytest.raises(Refused, match="damaged"):
        served.join("Anna").ask("work.put", piece=piece, record=record)


def test_a_game_cannot_choose_where_it_lands(laptop):
    record = {"name": "../../x", "text": "{}", "saves": {"a": 1}}
    laptop.caller.ask("work.put", piece=pieces.GAME + "0" * 16, record=record)
    assert [*laptop.settle().folder.rglob("x.json")] == [laptop.folder / "saved/games/x.json"]


def test_a_satchel_of_version_1_is_read(served, computer):
    shutil.copytree(FORMATS / "satchel-1", (laptop := computer()).folder / "saved" / "progress")
    with laptop.here():
        key = Satchel(pupils.everyone()[0]).seat
    laptop.take(served.join("Anna"), key=key)
    assert served.inside(lambda room: room.part(Work).feedback(1, "reward"))
    assert [len(moves) for moves in games_on(computer().come_back(laptop))] == [2]
