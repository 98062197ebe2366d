"""What a pupil's bot can see: the position, with ready-made questions in the game's words."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from random import Random
from typing import NoReturn

from fangtyven.bots import choose
from fangtyven.bots.danger import SIDES, Threat, arrested_by
from fangtyven.bots.distance import FAR, steps_to
from fangtyven.bots.terms import terms_of
from fangtyven.engine import legal_moves
from fangtyven.model.board import EXITS, PLACES, WITH_LOOT, Board
from fangtyven.model.errors import SettingError, UserError
from fangtyven.model.moves import Move, read_move
from fangtyven.model.state import PolicePiece, State, Thief
from fangtyven.rules import arrest, ending

KINDS = tuple(place for place in PLACES.values() if place not in ("houses", "street"))
squares_of = lru_cache(maxsize=256)(Board.squares)


class ViewError(UserError, ValueError):
    """A question that the view cannot answer."""


class ReadOnlyError(UserError, AttributeError):
    """A bot tried to change its view."""


class View:
    """The position as the player in turn sees it. It has no dice and no undo, and cannot be changed.

    Wherever a square is asked for, a move or a piece will do too. Left out, it is the player's own.

    >>> from fangtyven import Game
    >>> game = Game("village", thieves=1)
    >>> _ = game.play(game.legal_moves()[0]), game.play("roll 1"), game.play(game.legal_moves()[0])
    >>> view = View(game.state)
    >>> view.me, view.place(), view.place(view.nearest("bank"))
    ('thief1', 'hideout', 'bank')
    """

    _state: State
    _seed: float
    _step: Callable[[], object]
    _dangers: dict[str, float]

    def __init__(self, state: State, seed: float = 0, step: Callable[[], object] = bool) -> None:
        """`step` is told of the work done, so that an endless loop of questions is soon stopped."""
        vars(self).update(_state=state, _seed=seed, _step=step, _dangers={})

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise ReadOnlyError("pupil.read_only", name=name)

    def __delattr__(self, name: str) -> NoReturn:
        raise ReadOnlyError("pupil.read_only", name=name)

    def __repr__(self) -> str:
        return f"<view: {self.me}, round {self.round}, {self.phase}>"

    # The player in turn. The police have no square, ticket or hidden money.

    @property
    def me(self) -> str:
        return self._state.player

    @cached_property
    def _thief(self) -> Thief:
        return next((thief for thief in self.thieves if thief.name == self.me), Thief(self.me))

    @property
    def square(self) -> str:
        return self._thief.square

    @property
    def money(self) -> int:
        return self._state.rewards if self.me == "police" else self._thief.money

    @property
    def ticket(self) -> str:
        return self._thief.ticket

    @property
    def wanted(self) -> bool:
        return self._thief.wanted

    @property
    def catchable(self) -> bool:
        return arrest.catchable(self._thief)

    @property
    def hidden(self) -> dict[str, int]:
        return dict(self._thief.hidden)

    # The game

    @property
    def phase(self) -> str:
        return self._state.phase

    @property
    def die(self) -> int:
        """The roll already made, to move by. 0 before it."""
        return self._state.die

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def rounds_left(self) -> int:
        """Rounds after this one. With no round limit it is 999, so that it can always be compared."""
        limit = self._state.round_limit
        return FAR if limit is None else max(0, limit - self.round)

    @property
    def scores(self) -> dict[str, int]:
        return ending.scores(self._state)

    @property
    def thieves(self) -> tuple[Thief, ...]:
        return self._state.thieves

    @property
    def on_the_run(self) -> tuple[Thief, ...]:
        return tuple(arrest.on_the_run(self._state))

    @property
    def police(self) -> tuple[PolicePiece, ...]:
        return self._state.police

    # The town

    @property
    def board(self) -> Board:
        return self._state.board

    def squares(self, *places: str) -> tuple[str, ...]:
        """Every square of these kinds. "exit" means any of the three."""
        for place in places:
            if place not in (*PLACES.values(), "exit"):
                known = ", ".join((*KINDS, "exit"))
                raise SettingError("setting.choice", name="place", value=place, known=known)
        return squares_of(self.board, *places, *(EXITS if "exit" in places else ()))

    def place(self, square: object = "") -> str:
        return self.board.places.get(self._find(square), "")

    def loot(self, square: object = "") -> int:
        return terms_of(self._state).hauls.get(self._find(square), 0)

    def neighbours(self, square: object = "") -> tuple[str, ...]:
        return self.board.neighbours.get(self._find(square), ())

    def distance(self, start: object, goal: object = "") -> int:
        """The fewest steps on foot, with no pieces in the way. 999 if there is no way."""
        start, goal = self._find(start), self._find(goal)
        role = "officer" if self.me == "police" else "thief"
        return steps_to(self.board, goal, role).get(start, FAR) if goal else FAR

    def nearest(self, place: str, start: object = "") -> str:
        """The nearest square of a kind, such as "hideout". Empty if the town has none."""
        return self._nearest(self.squares(place), start)

    def nearest_bank(self, start: object = "") -> str:
        """The nearest place with money in it: a bank or a post office."""
        return self._nearest(
            tuple(filter(terms_of(self._state).hauls.get, self.squares(*WITH_LOOT))), start
        )

    def nearest_hideout(self, start: object = "") -> str:
        return self.nearest("hideout", start)

    def nearest_exit(self, start: object = "") -> str:
        """The nearest exit that the player's ticket opens. With no ticket, the nearest of all."""
        return self.nearest(self.ticket or "exit", start)

    def nearest_thief(self, start: object = "") -> str:
        """The square of the nearest thief on the run. With none, of the nearest other thief in town."""
        in_town = [thief for thief in self.thieves if thief.status == "in town"]
        running, others = (
            tuple(thief.square for thief in group if thief.name != self.me)
            for group in (self.on_the_run, in_town)
        )
        return self._nearest(running or others, start)

    def nearest_police(self, start: object = "") -> str:
        return self._nearest(tuple(piece.square for piece in self.police), start)

    def danger(self, square: object = "") -> float:
        """The chance, from 0 to 1, that the police can arrest this thief there in their next turn.

        It is reckoned as if the thief is catchable. For the police it is always 0.
        """
        square = self._find(square)
        if square not in self._dangers and self.me != "police" and square in self._open:
            self._dangers[square] = self._threat.rolls(square) / SIDES
        return self._dangers.get(square, 0.0)

    # The moves

    def towards(self, goal: object) -> Move:
        """The legal move that ends nearest to the goal. Where no move goes anywhere, the easy bot's."""
        goal = self._find(goal) if goal else ""
        going = [move for move in self._moves if move.square]
        if not goal or not going or self.phase == "roll":
            return self._ride_or_roll(goal, going) if goal and going else self.easy_move()
        return min(going, key=lambda move: self.distance(move.square, goal))

    def arrests(self, move: str) -> list[str]:
        """The thieves that this police move would arrest."""
        move = read_move(str(move)[:80])
        if self.me != "police" or move.kind == "roll" or move not in self._moves:
            return []
        return arrested_by(self._state, move)

    def easy_move(self) -> Move:
        """What the easy bot would do, for the choices that a bot has no opinion about."""
        return self._easy_move

    @cached_property
    def _moves(self) -> tuple[Move, ...]:
        return tuple(legal_moves(self._state))

    @cached_property
    def _threat(self) -> Threat:
        return Threat(self._state, self._thief)

    @cached_property
    def _open(self) -> set[str]:
        return set(self._threat.squares())

    @cached_property
    def _easy_move(self) -> Move:
        return choose("easy", self._state, list(self._moves), Random(self._seed))

    def _ride_or_roll(self, goal: str, rides: list[Move]) -> Move:
        ride = min(rides, key=lambda move: self.distance(move.square, goal))
        saved = self.distance(ride.piece, goal) - self.distance(ride.square, goal)
        return ride if ride.square == goal or saved > 3 else self._moves[-1]

    def _nearest(self, squares: tuple[str, ...], start: object) -> str:
        """The police, who have no one square, measure from whichever piece is nearest."""
        here = self._find(start)
        starts = [here] if here or self.me != "police" else [piece.square for piece in self.police]
        return min(
            squares, key=lambda square: min(self.distance(at, square) for at in starts), default=""
        )

    def _find(self, thing: object) -> str:
        """The square meant by a square, a move, a piece or a piece's name."""
        self._step()
        if isinstance(thing, Thief | PolicePiece):
            return thing.square
        if isinstance(thing, str):
            if thing in self.board.places:
                return thing
            move = read_move(thing[:80])
            if not move or (move.kind and not move.square):  # such as "roll": one stays put
                return self.square
            if (square := move.square or str(move)) in self.board.places:
                return square
            if move in self._state.pieces:
                return self._state.square_of(move)
        raise ViewError("pupil.no_square", value=repr(thing)[:60], example=self.board.station)
