"""What a mission may ask for. Each goal says what a finished trip still lacks, if anything."""

from fangtyven.text.words import name_of
from fangtyven.tutor.exercise import Problem
from fangtyven.tutor.missions.trip import ARRESTS, Trip


def lacking(trip: Trip, kind: str, **facts: object) -> Problem:
    who = name_of(trip.piece, trip.lang)
    return Problem(kind, seen=trip.say("ends_on", who=who, square=trip.square), **facts)


def rob(trip: Trip) -> Problem | None:
    """Every bank."""
    robbed = {event.square for event in trip.events("robbery")}
    for bank in trip.start.board.squares("bank"):
        if bank not in robbed:
            for shot in (shot for shot in trip.shots if bank in shot.route[1:]):
                return Problem("through_the_bank", line=shot.line, square=bank)
            return lacking(trip, "not_robbed", square=bank)
    return None


def home(trip: Trip) -> Problem | None:
    if trip.home():
        return None
    for last in [shot for shot in trip.shots if shot.route][1:][-1:]:
        if trip.start.board.places[last.route[0]] == "hideout":
            return Problem("left_home", line=last.line)
    return lacking(trip, "not_home")


def abroad(trip: Trip) -> Problem | None:
    return None if trip.events("abroad") else lacking(trip, "not_abroad")


def catch(trip: Trip) -> Problem | None:
    return None if trip.events(*ARRESTS) else lacking(trip, "not_caught")
