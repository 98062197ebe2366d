"""The screen that replays a game."""

from functools import partial

from fangtyven.scenes.recordings import HIGHLIGHTS, Recording
from fangtyven.scenes.screens.stage import Stage, row
from fangtyven.scenes.screens.stepper import Stepper
from fangtyven.ui.panel import html


class ReplayScreen(Stage):
    def __init__(self, recording: Recording, lang: str | None) -> None:
        super().__init__(lang, "ft-replay", recording.names)
        self.recording, self.figures = recording, recording.figures
        self.heading = html(classes="ft-heading")
        self.stepper = Stepper(self, self.stepped)
        self.highlights = {kind: recording.highlights(kind) for kind in HIGHLIGHTS}
        self.jumps = {
            kind: self.button(self.say(f"replay.{kind}", n=len(moves)), partial(self.jump, kind))
            for kind, moves in self.highlights.items()
        }
        for kind, button in self.jumps.items():
            button.disabled = not self.highlights[kind]
        jumps = row(html(self.say("replay.jump")), *self.jumps.values())
        self.side.children = (self.heading, jumps, self.stepper)
        self.show(self.body)
        self.stepper.load(recording)

    def stepped(self) -> None:
        parts = self.macros("scenes/screens/scene")
        self.heading.value = parts.replay_heading(self.recording.title, self.stepper.frame.state.round)

    def open_at(self, move: int) -> None:
        self.stepper.go_to(move, self.recording.climax(move))

    def jump(self, kind: str) -> None:
        """Go to the next one of its kind. After the last comes the first again."""
        recording, here = self.recording, self.stepper.at
        moves = self.highlights[kind]
        moments = ((move, recording.moment(move, kind)) for move in moves if move >= here[0])
        if moves:
            first = moves[0], recording.moment(moves[0], kind)
            self.stepper.go_to(*next((moment for moment in moments if moment > here), first))
