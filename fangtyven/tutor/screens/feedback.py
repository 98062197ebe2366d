"""What appears under an exercise cell: the verdict, what it printed, the picture and the help."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from IPython.display import Markdown, display

from fangtyven.storage import progress
from fangtyven.storage.answers import NOT_STARTED, PASSED, Answer, Step, starred
from fangtyven.storage.handin import HandInError
from fangtyven.storage.pupils import Progress
from fangtyven.storage.satchel import Satchel
from fangtyven.text import glossary
from fangtyven.text.pages import macros
from fangtyven.text.words import say
from fangtyven.tutor import library, link, pictures
from fangtyven.tutor.checking import MAX_SOURCE, Verdict, essence
from fangtyven.tutor.exercise import Exercise, Prediction, code_in, in_language
from fangtyven.tutor.missions.mission import Mission
from fangtyven.tutor.screens.film import Film
from fangtyven.tutor.screens.who import Who
from fangtyven.tutor.shuffling import pieces_of
from fangtyven.ui.panel import Panel, box, html, refill, set_visible
from fangtyven.ui.stepping import Stepping

PARTS = "tutor/screens/parts"
MOST_LINES = 40
STOPPED_PICTURES = 2  # shown of an answer that did not finish


def shortened(printed: str) -> str:
    lines = [line[:300] for line in printed.rstrip("\n").split("\n")]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 10 : -9] = ["..."]
    return "\n".join(lines)


def show(exercise: Exercise, source: str, verdict: Verdict, lang: str, saving: bool) -> None:
    panel = Feedback(exercise, source, verdict, lang, saving)
    if exercise.name not in library.course_files():  # no lesson has its task
        display(Markdown(exercise.sheet(lang)))  # type: ignore[no-untyped-call]
    parts, status = macros(PARTS, lang), verdict.status
    title = f"{parts.signs[status]} {say(f'tutor.title_{status}'.replace(' ', '_'), lang)}"
    card = str(parts.verdict(status, title, verdict.message, verdict.stars, verdict.is_filmed))
    title += f" {starred(verdict.stars)}" if verdict.stars else ""
    display({"text/html": card, "text/plain": f"{title}\n{verdict.message}"}, raw=True)  # type: ignore[no-untyped-call]
    if verdict.printed:
        print(shortened(verdict.printed))
    if run := verdict.run:
        for picture in run.pictures[: None if run.finished else STOPPED_PICTURES]:
            display(picture, raw=True)  # type: ignore[no-untyped-call]
    display(panel)  # type: ignore[no-untyped-call]


class Feedback(Panel):
    """The buttons and the picture. Making one saves the attempt, unless a test is `saving` nothing."""

    def __init__(
        self, exercise: Exercise, source: str, verdict: Verdict, lang: str, saving: bool
    ) -> None:
        super().__init__(lang, "ft-tutor")
        self.exercise, self.source, self.verdict, self.saving = exercise, source, verdict, saving
        self.who = Who(self, self.draw, exercise.name, live=saving)
        self.unsaved: dict[Progress, list[Step]] = defaultdict(list)  # so the help works on a full disk
        self.solution_open: set[Progress] = set()
        self.has_asked = False  # for help since the cell was run, which is then scrolled to
        self.held_back = False  # the code is another pupil's
        self.hint = self.who.button("", self.take_hint)
        self.shuffled = self.who.button(self.say("shuffled.open"), self.open_shuffled)
        watch = "watch.open_task" if isinstance(exercise, Prediction) else "watch.open"
        self.watch = self.button(self.say(watch), self.walk)
        self.solution = self.who.button(self.say("tutor.show_solution"), self.open_solution)
        self.starter, self.earlier, self.notes, self.whose = html(), html(), html(), html()
        self.claim = self.who.button(self.say("progress.claim"), self.save_attempt)
        self.not_yours = box("ft-row ft-bad", self.whose, self.claim)
        buttons = box("ft-row", self.watch, self.hint, self.shuffled, self.solution)
        self.best = html()
        aside = box("ft-row", self.best, self.starter, self.earlier)
        parts = [box("ft-column ft-help", self.not_yours, buttons, self.notes, aside, self.who.widget)]
        self.film = self.film_of_it()
        if isinstance(exercise, Mission) and self.film:  # the film is the answer, so scroll down to it
            buttons.add_class("ft-newest")
        self.usual = box("ft-beside", *([self.film] if self.film else []), *parts)
        self.opened, self.opened_for = box("ft-column ft-hidden"), self.pupil
        self.show(self.opened, self.usual)
        if verdict.status != NOT_STARTED and len(source) <= MAX_SOURCE:
            # Where the page has put this pupil's own answers in the cells, they wrote it themselves.
            self.held_back = bool(self.author()) and not link.shows(self.who.desk)
            if not self.held_back:
                self.save_attempt()
        self.draw()

    def film_of_it(self) -> Stepping[Any] | None:
        verdict = self.verdict
        if isinstance(self.exercise, Mission) and verdict.runs:
            from fangtyven.tutor.screens.mission import MissionFilm

            return MissionFilm(self, self.exercise, verdict)
        frames = pictures.drawn_if_possible(self.exercise, verdict.run)
        return Film(self, frames) if frames else None

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    @property
    def pupil(self) -> Progress:
        return self.who.desk.worker

    @property
    def answer(self) -> Answer:
        saved = self.pupil.answer(self.exercise.name) if self.saving else Answer()
        return saved.with_steps(self.unsaved[self.pupil])

    def author(self) -> Progress | None:
        """Who wrote the code, if it was somebody else."""
        return progress.left_by(self.pupil, self.exercise.name, self.source) if self.saving else None

    def save_attempt(self) -> None:
        """With other comments or spacing, it is the same attempt as the last."""
        self.held_back, verdict = False, self.verdict
        step, answer = (
            Step(self.source, verdict.status, verdict.mistake, stars=verdict.stars),
            self.answer,
        )
        for last in [each for each in answer.steps if each.source][-1:]:
            if (last.source, last.status) == (step.source, step.status):
                return self.draw()
        for last in [each for each in answer.steps if each.is_attempt][-1:]:
            if essence(last.source) == essence(step.source):
                step = replace(step, id=last.id, time=last.time)
        self.save(step)
        if self.saving:
            Satchel(self.pupil).note_feedback(self.exercise.name, self.source, verdict.message)

    def take_hint(self) -> None:
        self.has_asked = True
        self.save(Step(hints=min(self.answer.hints + 1, len(self.exercise.hints))))

    def walk(self) -> None:
        from fangtyven.tutor.screens.walkthrough import Walkthrough
        from fangtyven.tutor.watching import Recording

        run, case = self.verdict.run, self.verdict.case
        recording = Recording(self.exercise, run, case) if run and case is not None else None
        if recording and recording.moments:
            self.open_in_place(Walkthrough(self, recording, self.close_opened))
        else:
            self.notes.value = self.macros("ui/parts").remark("note", self.say("watch.unreadable"))
            set_visible(self.notes, True)

    def open_shuffled(self) -> None:
        from fangtyven.tutor.screens.shuffled import Shuffled

        if not self.answer.shuffled_seen and not self.answer.solved:
            self.save(Step(shuffled_seen=True))
        pieces = pieces_of(self.exercise, self.lang)
        self.open_in_place(Shuffled(self, self.exercise, pieces, self.close_opened).widget)

    def open_in_place(self, *screen: Any) -> None:
        """One thing at a time: it takes the place of the buttons and the picture."""
        if self.film:
            self.film.go_to(len(self.film.runs) - 1)
        self.cancel_later()
        self.opened_for = self.pupil
        refill(self.opened, *screen)
        set_visible(self.opened, bool(screen))
        set_visible(self.usual, not screen)

    def close_opened(self) -> None:
        self.open_in_place()
        self.watch.focus()

    def open_solution(self) -> None:
        self.has_asked = True
        self.solution_open.add(self.pupil)
        if self.answer.solved:  # comparing with it is no help that the teacher needs to know of
            self.draw()
        else:
            self.save(Step(solution_seen=True))

    def save(self, step: Step) -> None:
        name, steps = self.exercise.name, self.unsaved[self.pupil]
        steps.append(progress.placed(step, name, self.who.desk.sitting, after=steps))
        if self.saving:
            damaged = self.pupil.cannot_read(name)
            try:
                progress.add(self.pupil, name, steps)
                steps.clear()
                self.complain(self.say("progress.was_damaged") if damaged else "")
            except HandInError as error:
                self.complain(self.say("progress.not_saved", cause=error.text(self.lang)))
        self.draw()

    def new_names(self, code: str) -> dict[str, str]:
        """The English names that the help brings. The notebook explains those of the task."""
        exercise, lang = self.exercise, self.lang
        old = glossary.names_in(f"{glossary.code_in(exercise.sheet(lang))}\n{exercise.cell(lang)}")
        names = glossary.explained(code, exercise.lesson, lang)
        return {name: means for name, means in names.items() if name not in old.values()}

    def draw(self) -> None:
        exercise, answer, status = self.exercise, self.answer, self.verdict.status
        author, parts = self.author(), self.macros(PARTS)
        ours = not (author and self.pupil.name) or status == NOT_STARTED
        passed = ours and status == PASSED
        self.who.draw(failing=self.saving and bool(self.unsaved[self.pupil]))
        set_visible(self.not_yours, self.held_back and not ours)
        if author:
            self.whose.value = self.say("progress.left_by", other=author.name, name=self.pupil.name)
        if self.film:
            set_visible(self.film, ours)
        if self.pupil != self.opened_for:
            self.open_in_place()
        set_visible(self.watch, ours and (status != NOT_STARTED or self.verdict.run is not None))
        hints_left = len(exercise.hints) - answer.hints
        self.hint.description = self.say("tutor.hint", n=answer.hints + 1, of=len(exercise.hints))
        set_visible(self.hint, hints_left > 0 and not passed)
        can_shuffle = hints_left <= 0 and not passed and bool(pieces_of(exercise, self.lang).texts)
        set_visible(self.shuffled, can_shuffle)
        shuffled_first = can_shuffle and not (answer.shuffled_seen or answer.solution_seen)
        earned = answer.solved or (answer.attempts > 0 and hints_left <= 0 and not shuffled_first)
        solution_open = self.pupil in self.solution_open
        set_visible(self.solution, earned and not solution_open)
        self.starter.value = parts.paste_button(self.say("tutor.starter"), exercise.cell(self.lang))
        set_visible(self.starter, status != NOT_STARTED or not essence(self.source))
        saved, label = answer.source, "tutor.my_answer"
        if ours and status != NOT_STARTED:
            saved, label = answer.passed_source, "tutor.my_right_answer"
        self.earlier.value = parts.paste_button(self.say(label), f"%%exercise {exercise.name}\n{saved}")
        set_visible(self.earlier, bool(saved) and not passed)
        self.best.value = self.say("mission.best", stars=starred(answer.stars))
        set_visible(self.best, answer.stars > self.verdict.stars)
        hints = (
            [] if passed else [in_language(hint, self.lang) for hint in exercise.hints[: answer.hints]]
        )
        solution = code_in(exercise.solution, self.lang) if solution_open else ""
        try_first = hints_left <= 0 and not earned and not shuffled_first
        self.notes.value = parts.notes(
            hints=hints,
            try_first=try_first,
            solution=solution,
            names=self.new_names(f"{glossary.code_in(' '.join(hints))}\n{solution}"),
            explanation=in_language(exercise.explanation, self.lang),
            just_asked=self.has_asked,
        )
        set_visible(self.notes, bool(hints) or try_first or solution_open)
