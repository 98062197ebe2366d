"""The rules at work: routes, legal moves, what a move leads to, why not, and a game with dice."""

from fangtyven.engine.turns import apply, arrests, arrive, legal_moves

__all__ = ["apply", "arrests", "arrive", "legal_moves"]
