"""What appears under an exercise cell: what it printed, the verdict, the picture and the help."""

from collections.abc import Callable
from dataclasses import replace
from html import escape

from IPython.display import Markdown, display

from fangtyven.tutor import library, pictures, progress
from fangtyven.tutor.checking import Verdict, essence
from fangtyven.tutor.exercise import Exercise, Words, code_in, in_language
from fangtyven.tutor.handin import NOT_STARTED, PASSED, Answer
from fangtyven.tutor.screens import markup
from fangtyven.tutor.screens.film import Film
from fangtyven.tutor.screens.who import Who
from fangtyven.ui.panel import Panel, box, html, set_visible
from fangtyven.words import UserError, say


def show(exercise: Exercise, source: str, verdict: Verdict, lang: str, saving: bool) -> None:
    panel = Feedback(exercise, source, verdict, lang, saving)
    if exercise.name not in library.course_files():  # no lesson has its task
        display(Markdown(exercise.sheet(lang)))  # type: ignore[no-untyped-call]
    if verdict.printed:
        print(markup.shortened(verdict.printed))
    title = (
        f"{markup.SIGNS[verdict.status]} {say(f'tutor.title_{verdict.status}'.replace(' ', '_'), lang)}"
    )
    card = (
        f'{markup.style_sheet()}<div role="status" data-asleep="{say("tutor.asleep", lang)}" '
        f'class="ft-verdict {markup.class_of(verdict.status)} '
        f'tex2jax_ignore mathjax_ignore"><p><b>{escape(title)}</b></p>'
        f"{markup.paragraphs(verdict.message)}</div>"
    )
    display({"text/html": card, "text/plain": f"{title}\n{verdict.message}"}, raw=True)  # type: ignore[no-untyped-call]
    display(panel)  # type: ignore[no-untyped-call]


class Feedback(Panel):
    """The buttons and the picture. Making one saves the attempt, unless a test is `saving` nothing."""

    def __init__(
        self, exercise: Exercise, source: str, verdict: Verdict, lang: str, saving: bool
    ) -> None:
        super().__init__(lang, "ft-tutor")
        self.exercise, self.source, self.verdict, self.saving = exercise, source, verdict, saving
        self.author = self.pupil = progress.current()
        self.before = self.answer = self.pupil.answer(exercise.name) if saving else Answer()
        self.solution_open = False
        self.hint = self.button("", self.take_hint)
        self.solution = self.button(self.say("tutor.show_solution"), self.open_solution)
        self.starter, self.earlier, self.notes = html(), html(), html()
        self.who = Who(self, self.go_on_as)
        self.claim = self.button(self.say("progress.claim"), self.claim_attempt)
        self.who.widget.children += (self.claim,)
        buttons = box("ft-row", self.hint, self.solution, self.starter, self.earlier)
        parts = [box("ft-column ft-help", buttons, self.notes, self.who.widget)]
        if frames := pictures.drawn_if_possible(exercise, verdict.run):
            self.film = Film(self, frames)
            parts.insert(0, self.film.widget)
        self.show(box("ft-beside", *parts))
        self.change(self.with_attempt)

    def __repr__(self) -> str:
        return self.say("tutor.asleep")

    def with_attempt(self, answer: Answer) -> Answer:
        return progress.attempted(answer, self.source, self.verdict)

    def change(self, edit: Callable[[Answer], Answer]) -> None:
        """Change the record as it is on disk now. If it cannot be saved, the help still works."""
        saved = self.pupil.answer(self.exercise.name) if self.saving else Answer()
        self.answer = edit(progress.merged(saved, self.answer))
        try:
            if self.saving:
                self.pupil.save(self.exercise.name, self.answer)
        except UserError as error:
            self.complain(self.say("progress.not_saved", cause=error.text(self.lang)))
        self.draw()

    def take_hint(self) -> None:
        taken = min(self.answer.hints + 1, len(self.exercise.hints))
        self.change(lambda answer: replace(answer, hints=max(answer.hints, taken)))

    def open_solution(self) -> None:
        self.solution_open = True
        # Comparing with it after passing is no help that the teacher needs to know of.
        self.change(lambda answer: answer if answer.solved else replace(answer, solution_seen=True))

    def go_on_as(self, name: str) -> None:
        self.pupil = progress.switch_to(name)
        self.answer, self.solution_open = self.pupil.answer(self.exercise.name), False
        if not self.author.name:  # the attempt came along with the rest of the nameless work
            self.author = self.pupil
        self.draw()

    def claim_attempt(self) -> None:
        """Move the attempt to this pupil, who ran the cell before seeing another's name under it."""
        if self.author.answer(self.exercise.name).source == self.source:
            self.author.save(self.exercise.name, self.before)
        self.author, self.before = self.pupil, self.answer
        self.change(self.with_attempt)

    def draw(self) -> None:
        exercise, answer, passed = self.exercise, self.answer, self.verdict.status == PASSED
        hints_left = len(exercise.hints) - answer.hints
        self.hint.description = self.say("tutor.hint", n=answer.hints + 1, of=len(exercise.hints))
        set_visible(self.hint, hints_left > 0 and not passed)
        earned = answer.solved or (answer.attempts > 0 and hints_left <= 0)
        set_visible(self.solution, earned and not self.solution_open)
        self.starter.value = markup.paste_button(self.say("tutor.starter"), exercise.cell(self.lang))
        set_visible(self.starter, self.verdict.status != NOT_STARTED or not essence(self.source))
        saved, label = answer.source, "tutor.my_answer"
        if self.verdict.status != NOT_STARTED:
            saved, label = answer.passed_source, "tutor.my_right_answer"
        self.earlier.value = markup.paste_button(
            self.say(label), f"%%exercise {exercise.name}\n{saved}"
        )
        set_visible(self.earlier, bool(saved) and not passed)
        hints = [] if passed else exercise.hints[: answer.hints]
        notes = [self.note(self.say("tutor.hint_number", n=n), hint) for n, hint in enumerate(hints, 1)]
        if hints_left <= 0 and not earned:
            notes.append(markup.paragraphs(self.say("tutor.try_first")))
        if self.solution_open:
            code = markup.listing(code_in(exercise.solution, self.lang))
            notes.append(self.note(self.say("tutor.solution"), exercise.explanation, code))
        self.notes.value = f'<div aria-live="polite">{"".join(notes)}</div>'
        set_visible(self.notes, bool(notes))
        self.who.show(self.pupil.name)
        is_new = self.verdict.status != NOT_STARTED and self.source != self.before.source
        set_visible(self.claim, is_new and self.author.folder != self.pupil.folder)

    def note(self, title: str, words: Words, more: str = "") -> str:
        text = markup.inline(in_language(words, self.lang))
        return f'<div class="ft-note"><p><b>{escape(title)}</b> {text}</p>{more}</div>'
