"""Who plays each seat: a person, one of the computer's levels, or a pupil's own bot."""

from collections.abc import Callable, Mapping
from random import Random

from fangtyven.bots import LEVELS, players
from fangtyven.bots.pupil import Bot, Fault
from fangtyven.engine.game import Game
from fangtyven.model.moves import Move

PERSON = ""
Player = str | Callable[..., object]  # a level, or a pupil's function or its source text


class Seats:
    """`game.bots` names the bot in each seat. This knows the bots behind the names."""

    def __init__(self, wishes: Mapping[str, Player | None]) -> None:
        """`wishes` has the `police` and `thief` arguments of `ft.play`."""
        self.own: dict[str, Bot] = {}
        self.wished = {role: self.add(role, wish) for role, wish in wishes.items() if wish is not None}

    def add(self, role: str, player: Player) -> str:
        bot = players.player(player, role)
        if isinstance(bot, str):
            return bot
        name = f"{bot.name}()"  # the brackets keep it apart from the levels
        if name in self.own:
            name = f"{name} 2"
        self.own[name] = bot.fresh()
        return name

    def wish_for(self, player: str) -> str | None:
        return self.wished.get("police" if player == "police" else "thief")

    def new_game(self) -> None:
        self.own = {name: bot.fresh() for name, bot in self.own.items()}

    def bot_of(self, game: Game, player: str | None) -> str:
        """A saved game may name a pupil's bot that is not here. A person then takes its seat."""
        name = game.bots.get(player or "", PERSON)
        return name if name in LEVELS or name in self.own else PERSON

    def choose(self, game: Game) -> tuple[Move, Fault | None]:
        name = self.bot_of(game, game.player)
        if name in LEVELS:
            return game.suggest(name), None
        rng = Random(f"own {game.seed} {len(game.history)}")
        return self.own[name].choose(game.state, game.legal_moves(), rng)
