from functools import cache

from fangtyven.art import marks
from fangtyven.bots.danger import arrested_by
from fangtyven.course.lesson12 import town
from fangtyven.engine.game import Game
from fangtyven.model.state import State
from fangtyven.rules.walking import PIPS
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Picture, Run, Text

POLICE = {"officer1": "f6", "officer2": "d2", "car": "j4"}
SQUARES = [square for square in town.squares("street") if square not in POLICE.values()]
WOBBLE = 0.08  # five standard errors of a share of 1000


def hunted(square: str) -> State:
    return position(town, {**POLICE, "thief1": square}, wanted="thief1")


@cache
def can_catch(square: str, die: int) -> bool:
    game = Game.from_position(hunted(square))
    game.play(f"roll {die}")
    return any(arrested_by(game.state, move) for move in game.legal_moves())


def risk_map(run: Run) -> Picture:
    """The pupil's estimate for each square in the middle of the town."""
    risks = {square: run.again(square=square) for square in SQUARES if square[0] in "efgh"}
    shapes = [marks.shade(square, min(risk, 1), f"{risk:.0%}") for square, risk in risks.items()]
    state = hunted(SQUARES[0])
    state = state.with_thief(state.thief("thief1")._replace(square=town.squares("hideout")[0]))
    return Picture(
        state,
        shapes,
        Text(
            en="The risk that your experiment measures on some of the squares.",
            da="Den risiko, dit forsøg måler på nogle af felterne.",
        ),
    )


TRIAL = """
    import random
    def risk(square):
        dice = %s
        return sum(can_catch(square, die) for die in dice) / %s
"""
EACH_TIME = "[random.randint(1, 6) for trial in range(1000)]"

exercise = Function(
    lesson=12,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the experiment that lies", da="Find fejlene: forsøget, der lyver"),
    task=Text(
        en="""
        A simulation gives a number even when it is wrong. This one should measure the risk, from 0
        to 1, that a thief on `square` is caught in the police's next turn. It has **two** bugs.

        `can_catch(square, die)` is ready, and has no bugs. It says whether that roll gives an arrest.
        """,
        da="""
        En simulering giver et tal, også når den er forkert. Denne skal måle risikoen, fra 0 til 1,
        for at en tyv på feltet `square` bliver fanget i politiets næste tur. Den har **to** fejl.

        `can_catch(square, die)` er klar og har ingen fejl. Den fortæller, om slaget giver en
        anholdelse.
        """,
    ),
    starter="""
        import random

        def risk(square):
            caught = 0
            safe = 0
            die = random.randint(1, 6)
            for trial in range(1000):
                if can_catch(square, die):
                    caught = caught + 1
                else:
                    safe = safe + 1
            return caught / (safe + 1)
    """,
    function="risk",
    tools={"can_catch": can_catch},
    cases=[{"square": square} for square in ("f4", "h6", "b3", "f2", "j5", "g4")],
    expected=lambda square: sum(can_catch(square, die) for die in PIPS) / len(PIPS),
    tolerance=WOBBLE,
    picture=risk_map,
    hints=[
        Text(
            en="There are 1000 trials. How many times is the die rolled?",
            da="Der er 1000 forsøg. Hvor mange gange bliver der slået med terningen?",
        ),
        Text(
            en="Move the roll into the loop. Then ask: can a risk be more than 1?",
            da="Flyt slaget ind i løkken. Spørg så dig selv: Kan en risiko være større end 1?",
        ),
        Text(
            en="A share is the hits divided by all the trials, both the caught and the safe.",
            da="En andel er antallet af træffere divideret med alle forsøg, både `caught` og `safe`.",
        ),
    ],
    solution="""
        import random

        def risk(square):
            caught = 0
            safe = 0
            for trial in range(1000):
                die = random.randint(1, 6)
                if can_catch(square, die):
                    caught = caught + 1
                else:
                    safe = safe + 1
            return caught / (caught + safe)
    """,
    explanation=Text(
        en="One roll counted 1000 times is still one trial. And a share is out of all the trials.",
        da="Ét slag, der tælles 1000 gange, er stadig kun ét forsøg. Og en andel er ud af alle forsøg.",
    ),
    praise=Text(
        en="The exact risks are whole sixths. How near do your numbers come?",
        da="De præcise risici er hele sjettedele. Hvor tæt kommer dine tal på?",
    ),
    other_solutions=[TRIAL % ("range(1, 7)", 6)],
    mistakes=[
        Mistake(
            "one_roll",
            TRIAL % ("[random.randint(1, 6)] * 1000", 1000),
            Text(
                en="All 1000 trials came out the same, so they must have shared one roll. "
                "Each trial needs its own.",
                da="Alle 1000 forsøg endte ens, så de må have delt ét slag. "
                "Hvert forsøg skal have sit eget.",
            ),
            when=lambda run: run.rolled and run.value in (0, 1, 1000),
        ),
        Mistake(
            "odds",
            TRIAL % (EACH_TIME, "(1 + sum(not can_catch(square, die) for die in dice))"),
            Text(
                en="The dice are fine now, but the number is too large. "
                "Divide by all the trials, not just the safe ones.",
                da="Nu er slagene i orden, men tallet er for stort. "
                "Divider med alle forsøg, ikke kun dem, hvor tyven slap.",
            ),
            when=lambda run: abs(run.value / (1 + run.value) - run.expected) < WOBBLE,
        ),
    ],
)
