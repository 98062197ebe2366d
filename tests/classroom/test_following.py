"""The teacher's screens follow the files, and run only what the teacher has let run."""

import asyncio
import shutil
from pathlib import Path

import pytest
from disks import CAUSES, refusing
from pressing import press, texts

from fangtyven.classroom import following, inbox, league, teacher
from fangtyven.storage.handin import HandIn
from tests.classroom.hand_ins import FIRST_MOVE, folder_of, hand_in, passed, zipped

START = "Run the bots and play"
STORED_TICKS = Path(__file__).parent.parent / "data" / "formats" / "ticks-1.json"


@pytest.fixture(autouse=True)
def runs(monkeypatch):
    """The bots of each tournament that was played. No screen may have failed in the end."""
    runs = []

    def play(sources, *settings, real=league.play):
        runs.append(sources)
        return real(sources, *settings, games=1)

    monkeypatch.setattr(league, "play", play)
    yield runs
    for screen in list(following.OPEN):
        screen.close()
        following.OPEN.remove(screen)
        assert screen.failure is None


def code(mark):
    return f"{FIRST_MOVE}  # {mark}"


def bot(name, mark=None, minute=1):
    return f"{name}.json", hand_in(name, my_bot=passed(code(mark or name), minute, attempts=minute))


def upload(*files):
    screen = teacher.overview(lang="en")
    screen.guarded(screen.take)(list(files))
    return screen


def remove(overview):
    press(overview, "Remove the hand-ins")
    press(overview, "Yes, delete")


def tournament():
    return teacher.tournament(lang="en")


def ticks(screen):
    return {tick.description: tick.value for tick in screen.entrants.children}


def tick(screen, name, on):
    next(tick for tick in screen.entrants.children if tick.description == name).value = on


@pytest.mark.parametrize(
    "later",
    [[], [bot("Anna", "another Anna's", 5)], [bot("Anna", minute=5)], [bot("Anne", "Anna", 5)]],
    ids=["read again", "a namesake", "handed in again", "renamed"],
)
def test_a_doubted_bot_stays_unticked(runs, later):
    upload(bot("Anna"), bot("Bo"))
    screen = tournament()
    tick(screen, "Anna", False)
    upload(*later)
    press(screen, "Read the files again")
    for each in screen, tournament():
        assert [name for name, on in ticks(each).items() if on] == ["Bo"]
    press(screen, START)
    assert runs == [{"Bo": code("Bo")}]


@pytest.mark.parametrize("first_ids", [("a",), ()], ids=["with an id", "from version 1"])
def test_a_doubt_follows_the_pupil_to_a_new_name_and_new_code(first_ids):
    def work(name, mark, ids, former=()):
        answers = {"my_bot": passed(code(mark))}
        return f"{name}.json", HandIn(name, answers, ids=ids, former_names=former).text().encode()

    upload(work("Ana", 1, first_ids))
    tick(tournament(), "Ana", False)
    for screen in list(following.OPEN):
        screen.close()
    inbox.clear()
    upload(work("Anna", 2, ("a",), ("Ana",)), work("Ana", 3, ("b",)))
    assert ticks(tournament()) == {"Anna": False, "Ana": bool(first_ids)}


def test_a_doubt_outlasts_the_files_until_it_is_taken_back(work_folder):
    overview = upload(first := bot("Anna"))
    screen = tournament()
    remove(overview)
    upload(("again.json", first[1]))
    tick(screen, "Anna", False)
    remove(overview)
    upload(first)
    assert ticks(tournament()) == {"Anna": False}
    tick(screen, "Anna", True)
    assert ticks(tournament()) == {"Anna": True}
    assert "anna" not in (work_folder / "saved" / "ticks.json").read_text().lower()


def test_new_code_waits_for_a_tick(runs):
    screen, overview = tournament(), upload(bot("Anna"), bot("Bo"), bot("Cy"))
    assert all(ticks(screen).values()) and "New code" not in texts(screen)
    tick(screen, "Cy", False)
    remove(overview)
    upload(bot("Anna", "new"), bot("Bo"), bot("Cy", "new"), bot("Di"))
    assert ticks(screen) == ticks(tournament()) == {"Anna": False, "Bo": True, "Cy": False, "Di": False}
    assert "not ticked yet: Anna, Di." in texts(screen)
    press(screen, "Tick the new bots")
    press(screen, START)
    assert list(runs[0]) == ["Anna", "Bo", "Di"] and "New code" not in texts(screen)


def test_one_of_two_namesakes_with_the_same_code_can_play(runs):
    upload(bot("Anna"), bot("Anna", minute=2))
    tick(screen := tournament(), "Anna (1)", False)
    press(screen, START)
    assert list(runs[0]) == ["Anna (2)"]


