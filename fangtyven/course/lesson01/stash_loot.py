from fangtyven.course._stage import played
from fangtyven.course.lesson01._purse import HIDEOUT, STREET, purse
from fangtyven.rules import escape
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

FARE = escape.FARES["plane"]


def by_the_rules(loot: int, pile: int) -> tuple[int, int]:
    outside = position(STREET, {"thief1": "l2"}, {"thief1": loot}, hidden={"thief1": {HIDEOUT: pile}})
    thief = played(outside, "roll 1", f"walk thief1 {HIDEOUT}", f"carry {FARE}").thief("thief1")
    hidden = dict(thief.hidden).get(HIDEOUT, 0)
    return thief.money + hidden, hidden


def counting(run: Run) -> list[Picture]:
    total, hidden = (kroner(amount, run.lang) for amount in run.value)
    inside = Text(en=f"`total`: the thief has {total} in all.", da=f"`total`: Tyven har {total} i alt.")
    leaving = Text(
        en=f"`hidden`: {hidden} stays in the hideout.", da=f"`hidden`: {hidden} bliver i tyvereden."
    )
    frames = [
        purse(HIDEOUT, run.value[0], run.expected[0], inside),
        purse("j2", run.value[1], run.expected[1], leaving),
    ]
    return frames if run.value[0] == run.expected[0] else frames[:1]


exercise = Script(
    lesson=1,
    number=5,
    difficulty=2,
    title=Text(en="Hide the loot", da="Gem byttet"),
    task=Text(
        en="""
        The thief comes home to the hideout with `loot`. An old `pile` of money is already there.
        She takes 3000 kr with her for a plane ticket, and hides the rest.

        Write two lines of your own:

        1. Make a variable `total`. It is `loot` and `pile` together.
        2. Make a variable `hidden`. It is the money that stays in the hideout.
        """,
        da="""
        Tyven kommer hjem til tyvereden med sit bytte, `loot`.
        Der ligger allerede en bunke penge, `pile`.
        Hun tager 3000 kr med til en flybillet og gemmer resten.

        Skriv selv to linjer:

        1. Lav en variabel, der hedder `total`. Den er `loot` og `pile` tilsammen.
        2. Lav en variabel, der hedder `hidden` (gemt). Den er de penge, der bliver i tyvereden.
        """,
    ),
    starter="""
        # en: Write your two lines below this one.
        # da: Skriv dine to linjer under denne linje.
    """,
    result=("total", "hidden"),
    cases=[
        {"loot": loot, "pile": pile}
        for loot, pile in [(6000, 2000), (10000, 3000), (2000, 4000), (3000, 0), (2000, 1000)]
    ],
    expected=by_the_rules,
    picture=counting,
    hints=[
        Text(
            en="Try it with numbers first. She brings 6000 kr, and the pile has 2000 kr. "
            "How much stays?",
            da="Prøv først med tal. Hun kommer med 6000 kr, og der er 2000 kr i bunken. "
            "Hvor meget bliver tilbage?",
        ),
        Text(
            en="The first line is `total = loot + pile`.",
            da="Den første linje er `total = loot + pile`.",
        ),
        Text(
            en="The second line begins with `hidden = total`. Then take away the money for the ticket.",
            da="Den anden linje starter med `hidden = total`. Træk så pengene til billetten fra.",
        ),
    ],
    solution="total = loot + pile\nhidden = total - 3000",
    explanation=Text(
        en="Line 2 uses the variable that line 1 made.",
        da="Linje 2 bruger den variabel, som linje 1 lavede.",
    ),
    praise=Text(
        en="You have written a whole program yourself!", da="Du har selv skrevet et helt program!"
    ),
    other_solutions=["hidden = pile - 3000 + loot\ntotal = pile + loot"],
    mistakes=[
        Mistake(
            "forgets_pile",
            "total = loot + pile\nhidden = loot - 3000",
            Text(
                en="The old pile is hidden too. Take the 3000 kr from `total`.",
                da="Den gamle bunke er også gemt. Træk de 3000 kr fra `total`.",
            ),
        ),
        Mistake(
            "backwards_minus",
            "total = loot + pile\nhidden = 3000 - total",
            Text(
                en="The sum is the wrong way round. Start with all the money, and take 3000 away.",
                da="Regnestykket vender forkert. Start med alle pengene, og træk 3000 fra.",
            ),
        ),
        Mistake(
            "hides_the_fare",
            "total = loot + pile\nhidden = 3000",
            Text(
                en="She takes the 3000 kr with her. `hidden` is the rest.",
                da="De 3000 kr tager hun med. `hidden` er resten.",
            ),
        ),
        Mistake(
            "pays_too_soon",
            "total = loot + pile - 3000\nhidden = total",
            Text(
                en="`total` is all the money. Take the 3000 kr away only in `hidden`.",
                da="`total` er alle pengene. Træk kun de 3000 kr fra i `hidden`.",
            ),
        ),
        Mistake("no_value_yet", "hidden = total - 3000\ntotal = loot + pile"),
    ],
)
