"""What pupil mode is told about the kit, and about the pupil."""

import re

import pytest

from fangtyven.launch import kernel, kit, pages, serving
from fangtyven.storage import progress, standings
from fangtyven.text import register, rulebook
from fangtyven.tutor import library
from tests.tutor.at_the_desk import RIGHT, WRONG, run, take_a_break
from tools import notebooks


def tasks_in(group, lang):
    found = pages.description(lang)["pages"]
    return {page["number"]: list(page["tasks"].values()) for page in found if page["group"] == group}


@pytest.mark.parametrize("lang", pages.languages())
def test_the_home_page_leads_to_every_notebook_but_the_teachers(lang):
    description = pages.description(lang)
    linked = set(re.findall(r'href="\?page=([^"]+)"', "".join(description["lists"].values())))
    notebooks = {name.as_posix() for name in kit.files() if name.match(f"{lang}/*.ipynb")}
    assert {page["paths"][lang] for page in description["pages"]} == notebooks
    (teachers,) = notebooks - linked
    assert "teacher.plans" in (kit.root() / teachers).read_text(encoding="utf-8")


@pytest.mark.parametrize("lang", pages.languages())
def test_the_tasks_are_the_course_and_what_each_badge_takes(lang):
    lessons = [task for tasks in tasks_in("python", lang).values() for task in tasks]
    assert lessons == [
        exercise.name for exercise in library.course() if exercise.lesson in range(1, 13)
    ]
    chapters = {number: set(tasks) for number, tasks in tasks_in("rules", lang).items()}
    assert chapters == {number: set(standings.scenes_in(number)) for number in rulebook.CHAPTERS}


def test_next_leads_from_the_game_through_the_rules_and_the_lessons():
    by_name = {page["name"]: page for page in pages.description("da")["pages"]}
    way = [by_name["notebooks/start"]]
    while way[-1]["next"]:
        way.append(by_name[way[-1]["next"]])
    assert [(page["group"], page["number"]) for page in way] == [
        ("play", 0),
        *(("rules", number) for number in range(1, 11)),
        *(("chance", page.number) for page in register.PAGES if page.group == "chance"),
        *(("python", number) for number in range(1, 13)),
        ("my_page", 0),
    ]


@pytest.mark.parametrize(
    ("copies", "chosen", "found"),
    [
        (["."], None, "."),
        (["fangtyven"], None, "fangtyven"),
        (["6.b", "."], "6.b", "6.b"),
        (["Downloads/Anna"], None, None),
        (["../elsewhere"], "../elsewhere", None),
    ],
)
def test_only_the_work_folder_is_the_kits(tmp_path, monkeypatch, copies, chosen, found):
    served = tmp_path / "home"
    for copy in copies:
        (served / copy / "notebooks" / "en").mkdir(parents=True)
    monkeypatch.delenv("FANGTYVEN_FOLDER", raising=False)
    if chosen:
        monkeypatch.setenv("FANGTYVEN_FOLDER", str(served / chosen))
    assert serving.work_folder(served) == (found and served / found)


def test_the_standing_is_the_pupils_own_and_unsure_after_a_break():
    progress.switch_to("Emma")
    run(RIGHT)
    assert kernel.standing() == {
        "name": "Emma",
        "sure": True,
        "done": ["reward"],
        "badges": [],
        "seat": "",
    }
    progress.switch_to("Bo")
    run(WRONG)
    take_a_break()
    assert kernel.standing() == {"name": "Bo", "sure": False, "done": [], "badges": [], "seat": ""}


def test_a_cell_is_a_task_by_its_code_or_by_the_name_that_its_source_gives_it(tmp_path):
    (source := tmp_path / "notebooks/source/dice.md").parent.mkdir(parents=True)
    source.write_text(
        '```python auto task="six"\nDice()\n```\n\n```python\nft.rule("1.1")\n```\n\n```python\n1\n```'
    )
    cells = [
        {"source": text, "metadata": {"tags": tags}} for _, text, tags in notebooks.cells(source, "en")
    ]
    assert [pages.task_of(cell, "notebooks") for cell in cells] == ["six", "1.1", ""]


def test_either_project_leads_to_handing_in():
    projects = [page for page in pages.description("da")["pages"] if page["group"] == "invent"]
    assert [page["next"] for page in projects] == ["exercises/my-page"] * 2
