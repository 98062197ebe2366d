"""The text beside the board, as HTML: whose turn it is, how each player stands, and the scores."""

from functools import cache
from typing import NamedTuple

from markupsafe import Markup

from fangtyven.art import pieces, svg
from fangtyven.match.match import Match
from fangtyven.model.state import Thief
from fangtyven.rules import arrest, ending, jail
from fangtyven.text import pages, words


class Badge(NamedTuple):
    seat: str
    name: str
    colour: str
    icon: Markup


@cache
def icon(what: str | int, pixels: int) -> Markup:
    """A player, or a face of the die."""
    return Markup(svg.icon(pieces.die(what) if isinstance(what, int) else pieces.token(what), pixels))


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

    def badge(self, player: str, pixels: int) -> Badge:
        return Badge(player, self.name(player), pieces.colour_of(player), icon(player, pixels))

    def turn(self, prompt: str) -> Markup:
        state = self.game.state
        if ending.past_the_limit(state):
            clock = self.say("last_chance")
        else:
            clock = self.say(
                "round_of" if state.round_limit else "round", n=state.round, limit=state.round_limit
            )
        who, step = self.badge(state.player, 30), len(self.game.history)
        return Markup(self.parts.turn(who, step, state.die, icon(state.die, 34), clock, prompt))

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

    def players(self) -> Markup:
        state = self.game.state
        rows = [("police", state.rewards, self.police_facts())]
        rows += [(thief.name, thief.money, self.thief_facts(thief)) for thief in state.thieves]
        shown = [(self.badge(player, 20), self.kroner(money), facts) for player, money, facts in rows]
        return Markup(self.parts.players(shown, state.player))

    def scores(self) -> Markup:
        """The end screen. A game that was stopped early is scored as it stands."""
        state, scores = self.game.state, self.game.scores()
        leaders = [self.name(player) for player in ending.leaders(state)]
        headline = self.say("wins", n=len(leaders), names=self.listed(leaders))
        rows = [(self.badge(who, 26), scores[who]) for who in sorted(scores, key=lambda p: -scores[p])]
        cause = "town_empty" if ending.town_is_empty(state) else "time_up"
        why = self.say(cause if self.game.over else "stopped", n=state.round)
        if self.match.missing and not self.game.over:
            headline, why = self.say("needs_rules"), self.how_to_go_on()
        share = state.rules.leftover_percent
        counting = self.say("leftover" if share else "abroad_only", n=share)
        return Markup(self.parts.scores(headline, why, rows, max(*scores.values(), 1), counting))

    def how_to_go_on(self) -> str:
        file = self.match.autosave and self.match.autosave.file
        functions = ", ".join(f"{name}={name}" for name in self.match.missing)
        return self.say("give_rules", file=repr(file.stem) if file else "...", functions=functions)

    def listed(self, names: list[str]) -> str:
        *others, last = names
        return self.say("and", others=", ".join(others), last=last) if others else last
