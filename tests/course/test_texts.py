"""The course's words, in text/<language>/course/: none missing, none unused, and gaps that match."""

import ast
import re
import tomllib
from functools import cache

import pytest

from fangtyven.text import words
from fangtyven.tutor import check, library
from fangtyven.tutor.exercise import COMMENT, Phrase, code_in, in_language

SOURCES = {file: file.read_text(encoding="utf-8") for file in sorted(library.COURSE.rglob("*.py"))}


def flat(key, found):
    if isinstance(found, str):
        return {key: found}
    parts = found.items() if isinstance(found, dict) else enumerate(found)
    return {name: text for part, each in parts for name, text in flat(f"{key}.{part}", each).items()}


@cache
def texts(lang):
    files = (words.FOLDER / lang / "course").glob("*.toml")
    found = (flat(file.stem, tomllib.loads(file.read_text(encoding="utf-8"))) for file in files)
    return {key: text for each in found for key, text in each.items()}


def gaps(text):
    return set(re.findall(r"\{(\w+)\}", text))


def calls(name, source):
    nodes = ast.walk(ast.parse(source))
    return [node for node in nodes if isinstance(node, ast.Call) and ast.unparse(node.func) == name]


def facts(call):
    return {keyword.arg for keyword in call.keywords}


def captions():
    return [(call.args[0].value, facts(call)) for s in SOURCES.values() for call in calls("Phrase", s)]


def test_english_has_each_text_that_the_course_uses_and_no_other():
    used = {key for key, _ in captions()}
    for each in *library.course(), *library.missions():
        used |= {text.key for text in (each.title, each.task, each.explanation, *each.hints)}
        used |= {each.praise.key} if each.praise else set()
        used |= {m.message.key for m in each.mistakes if m.kind not in words.catalog("mistake")}
        source = SOURCES[library.course_files()[each.name]]
        used |= {f"{each.name}.{comment}" for comment in COMMENT.findall(source)}
    assert texts("en").keys() == used


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_each_language_has_the_english_texts_with_the_same_gaps(lang):
    assert texts(lang).keys() == texts("en").keys()
    for key, text in texts(lang).items():
        assert text.strip() and gaps(text) == gaps(texts("en")[key]), key


def test_a_caption_is_given_the_facts_that_it_names():
    later = {fact for s in SOURCES.values() for call in calls("in_language", s) for fact in facts(call)}
    for key, given in captions():
        assert given <= gaps(texts("en")[key]) <= given | later, key


@pytest.mark.parametrize("exercise", library.course(), ids=lambda exercise: exercise.name)
def test_a_mistake_names_only_facts_that_the_judge_gives(exercise):
    source = SOURCES[library.course_files()[exercise.name]]
    given = {fact for call in calls("Problem", source) for fact in facts(call)}
    for mistake in exercise.mistakes:
        message = in_language(mistake.message, "en")
        sets = {name for name in gaps(message) if f"{{{name}}}" in code_in(exercise.solution, "en")}
        assert gaps(message) <= given | sets, mistake.kind


def test_the_python_files_have_no_words_of_their_own():
    for file, source in SOURCES.items():
        assert not re.search(r"(?i)[æøå]|\b(en|da)=|# (en|da):", source), file


def test_what_a_language_lacks_is_shown_in_english(monkeypatch):
    def catalog(area, lang):
        own = {"task": "Zahle!", "hints": ["Säcke"], "mistakes": {"a_fifth": "Ein Fünftel"}}
        return words.catalog(area) | (own if (area, lang) == ("course/reward", "de") else {})

    monkeypatch.setattr("fangtyven.tutor.exercise.catalog", catalog)
    reward, bags = library.load("reward"), library.load("bags")
    assert in_language(reward.task, "de") == "Zahle!"
    assert [in_language(hint, "de")[:6] for hint in reward.hints] == ["Säcke", "`loot ", "Begin "]
    assert in_language(Phrase("reward.mistakes.a_fifth"), "de") == "Ein Fünftel"
    assert in_language(Phrase("reward.mistakes.counts_bags"), "de").startswith("The count is right!")
    assert reward.cell("de") == reward.cell("en")
    assert in_language(bags.task, "de").startswith("A bag holds 5000 kr.")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("reward", "reward = lambda bytte: (bytte + 4999) // 5000 * 1000"),
        ("thief_name", "loot = 3000\nname = 'Søde Åse'"),
        ("piece_steps", 'def steps(brik, øjne):\n    return øjne if brik == "officer" else 2 * øjne'),
    ],
)
def test_an_answer_may_have_danish_names(name, source):
    assert check(name, source).status == "passed"
