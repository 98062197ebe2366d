"""How far a pupil's bot has climbed the ladder. Each rung is saved as a puzzle is: tried, or beaten."""

from fangtyven.storage.outcomes import Outcomes
from fangtyven.text import words

NAMES = {f"rung{number}": number for number in range(1, 7)}


def name(number: int) -> str:
    return f"rung{number}"


def tried(saved: Outcomes) -> dict[int, bool]:
    """Whether each rung that has been tried is beaten, by its number."""
    return {number: saved[name].right for name, number in NAMES.items() if name in saved}


def opponent(number: int, lang: str) -> str:
    return words.say(f"ladder.name_{number}", lang)


def heading(number: int, lang: str) -> str:
    """
    >>> heading(1, "en")
    'Ladder 1: Dizzy Frog'
    """
    return words.say("ladder.rung", lang, n=number, name=opponent(number, lang))
