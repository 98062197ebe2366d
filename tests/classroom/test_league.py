import pytest

from fangtyven.classroom import ClassroomError, league
from fangtyven.launch import cli
from fangtyven.storage.answers import Answer
from fangtyven.tutor import library
from fangtyven.tutor.exercise import code_in
from tests.classroom.hand_ins import FIRST_MOVE, failed, folder_of, hand_in, passed


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    bots = {
        "Anna": Answer("broken(", "failed", passed_source=FIRST_MOVE),
        "Bo": failed("def bot(view, moves):\n    while True: pass"),
        "Cy": passed("hard"),
        "Di": Answer("def bot(view, moves): ..."),
    }
    files = {f"{name}.json": hand_in(name, my_bot=answer) for name, answer in bots.items()}
    monkeypatch.chdir(folder_of(tmp_path, files | {"empty.json": b""}))

    def run(*options):
        status = cli.main(["tournament", ".", "--games", "1", "--lang", "en", *options])
        return status, "".join(capsys.readouterr())

    return run


@pytest.mark.slow
def test_faulty_bots_play_on_and_are_named(run, tmp_path):
    status, said = run()
    assert status == 0
    assert "With no bot: Di" in said and "empty.json" in said and "no sandbox" in said
    faulty = [line.partition(":")[0] for line in said.splitlines() if line[:3] in ("Ann", "Bo:", "Cy:")]
    assert sorted(faulty) == ["Bo", "Cy"]
    assert (tmp_path / "tournament.html").read_text(encoding="utf-8").count('scope="row"') == 3


def test_bots_can_be_left_out_and_a_lone_one_meets_the_computer(run):
    status, said = run("--without", "bo", "--without", "CY")
    assert status == 0
    assert "Computer: easy" in said and "Bo" not in said
    assert run("--without", "Nobody")[0] == 1


def test_the_lessons_own_bot_plays_without_a_fault():
    source = code_in(library.load(league.EXERCISE).solution, "en")
    result = league.play({"Anna": source}, "en", ["random"], games=2)
    assert len(result.rows) == 4 and not result.faults


@pytest.mark.parametrize(("count", "key"), [(0, "no_bots"), (101, "too_many")])
def test_too_few_or_too_many(count, key):
    with pytest.raises(ClassroomError) as caught:
        league.play({str(n): FIRST_MOVE for n in range(count)}, "en")
    assert caught.value.key == f"class_league.{key}"
