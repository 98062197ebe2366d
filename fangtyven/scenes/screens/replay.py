"""The screen that replays a game."""

from functools import partial

from fangtyven.scenes.recordings import HIGHLIGHTS, Recording
from fangtyven.scenes.screens.stage import Stage, row
from fangtyven.scenes.screens.stepper import Stepper
from fangtyven.ui.panel import html


class ReplayScreen(Stage):
    def __init__(self, recording: Recording, lang: str | None) -> None:
        super().__init__(lang, "ft-replay", recording.names)
        self.recording = recording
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
        self.show(self.sheet, self.body)
        self.stepper.load(recording)

    def stepped(self) -> None:
        when = self.say("replay.round", n=self.stepper.frame.state.round)
        self.heading.value = f"<h3>{self.say(self.recording.title)}</h3>{when}"

    def jump(self, kind: str) -> None:
        """Go to the next one of its kind. After the last comes the first again."""
        recording, here = self.recording, self.stepper.at
        moves = self.highlights[kind]
        moments = ((move, recording.moment(move, kind)) for move in moves if move >= here[0])
        if moves:
            first = moves[0], recording.moment(moves[0], kind)
            self.stepper.pause()
            self.stepper.go(*next((moment for moment in moments if moment > here), first))