def test_every_open_screen_follows_an_upload_and_a_removal():
    screens = teacher.overview(lang="en"), tournament()
    overview = upload(bot("Anna"), bot("Bo"))
    press(screens[1], START)
    upload(bot("Cy"))
    assert screens[1].league and all("Cy" in texts(each) + each.page.value for each in screens)
    press(screens[1], "Show the final")
    remove(overview)
    for each in *screens, overview:
        assert "Anna" not in texts(each) + each.page.value
    assert ticks(screens[1]) == {} and screens[1].start.disabled and "final" not in texts(screens[1])


# Calling `inbox` is what another kernel does: it changes the files, and tells no screen here.


@pytest.mark.parametrize("button", [START, "Show the final"])
@pytest.mark.parametrize("after", [[], [bot("Anna", "new")]], ids=["removed", "replaced"])
def test_a_screen_in_another_kernel_acts_on_no_stale_file(runs, button, after):
    upload(bot("Anna"))
    press(screen := tournament(), START)
    inbox.clear()
    inbox.add_all(after)
    press(screen, button)
    assert len(runs) == 1 and "nothing was done" in texts(screen)
    assert not any(ticks(screen).values()) and not screen.page.value


def test_a_doubt_from_another_screen_holds(runs):
    upload(bot("Anna"), bot("Bo"))
    screen = tournament()
    tick(tournament(), "Anna", False)
    tick(screen, "Bo", False)
    for said in "nothing was done", "No bot is ticked":
        press(screen, START)
        assert said in texts(screen) and not runs


def test_files_that_were_never_shown_are_not_removed():
    overview = upload(bot("Anna"))
    inbox.add(*bot("Bo"))
    remove(overview)
    assert "nothing was done" in texts(overview) and "2 pupils." in overview.page.value


def test_a_screen_in_another_kernel_follows_by_itself(monkeypatch):
    async def watch():
        screen = tournament()
        for change, shown in (lambda: inbox.add(*bot("Anna")), {"Anna": True}), (inbox.clear, {}):
            change()
            while ticks(screen) != shown:
                await asyncio.sleep(0)

    monkeypatch.setattr(following, "LOOK_EVERY", 0)
    asyncio.run(asyncio.wait_for(watch(), 60))


def test_no_bot_runs_from_a_folder_that_is_gone(runs, tmp_path):
    screen = teacher.tournament(folder_of(tmp_path / "7b", dict([bot("Anna")])), "en")
    shutil.rmtree(tmp_path / "7b")
    press(screen, START)
    assert not runs and not ticks(screen) and "no folder" in texts(screen)


def test_ticks_that_cannot_be_saved_hold_for_the_screen(runs):
    upload(bot("Anna"), bot("Bo"))
    with refusing():
        tick(screen := tournament(), "Anna", False)
        press(screen, "Read the files again")
        assert "The disk is full" in texts(screen)
        press(screen, START)
    assert list(runs[0]) == ["Bo"]


def test_stored_ticks_open_and_damaged_ones_tick_nothing(work_folder):
    upload(bot("Anna"), bot("Bo"))
    file = Path(shutil.copy(STORED_TICKS, work_folder / "saved" / "ticks.json"))
    assert ticks(tournament()) == {"Anna": False, "Bo": True}
    file.write_bytes(file.read_bytes()[:90])
    assert not any(ticks(screen := tournament()).values()) and "is damaged" in texts(screen)


@pytest.mark.parametrize("cause", CAUSES)
def test_an_upload_is_kept_whole_or_not_at_all(cause):
    files = bot("Anna"), bot("Bo", "long" * 2000), bot("Cy")
    with refusing(cause, larger_than=5000):
        screen = upload(*files)
    assert f"2 of 3 files were kept. These were not: Bo.json. {CAUSES[cause]}" in texts(screen)
    assert sorted(file.name for file in inbox.folder().iterdir()) == ["Anna.json", "Cy.json"]
    assert "2 pupils." in screen.page.value and "Bo.json" not in screen.page.value


def test_what_a_killed_upload_left_is_no_pupils_file():
    upload(bot("Anna"))
    (draft := inbox.folder() / ".fangtyven-0123.tmp").write_bytes(bot("Bo")[1][:99])
    assert ".tmp" not in teacher.overview(lang="en").page.value and not draft.exists()


@pytest.mark.parametrize("tried_again", [False, True])
@pytest.mark.parametrize("size", [0, 99])
@pytest.mark.parametrize(
    "file", [bot("Anna"), ("7b.zip", zipped(dict([bot("Anna")])))], ids=["json", "zip"]
)
def test_a_half_file_from_the_first_release_gives_way_to_the_whole(file, size, tried_again):
    name, data = file
    folder_of(
        inbox.folder(),
        {name: data[:size]} | ({name.replace(".", " (1)."): data} if tried_again else {}),
    )
    assert "choose the file again" in texts(teacher.overview(lang="en"))
    assert "choose the file again" not in texts(upload(file))
    assert [each.read_bytes() for each in inbox.folder().iterdir()] == [data]
