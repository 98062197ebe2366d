"""Towns and positions for the bots' tests."""

import random

import fangtyven as ft
from fangtyven import bots
from fangtyven.model.state import PolicePiece


def town(rows, trams="", **loot):
    sums = "".join(f"{square} = {kroner}\n" for square, kroner in loot.items())
    lines = "\n".join(rows.split())
    return ft.Board.parse(f'name = "Test"\nmap = """\n{lines}\n"""\n[loot]\n{sums}{trams}')


# So cramped that surrounding, trams, the agency and the telegraph all come up often.
CRAMPED = town(
    """
    #T#H#G#
    #.....#
    B.#A#.O
    #.....#
    ##P#B.#
    """,
    """
    [[tram]]
    name = "red"
    route = ["b4", "f4"]
    stops = ["b4", "f4"]
    [[tram]]
    name = "blue"
    route = ["f4", "f2", "e2"]
    stops = ["f4", "e2"]
    """,
    a3=2000,
    g3=3000,
    e1=9000,
)

# One ring of street, long enough to stand well apart on.
RING = town(
    """
    ###H#####B###T##
    #..............#
    #.############.G
    #..............#
    ###P#####A######
    """,
    j5=10_000,
)


def position(board, player, die=0, police=(), thief=None, **changes):
    """One thief, and the police where given or else in the station."""
    state = ft.Game(board, 1).state
    squares = dict(police)
    return state._replace(
        police=tuple(PolicePiece(name, squares.get(name, board.station)) for name, _ in state.police),
        thieves=(state.thieves[0]._replace(**{"status": "in town", **thief}),),
        player=player,
        **{"phase": "move" if die else "roll", "die": die, **changes},
    )


def positions(game, police, thief, rounds=300):
    """Let the bots play the game, and give each position on the way."""
    rng = random.Random(game.seed)
    while not game.over and game.state.round <= rounds:
        yield game.state
        level = police if game.player == "police" else thief
        game.play(bots.choose(level, game.state, game.legal_moves(), rng))


def played(board, police, thief, seed, thieves=2, rounds=300, **settings):
    game = ft.Game(board, thieves, seed, **settings)
    for _ in positions(game, police, thief, rounds):
        pass
    return game
