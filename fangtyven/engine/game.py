"""A game in progress: the position, the dice, and the history that undo and replay need."""

import random
from os import PathLike
from typing import NamedTuple

from fangtyven.engine import refusals, turns
from fangtyven.model.board import Board
from fangtyven.model.errors import SettingError
from fangtyven.model.events import Event, IllegalMove, Refusal
from fangtyven.model.house_rules import HouseRuleError, HouseRules, gathered
from fangtyven.model.moves import ROLL, Move, read_move
from fangtyven.model.state import State
from fangtyven.rules import ending, setting_up, walking

ROLLS = [read_move(f"roll {pips}") for pips in walking.PIPS]


class Step(NamedTuple):
    before: State
    move: Move  # a roll has its result here: "roll 4"
    events: tuple[Event, ...]


class Game:
    """One game of Fang tyven.

    >>> game = Game("village", thieves=1, seed=1)
    >>> game.player
    'thief1'
    >>> game.play(game.legal_moves()[0])[0].rule
    '1.2'
    >>> game.why_not("pass").rule
    '2.5'
    """

    def __init__(
        self,
        board: Board | str | PathLike[str],
        thieves: int = 2,
        seed: int | None = None,
        round_limit: int | None = None,
        leftover_percent: int = 0,
        rules: HouseRules | None = None,
    ) -> None:
        rules = gathered(rules, round_limit, leftover_percent)
        if seed is None:
            seed = random.SystemRandom().randrange(10**9)
        if type(seed) is not int:
            raise SettingError("setting.seed", value=seed)
        self.seed = seed
        self.board = board if isinstance(board, Board) else Board.load(board)
        self.names: dict[str, str] = {}  # what the players are called at the table
        self.figures: dict[str, str] = {}  # and what their pieces wear
        self.bots: dict[str, str] = {}  # the level of each player that the computer plays
        self._state = setting_up.new_game(self.board, thieves)._replace(rules=rules)
        self._legal: list[Move] | None = None
        self._steps: list[Step] = []  # the history, as far as it has been asked for
        self._since = self._state  # the position after those
        self._moves: list[Move] = []  # and the moves from there
        self._random = random.Random(seed)
        self._dice: list[Move] = []  # kept after an undo, so that rolling again gives the same
        self._rolls = 0
        self._formulas = list(rules.formulas.values())

    @classmethod
    def from_position(
        cls, position: State, seed: int | None = None, rules: HouseRules | None = None
    ) -> "Game":
        """A game that begins in the middle. With no `rules`, it has the position's house rules."""
        if not isinstance(position, State):
            raise SettingError("setting.position", value=repr(position)[:60])
        game = cls(
            position.board,
            len(position.thieves),
            seed,
            rules=position.rules if rules is None else rules,
        )
        game._state = game._since = position._replace(rules=game.rules)
        return game

    @property
    def rules(self) -> HouseRules:
        return self._state.rules

    @property
    def start(self) -> State:
        """The position that the game began in."""
        return self._steps[0].before if self._steps else self._since

    @property
    def moves_made(self) -> int:
        return len(self._steps) + len(self._moves)

    @property
    def history(self) -> list[Step]:
        """Worked out from the moves when it is asked for. A simulation never does."""
        steps, state = [], self._since  # apart, so that the stop button cannot leave it half done
        for move in self._moves:
            after, events = turns.apply(state, move)
            steps.append(Step(state, move, tuple(events)))
            state = after
        self._steps += steps
        self._since, self._moves = state, []
        return self._steps

    @property
    def state(self) -> State:
        return self._state

    @property
    def player(self) -> str | None:
        return self._state.player or None

    @property
    def over(self) -> bool:
        return self._state.phase == "over"

    def legal_moves(self) -> list[Move]:
        if self._legal is None:
            self._legal = turns.legal_moves(self._state)
        return self._legal.copy()

    def why_not(self, move: str) -> Refusal | None:
        """None if the move is legal. Else a refusal, which has a `.rule` and prints as a sentence."""
        return refusals.why_not(self._state, read_move(str(move)[:80]))

    def play(self, move: str) -> list[Event]:
        """Make a move, and return what happened. If it raises an error, nothing has changed."""
        for formula in self._formulas:
            if formula.function is None:
                raise HouseRuleError("house_rule.not_given", name=formula.name)
        return self.redo(move)

    def redo(self, move: str) -> list[Event]:
        """Make a move that has been made before, for which the house rules' answers are enough."""
        legal = self._legal or self.legal_moves()
        if not isinstance(move, Move) or move not in legal:
            move = read_move(str(move)[:80])
            if move not in legal and (refusal := self.why_not(move)):
                raise IllegalMove(refusal)
        if move.kind == "roll":
            move = self._throw(move)
        state, events = turns.apply(self._state, move)
        # A house rule may fail on the moves that follow. That must be known before this one is made.
        self._legal = turns.legal_moves(state) if self._formulas else None
        self._moves.append(move)
        self._state = state
        self._rolls += move.kind == "roll"
        return events

    def _throw(self, roll: Move) -> Move:
        if self._rolls == len(self._dice):
            # random() is the one method whose numbers Python promises never to change.
            self._dice.append(ROLLS[int(self._random.random() * len(ROLLS))])
        return self._dice[self._rolls] if roll == ROLL else roll

    def undo(self) -> None:
        """Take back one step. At the very start it does nothing."""
        if self.history:
            step = self.history.pop()
            self._rolls -= step.move.kind == "roll"
            self._state = self._since = step.before
            self._legal = None

    def square_of(self, piece: str) -> str | None:
        pieces = [
            *self._state.players[1:],
            *(name for name, _ in setting_up.new_police(self.board, len(self._state.thieves))),
        ]
        if piece not in pieces:
            raise SettingError("setting.choice", name="piece", value=piece, known=", ".join(pieces))
        return self._state.square_of(piece) or None

    def scores(self) -> dict[str, int]:
        return ending.scores(self._state)

    def winners(self) -> list[str]:
        return ending.leaders(self._state) if self.over else []

    def suggest(self, level: str = "hard") -> Move:
        """The move that a bot would make now: "random", "easy" or "hard"."""
        from fangtyven import bots

        return bots.suggest(self, level)

    def save(self, path: str | PathLike[str]) -> None:
        from fangtyven.storage import saving

        saving.save(self, path)

    @staticmethod
    def load(path: str | PathLike[str], rules: HouseRules | None = None) -> "Game":
        """A game with functions among its house rules can be played on only if they are given again."""
        from fangtyven.storage import saving

        return saving.load(path, rules)

    def __repr__(self) -> str:
        return f"<Game in {self.board.name!r}, round {self._state.round}, {self.player or 'over'}>"

    def _repr_svg_(self) -> str:
        from fangtyven.art import svg

        return svg.position(self._state)
