"""The text beside the board, as HTML: whose turn it is, how each player stands, and the scores."""

import re
from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from fangtyven.art import pieces, svg
from fangtyven.match.match import Match
from fangtyven.match.story import money
from fangtyven.model.state import Thief
from fangtyven.rules import arrest, ending, jail
from fangtyven.text import pages, words

LAST_ROUNDS = 3  # are counted down


class Badge(NamedTuple):
    seat: str
    name: str
    colour: str
    icon: Markup


@cache
def icon(what: str | int, figure: str = "") -> Markup:
    """A player, or a face of the die. The style sheet gives it its size."""
    return Markup(
        svg.icon(pieces.die(what) if isinstance(what, int) else pieces.token(what, figure), 32)
    )


def role_of(player: str, lang: str) -> str:
    """A player's name as a heading."""
    name = words.say("table.police", lang) if player == "police" else words.name_of(player, lang)
    return words.capitalised(name)


class Texts:
    def __init__(self, match: Match, lang: str) -> None:
        self.match, self.game, self.lang = match, match.game, lang
        self.parts = pages.macros("table/parts", lang)

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(f"table.{key}", self.lang, **facts)

    def kroner(self, amount: int) -> str:
        return words.kroner(amount, self.lang)

    def name(self, player: str) -> str:
        return self.game.names.get(player) or role_of(player, self.lang)

    def badge(self, player: str) -> Badge:
        picture = icon(player, self.game.figures.get(player, ""))
        return Badge(player, self.name(player), pieces.colour_of(player), picture)

    def prompt(self, text: str, whole: bool = False) -> Markup:
        """The first sentence is the thing to do, and is set large."""
        return Markup(
            self.parts.prompt(*([text] if whole else re.split(r"(?<=[.!?]) ", text, maxsplit=1)))
        )

    def in_turn(self) -> Badge:
        return self.badge(self.game.state.player)

    def turn(self, prompt: Markup) -> Markup:
        state, yours = self.game.state, self.match.persons_turn
        who, step = self.in_turn(), self.game.moves_made
        return Markup(self.parts.turn(who, yours, step, state.die, icon(state.die), prompt))

    def clock(self) -> tuple[str, int, int]:
        """How near the end is: in words, and as so many of so many."""
        state = self.game.state
        if not (limit := state.round_limit):
            gone = sum(thief.status in ending.GONE for thief in state.thieves)
            at_large = self.say("at_large", n=len(state.thieves) - gone)
            return f"{self.say('round', n=state.round)}: {at_large}", gone, len(state.thieves)
        if ending.past_the_limit(state):
            return self.say("last_chance"), limit, limit
        if (left := limit - state.round + 1) <= LAST_ROUNDS:
            return self.say("rounds_left", n=left), state.round, limit
        return self.say("round_of", n=state.round, limit=limit), state.round, limit

    def thief_facts(self, thief: Thief) -> list[str]:
        if thief.status != "in town":
            key = thief.status.replace(" ", "_")
            facts = [self.say("turns_left" if thief.sentence else key, n=thief.sentence)]
        elif thief.fugitive or thief.wanted:
            facts = [self.say("fugitive" if thief.fugitive else "wanted")]
        else:
            facts = [self.say("catchable" if arrest.catchable(thief) else "free")]
        if thief.ticket and thief.status != "abroad":
            facts.append(words.say(f"ticket.{thief.ticket}", self.lang))
        facts += [self.say("hidden", money=self.kroner(pile), square=at) for at, pile in thief.hidden]
        if thief.arrests:
            facts.append(self.say("arrests", n=thief.arrests, most=arrest.LAST_ARREST))
        return facts

    def police_facts(self) -> list[str]:
        state = self.game.state
        facts = [self.say("officers", n=len(state.police) - 1)]
        if guards := jail.guards(state):
            facts.append(self.say("guarding", n=len(guards)))
        if pile := sum(thief.paid for thief in state.thieves):
            facts.append(self.say("agency_pile", money=self.kroner(pile)))
        return facts

    def remarks(self, player: str) -> list[str]:
        """About who plays the seat."""
        return []

    def players(self) -> Markup:
        state = self.game.state
        scores, purses = self.game.scores(), money(state)
        facts = {"police": self.police_facts()} | {
            each.name: self.thief_facts(each) for each in state.thieves
        }
        for player in state.players:
            facts[player][:0] = self.remarks(player)
            if scores[player] != purses[player]:
                facts[player].append(self.say("counts", money=self.kroner(scores[player])))
        leaders = ending.leaders(state) if any(scores.values()) else []
        rows = [(self.badge(who), purses[who], facts[who], who in leaders) for who in state.players]
        names = [self.name(player) for player in leaders]
        lead = self.say("leads", n=len(names), names=self.listed(names)) if names else self.say("level")
        return Markup(self.parts.players(self.clock(), lead, rows, state.player))

    def scores(self) -> Markup:
        """The end screen. A game that was stopped early is scored as it stands."""
        state, scores = self.game.state, self.game.scores()
        leaders = [self.badge(player) for player in ending.leaders(state)]
        headline = self.say("wins", n=len(leaders), names=self.listed([each.name for each in leaders]))
        rows = [(self.badge(who), scores[who]) for who in sorted(scores, key=lambda p: -scores[p])]
        cause = "town_empty" if ending.town_is_empty(state) else "time_up"
        why = self.say(cause if self.game.over else "stopped", n=state.round)
        if self.match.missing and not self.game.over:
            leaders, headline, why = [], self.say("needs_rules"), self.how_to_go_on()
        share = state.rules.leftover_percent
        counting = self.say("leftover" if share else "abroad_only", n=share)
        return Markup(
            self.parts.scores(leaders, headline, why, rows, max(*scores.values(), 1), counting)
        )

    def how_to_go_on(self) -> str:
        file = self.match.autosave and self.match.autosave.file
        functions = ", ".join(f"{name}={name}" for name in self.match.missing)
        return self.say("give_rules", file=repr(file.stem) if file else "...", functions=functions)

    def listed(self, names: list[str]) -> str:
        *others, last = names
        return self.say("and", others=", ".join(others), last=last) if others else last
