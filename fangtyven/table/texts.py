"""The text beside the board, as HTML: whose turn it is, how each player stands, and the scores."""

from html import escape

from fangtyven.art import buildings, pieces, svg
from fangtyven.art.shapes import Shape, put
from fangtyven.engine.game import Game
from fangtyven.model.state import Thief
from fangtyven.rules import arrest, ending, jail
from fangtyven.rules.escape import FARES
from fangtyven.text import words


def role_of(player: str, lang: str) -> str:
    """A player's name as a heading."""
    name = words.say("table.police", lang) if player == "police" else words.name_of(player, lang)
    return words.capitalised(name)


class Texts:
    def __init__(self, game: Game, lang: str) -> None:
        self.game, self.lang = game, lang

    def say(self, key: str, /, **facts: object) -> str:
        return words.say(f"table.{key}", self.lang, **facts)

    def kroner(self, amount: int) -> str:
        return words.kroner(amount, self.lang)

    def name(self, player: str) -> str:
        return self.game.names.get(player) or role_of(player, self.lang)

    def badge(self, player: str, pixels: int = 22) -> str:
        name = f'<b class="ft-name">{escape(self.name(player))}</b>'
        return svg.icon(pieces.token(player), pixels) + name

    def turn(self, prompt: str) -> str:
        state = self.game.state
        if ending.past_the_limit(state):
            clock = self.say("last_chance")
        else:
            clock = self.say(
                "round_of" if state.round_limit else "round", n=state.round, limit=state.round_limit
            )
        die = ""
        if state.die:
            said = f'<span class="ft-unseen">{self.say("die", n=state.die)}</span>'
            die = svg.icon(pieces.die(state.die), 34) + said
        return (
            f'<div class="ft-who" data-player="{state.player}" data-step="{len(self.game.history)}" '
            f'style="--ft-player:{pieces.colour_of(state.player)}">'
            f"{self.badge(state.player, 30)}{die}<small>{clock}</small></div><p>{escape(prompt)}</p>"
        )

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

    def players(self) -> str:
        state = self.game.state
        rows = [("police", state.rewards, self.police_facts())]
        rows += [(thief.name, thief.money, self.thief_facts(thief)) for thief in state.thieves]
        return "".join(
            f'<div class="ft-player{" ft-playing" * (player == state.player)}">{self.badge(player, 20)}'
            f"<small>{', '.join(facts)}</small><b>{self.kroner(money)}</b></div>"
            for player, money, facts in rows
        )

    def scores(self) -> str:
        """The end screen. A game that was stopped early is scored as it stands."""
        state, scores = self.game.state, self.game.scores()
        leaders = [self.name(player) for player in ending.leaders(state)]
        headline = self.say("wins", n=len(leaders), names=self.listed(leaders))
        best = max(*scores.values(), 1)
        rows = "".join(
            f'<div class="ft-score" style="--ft-player:{pieces.colour_of(player)};'
            f'--ft-share:{100 * scores[player] // best}%">'
            f"{self.badge(player, 26)}<b>{self.kroner(scores[player])}</b></div>"
            for player in sorted(scores, key=lambda player: -scores[player])
        )
        cause = "town_empty" if ending.town_is_empty(state) else "time_up"
        why = self.say(cause if self.game.over else "stopped", n=state.round)
        counting = self.say(
            "leftover" if state.rules.leftover_percent else "abroad_only",
            n=state.rules.leftover_percent,
        )
        return f"<h2>{escape(headline)}</h2><p>{why}</p>{rows}<small>{counting}</small>"

    def listed(self, names: list[str]) -> str:
        *others, last = names
        return self.say("and", others=", ".join(others), last=last) if others else last


def guide(lang: str) -> str:
    """How to play, and what each picture on the board means."""
    fares = {ticket: words.kroner(fare, lang) for ticket, fare in FARES.items()}
    exits = [
        shape
        for n, kind in enumerate(FARES)
        for shape in put(buildings.building(kind), ((n - 1) * 0.3, (n - 1) * 0.3), 0.55)
    ]
    pictures: dict[str, list[Shape]] = {
        "thief": pieces.thief("thief1") + pieces.ALARM,
        "officer": pieces.token("officer1"),
        "car": put(pieces.car((1, 0)), (-0.1, 0), 0.85),
        **{place: buildings.building(place) for place in ("bank", "post office", "hideout", "agency")},
        "exit": exits,
        **{place: buildings.building(place) for place in ("telegraph", "station")},
        "stop": put(buildings.flag(), (0.25, 0.3), 1.6),
    }
    entries = "".join(
        f"<div>{svg.icon(shapes, 44)}<p>{words.say(f'guide.{name}', lang, **fares)}</p></div>"
        for name, shapes in pictures.items()
    )
    return f'<p class="ft-note">{words.say("guide.aim", lang)}</p><div class="ft-guide">{entries}</div>'
