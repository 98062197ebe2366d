"""A game with its seats, its bots and its saving. It has no widget in it."""
