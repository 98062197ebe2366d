"""The questions that a class can vote on: each example in a rule's scene, and the steps on chance.

A ballot is plain text and SVG pictures. A page shows the pictures as images, so nothing in it can run.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from random import Random
from typing import Any

from fangtyven.art import die, pieces, svg, town
from fangtyven.art.shapes import centre
from fangtyven.chance import charts, fair, lessons
from fangtyven.chance.steps import Experiment, Question, Step, listed
from fangtyven.model.state import State
from fangtyven.scenes import building, showing
from fangtyven.scenes.reading import in_language
from fangtyven.scenes.showing import Picture
from fangtyven.storage import chances, outcomes
from fangtyven.text import rulebook, words

Sheet = dict[str, Any]  # for scripts/live/together/ballot.js


def drawn(picture: Picture) -> str:
    state, under, on_top = picture
    return svg.board(state.board, [*under, pieces.pieces(state), *on_top])


class Ballot:
    options: Sequence[str]
    look = "words"  # as in chance/steps.py
    several = False  # whether a vote can hold more than one option
    state: State | None = None

    def label(self, option: str, lang: str) -> str:
        raise NotImplementedError

    def asked(self, lang: str) -> Sheet:
        raise NotImplementedError

    def answered(self, lang: str, mistake: str) -> Sheet:
        """What is added or replaced once the answer is shown."""
        raise NotImplementedError

    @cached_property
    def right(self) -> frozenset[str]:
        """With `several`, a right vote has just these. Else it is any of them."""
        raise NotImplementedError

    def option(self, option: str, lang: str) -> Sheet:
        sheet: Sheet = {"id": option, "label": self.label(option, lang)}
        if self.look == "dice":
            sheet["picture"] = svg.icon(pieces.die(int(option)))
        if self.look == "squares" and self.state:  # its place in the picture, in parts of the whole
            (x, y), (left, top, width, height, *_) = centre(option), town.frame(self.state.board)
            sheet["box"] = [(x - 0.5 - left) / width, (y - 0.5 - top) / height, 1 / width, 1 / height]
        return sheet

    def mistake(self, votes: Counter[str]) -> str:
        """The option that the answer explains, if it can."""
        return ""


class Example(Ballot):
    def __init__(self, rule: str, number: int) -> None:
        self.rule, self.case = rule, building.cases_of(rule)[number - 1]
        self.question, self.state = self.case.question, self.case.question.state
        self.options = list(map(str, self.question.options))
        if not self.options:
            places = self.state.board.places
            self.look, self.several = "squares", True
            self.options = [square for square in sorted(places) if places[square] != "houses"]
        elif all(option.isdigit() and int(option) < 100 for option in self.options):
            self.look = "numbers"

    @cached_property
    def right(self) -> frozenset[str]:
        answer = self.question.answer
        return answer if isinstance(answer, frozenset) else frozenset([str(answer)])

    def label(self, option: str, lang: str) -> str:
        if self.several:
            return option
        return self.question.label(self.question.options[self.options.index(option)]).text(lang)

    def mistake(self, votes: Counter[str]) -> str:
        wrong = (square for square, _ in votes.most_common() if square not in self.right)
        return next(wrong, "") if self.several else ""

    def facts(self, state: State | None, lang: str) -> list[str]:
        if not state:
            return []
        cards = showing.cards(state, lang).items()
        told = [f"{words.capitalised(words.name_of(who, lang))}: {', '.join(of)}" for who, of in cards]
        return [*told, *filter(None, [showing.rounds(state, lang)])]

    def asked(self, lang: str) -> Sheet:
        question, picture = self.question, showing.asked(self.question)
        if pips := question.state.die:
            picture = picture._replace(on_top=die.spot(question.state).showing(pips))
        story = [in_language(self.case.text, lang), *(said.text(lang) for said in self.case.lately)]
        return {
            "title": words.say("game.rule", lang, rule=self.rule),  # its name may be the answer
            "picture": drawn(picture),
            "facts": self.facts(question.told, lang),
            "story": " ".join(story),
            "question": " ".join(said.text(lang) for said in question.prompt),
        }

    def answered(self, lang: str, mistake: str) -> Sheet:
        question, picked = self.question, self.right.union(mistake.split())
        why = question.mistakes(picked) if self.several else question.why
        picture = showing.answered(self.case, picked)
        return {
            "title": rule_heading(self.rule, lang),
            "picture": drawn(picture),
            "facts": self.facts(picture.state, lang),
            "answer": question.label(question.answer).text(lang),
            "why": " ".join(said.text(lang) for said in why),
            "rule": rulebook.parts(self.rule, lang)[0][1],
        }


class Chance(Ballot):
    def __init__(self, name: str, step: Step) -> None:
        self.name, self.step, self.state = name, step, step.state
        self.options, self.look, self.several = step.options, step.look, step.several

    @cached_property
    def results(self) -> list[Any]:
        """An experiment's why tells of the computer's tries."""
        step, dice = self.step, Random(self.name)
        return [step.trial(dice) for _ in range(step.in_all)] if isinstance(step, Experiment) else []

    @cached_property
    def right(self) -> frozenset[str]:
        if isinstance(step := self.step, Question):
            return step.right
        assert isinstance(step, Experiment)
        return frozenset(option for option in self.options if not step.mistake(option, self.results))

    def label(self, option: str, lang: str) -> str:
        return self.step.label(option, lang)

    def asked(self, lang: str) -> Sheet:
        step, picture = self.step, ""
        if step.state:
            picture = drawn(Picture(step.state, step.marks()))
        elif isinstance(step, Question) and (chart := step.chart(lang)):
            picture = charts.drawn(chart, "")
        return {
            "title": chances.title(self.name, lang),
            "picture": picture,
            "story": lessons.text(self.name, "story", lang),
            "question": lessons.text(self.name, "ask", lang),
        }

    def answered(self, lang: str, mistake: str) -> Sheet:
        step, right = self.step, (option for option in self.options if option in self.right)
        sheet: Sheet = {"answer": listed((self.label(option, lang) for option in right), lang)}
        found = {}
        if isinstance(step, Experiment):
            found = step.found(self.results, lang)
            sheet["picture"] = charts.drawn(step.chart(self.results, "", True, lang), "")
            sheet["facts"] = [words.say("ballot.computer", lang, n=len(self.results))]
            if self.look == "numbers":
                sheet["answer"] = words.say("ballot.about", lang, n=step.facts(lang)["chance"])
        elif self.look == "pairs":
            sheet["answer"] = words.say("chance.out_of", lang, n=len(self.right), of=len(self.options))
        elif isinstance(step, Question) and step.state:
            sheet["picture"] = drawn(Picture(step.state, step.marks(), step.solution()))
        return {**sheet, "why": lessons.text(self.name, "why", lang, **found)}


def rule_heading(rule: str, lang: str) -> str:
    return f"{words.say('game.rule', lang, rule=rule)}: {rulebook.title(rule, lang)}"


def steps_in(lesson: str) -> Iterable[str]:
    """An experiment with whole games has no exact chance, and takes the computer seconds."""
    for name in chances.steps_in(lesson):
        if isinstance(step := lessons.load(name), Question) or not isinstance(step, fair.Games):
            yield name


@cache
def shelves(lang: str) -> dict[str, dict[str, str]]:
    """Each question's name and a line about it, under its chapter or lesson."""
    chapters = {
        f"{chapter}. {rulebook.chapter_title(chapter, lang)}": {
            outcomes.example(rule, number): f"{rule} {in_language(case['text'], lang)}"
            for rule in rulebook.numbers_in(chapter)
            for number, case in enumerate(building.arguments_for(rule)["cases"], 1)
        }
        for chapter in rulebook.CHAPTERS
    }
    return chapters | {
        chances.heading(lesson, lang): {
            name: f"{chances.place(name)}. {chances.title(name, lang)}" for name in steps_in(lesson)
        }
        for lesson in chances.LESSONS
    }


def names() -> list[str]:
    return [name for shelf in shelves(words.FALLBACK).values() for name in shelf]


@cache
def load(name: str) -> Ballot:
    """
    >>> load("2.1/1").right == {"a1", "c3", "e3", "g1"}, load("bank-near").right == {"possible"}
    (True, True)
    """
    rule, _, number = name.partition("/")
    return Example(rule, int(number)) if number else Chance(name, lessons.load(name))


@lru_cache(maxsize=64)
def sheet(name: str, lang: str, answered: bool = False, mistake: str = "") -> Sheet:
    ballot = load(name)
    options = [ballot.option(option, lang) for option in ballot.options]
    made = {"look": ballot.look, "several": ballot.several, "options": options, **ballot.asked(lang)}
    if answered:
        made |= {"right": sorted(ballot.right), **ballot.answered(lang, mistake)}
        made["answer"] = words.say("ballot.answer", lang, answer=made["answer"])
    return made
