"""Pupils switch, rename, answer, hand in, load and crash in any order, on two computers."""

import os
import random
import time
from collections import defaultdict
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import pytest

from fangtyven.classroom.collecting import Found
from fangtyven.classroom.pupils import sorted_out
from fangtyven.storage import handin, progress, pupils
from fangtyven.tutor import Verdict, library
from fangtyven.tutor.screens.feedback import Feedback
from tests.tutor.at_the_desk import take_a_break

CHILDREN = {"anna": "Anna", "other_anna": "Anna", "bo": "Bo"}
EXERCISES = "reward", "bags"


class Crash(BaseException):
    """The computer dies, and the child begins again."""


def whose(source):
    return source.partition(" =")[0]


def sources_in(work):
    return {step.source for answer in work.answers.values() for step in answer.steps if step.source}


class School:
    """It knows who really wrote what, and has each child answer the kit's questions truly."""

    def __init__(self, seed, folder, monkeypatch):
        self.dice, self.folder, self.monkeypatch = random.Random(seed), folder, monkeypatch
        self.numbers, self.fuse, self.skew = count(), None, 0
        self.written = defaultdict(set)  # by computer and child
        self.folders = {}  # the button that each child knows for their own
        self.files = []
        replace, clock, newcomer = os.replace, time.time_ns, pupils.newcomer

        def crashing(draft, file):
            self.burn()
            replace(draft, file)
            self.burn()

        def remembered(name):
            pupil = newcomer(name)
            self.folders[pupil.folder] = self.child
            return pupil

        monkeypatch.setattr(os, "replace", crashing)
        monkeypatch.setattr(os, "fsync", lambda _: None)
        monkeypatch.setattr(time, "time_ns", lambda: clock() + self.skew * 10**9)
        monkeypatch.setattr(pupils, "newcomer", remembered)

    def burn(self):
        if self.fuse is not None:
            self.fuse -= 1
            if self.fuse < 0:
                self.fuse, self.crashed = None, True
                raise Crash

    def go_to(self, computer):
        self.computer = computer
        self.monkeypatch.setenv("FANGTYVEN_FOLDER", str(self.folder / computer))

    def own(self, among):
        return [pupil for pupil in among if self.folders[pupil.folder] == self.child]

    def sit(self):
        progress.arrive()
        if own := self.own(pupils.everyone()):
            for other in own[1:]:  # a file was loaded under another spelling
                progress.rename(other, own[0].name, same_as=own[0])
            return progress.sit_down(pupils.in_folder(own[0].folder))
        taken = pupils.called(name := CHILDREN[self.child])
        return progress.switch_to(f"{name} {next(self.numbers)}" if taken else name)

    def run(self):
        source, status = f"{self.child} = {next(self.numbers)}", self.dice.choice(["passed", "failed"])
        exercise = self.dice.choice(EXERCISES)
        Feedback(library.load(exercise), source, Verdict(status, ""), "en", saving=True).close()
        return exercise, source

    def answer(self):
        pupil = self.sit()
        exercise, source = self.run()
        assert pupil.answer(exercise).source == source
        self.written[self.computer, self.child].add(source)

    def answer_before_giving_the_name(self):
        take_a_break()
        if pupils.everyone():
            _, source = self.run()
            self.sit()
            self.written[self.computer, self.child].add(source)

    def answer_under_the_wrong_name(self):
        """A child who is stopped halfway finishes moving it afterwards."""
        fuse, self.fuse = self.fuse, None
        wrong = progress.arrive().worker
        exercise, source = self.run()
        pupil, self.fuse = self.sit(), fuse
        while wrong != pupil and wrong.answer(exercise).has(source):
            (step,) = [step for step in wrong.answer(exercise).steps if step.source == source]
            with suppress(Crash):
                progress.share_out(exercise, {wrong: step}, [pupil])
        self.written[self.computer, self.child].add(source)

    def rename(self):
        with suppress(progress.Namesake):
            progress.rename(self.sit(), self.dice.choice([CHILDREN[self.child], "Ana", "B"]))

    def hand_in(self):
        work = handin.parse(progress.hand_in(self.sit(), "da").text(), "work.json")
        assert sources_in(work) >= self.written[self.computer, self.child]
        self.files.append((self.child, work))

    def load(self):
        for work in self.dice.sample(own := [w for c, w in self.files if c == self.child], bool(own)):
            self.sit()
            try:
                progress.load(work)
            except progress.Namesake as found:
                progress.load(work, [*self.own(found.pupils), pupils.newcomer(work.name)][0])
            self.written[self.computer, self.child] |= sources_in(work)

    def step(self):
        self.go_to(self.dice.choice(["laptop", "tablet"]))
        self.child, self.crashed = self.dice.choice(list(CHILDREN)), False
        self.skew += self.dice.choice([0, 0, -3600, 3600])
        self.fuse = self.dice.choice([None, None, self.dice.randrange(10)])
        actions = [self.answer, self.answer_before_giving_the_name, self.answer_under_the_wrong_name]
        with suppress(Crash):
            self.dice.choice([*actions, self.sit, self.rename, self.hand_in, self.load, self.load])()
        self.fuse = None
        if self.crashed or self.dice.random() < 0.3:
            take_a_break()

    def check_the_computer(self):
        kept = defaultdict(set)
        for pupil in pupils.everyone():
            child, work = self.folders[pupil.folder], pupil.work()
            assert {whose(source) for source in sources_in(work)} <= {child} and not work.unreadable
            kept[child] |= sources_in(work)
        for child in CHILDREN:
            assert kept[child] >= self.written[self.computer, child]

    def check_the_overview(self):
        pile = SimpleNamespace(found=[Found(f"{c}/{n}", w) for n, (c, w) in enumerate(self.files)])
        shown = set()
        for row in sorted_out(pile)[0]:
            assert {whose(source) for source in sources_in(row.work)} <= {row.file.partition("/")[0]}
            shown |= sources_in(row.work)
        assert shown == {source for _, work in self.files for source in sources_in(work)}


@pytest.mark.parametrize("seed", range(12))
def test_no_answer_is_lost_or_given_to_another_pupil(seed, tmp_path, monkeypatch):
    school = School(seed, tmp_path, monkeypatch)
    for _ in range(70):
        school.step()
        school.check_the_computer()
    school.check_the_overview()
    assert school.files and any(school.written.values())
