"""The rules, one file a chapter. A function's docstring begins with the rules that it carries out.

A rule that forbids something gives bans, as {square: refusal}. A rule that makes something happen
takes a position, adds events to the log, and returns the new position.

The examples draw their towns with `fangtyven.scenes.position`. "P....H" is one street, from the
police station on a1 to a hideout on f1.
"""

from collections.abc import Mapping

from fangtyven.model.events import Event, Refusal

Bans = Mapping[str, Refusal]
Log = list[Event]
