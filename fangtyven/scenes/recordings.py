"""A whole game as frames, for the replay."""

import os
from contextlib import suppress
from functools import lru_cache

from fangtyven.bots.players import play_out
from fangtyven.engine.game import Game
from fangtyven.scenes import frames
from fangtyven.scenes.frames import Frame
from fangtyven.scenes.reading import SceneError
from fangtyven.storage.file_names import latest_first
from fangtyven.storage.saving import SaveError, folders

HIGHLIGHTS = {
    "robberies": ("robbery",),
    "arrests": ("caught", "surrounded", "trapped", "telegram"),
    "escapes": ("break_out", "abroad"),
}
EXAMPLE_TRIES, EXAMPLE_ROUNDS = 20, 40


class Recording:
    """A game as it stood when this was made. A move is cut into frames only when it is looked at."""

    def __init__(self, game: Game, title: str = "replay.title") -> None:
        self.title = title
        self.steps, self.names = tuple(game.history), dict(game.names)
        self.figures = dict(game.figures)
        self.start = self.steps[0].before if self.steps else game.state
        self.frames_of = lru_cache(maxsize=64)(self.cut)

    def __len__(self) -> int:
        return len(self.steps) + 1

    def __getitem__(self, move: int) -> tuple[Frame, ...]:
        return self.frames_of(move)

    def cut(self, move: int) -> tuple[Frame, ...]:
        """The frames of a move, counted from 1. Move 0 is the position that the game began in."""
        if move == 0:
            return (Frame(self.start),)
        step = self.steps[move - 1]
        next_piece = self.steps[move].move.piece if move < len(self.steps) else ""
        return tuple(frames.played(step.before, step.move, next_piece=next_piece))

    def highlights(self, kind: str) -> list[int]:
        """The moves with one of the "robberies", "arrests" or "escapes" in them."""
        return [
            move
            for move, step in enumerate(self.steps, start=1)
            if any(event.kind in HIGHLIGHTS[kind] for event in step.events)
        ]

    def climax(self, move: int) -> int:
        """The frame of that move with a highlight in it, or else its last before a new round."""
        kinds = [{said.kind for said in frame.says} for frame in self[move]]
        great = (n for n, said in enumerate(kinds) if any(map(said.intersection, HIGHLIGHTS.values())))
        return next(great, len(kinds) - 1 - (kinds[-1] == {"round"}))

    def moment(self, move: int, kind: str) -> int:
        """The frame of that move in which it happens."""
        kinds = [{said.kind for said in frame.says} for frame in self[move]]
        return next(number for number, said in enumerate(kinds) if said & set(HIGHLIGHTS[kind]))


def find(source: object) -> Recording:
    source = getattr(source, "game", source)  # the play table will do, too
    if isinstance(source, Game):
        return Recording(source)
    if source is None:
        return newest_saved() or example()
    if not isinstance(source, str | os.PathLike):
        raise SceneError("replay.not_a_game")
    return Recording(Game.load(source))


def newest_saved() -> Recording | None:
    for file in latest_first(file for folder in folders() for file in folder.glob("*.json")):
        with suppress(SaveError):  # the folder holds other things than games
            if (game := Game.load(file)).history:
                return Recording(game, "replay.newest")
    return None


def example() -> Recording:
    """The first game between the computer's players that has something for every jump."""
    for seed in range(EXAMPLE_TRIES):
        game = Game("village", thieves=2, seed=seed, round_limit=EXAMPLE_ROUNDS)
        recording = Recording(play_out(game, "easy"), "replay.example")
        if all(map(recording.highlights, HIGHLIGHTS)):
            break
    return recording
