from fangtyven import engine
from fangtyven.art import marks
from fangtyven.course.lesson09 import town
from fangtyven.model.state import State
from fangtyven.scenes.positions import position
from fangtyven.tutor import Function, Mistake, Picture, Run, Text

WHERE = {"waiting": ("b7", "k5", "h1"), "in town": ("b2", "f2", "j4"), "abroad": ("abroad",) * 3}
TICKETS = "train", "boat", "plane"


def officer_on(square: str, thieves: dict[str, str]) -> State:
    squares = {name: WHERE[status][seat] for seat, (name, status) in enumerate(thieves.items())}
    tickets = {
        name: ticket
        for name, ticket in zip(thieves, TICKETS, strict=False)
        if thieves[name] == "waiting"
    }
    return position(town, {"officer1": square, **squares}, tickets=tickets)


def telegram(run: Run) -> list[Picture]:
    """The thieves in the pupil's set are taken to the station."""
    before = after = officer_on(**run.given)
    for name in run.value:
        after = after.with_thief(after.thief(name)._replace(square=town.station, status="in jail"))
    missed = [marks.ring(before.square_of(name)) for name in sorted(run.expected - set(run.value))]
    caption = Text(
        en="The thieves in your set go to the station. A ring shows one who wrongly gets away.",
        da="Tyvene i din mængde ryger på politistationen. "
        "En ring viser en, der slipper væk ved en fejl.",
    )
    return [Picture(before, caption=caption), Picture(after, missed, caption)]


CATCH = "def telegram(square, thieves):\n    return {name for name in thieves if %s}"

exercise = Function(
    lesson=9,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the telegram never comes", da="Find fejlene: telegrammet kommer aldrig"),
    task=Text(
        en="""
        An officer who stops in a telegraph office catches every thief who is waiting at an exit (rule
        9.3).
        This function should return the set of their names. It has **two** bugs of the same kind.

        - `square` is where the officer stops.
        - `places` is ready, and says what is on each square: `{"h5": "telegraph", "h6": "street",
          ...}`.
        - `thieves` looks like `{"thief1": "waiting", "thief2": "in town"}`.
        """,
        da="""
        En betjent, der stopper i et telegrafbureau, fanger alle tyve, som venter ved en flugtrute
        (regel 9.3). Funktionen skal returnere mængden af deres navne. Den har **to** fejl af samme
        slags.

        - `square` er feltet, hvor betjenten stopper.
        - `places` er klar og fortæller, hvad der er på hvert felt: `{"h5": "telegraph", ...}`.
        - `thieves` ser sådan ud: `{"thief1": "waiting", "thief2": "in town"}`. `"waiting"` betyder
          venter.
        """,
    ),
    starter="""
        def telegram(square, thieves):
            caught = set()
            if square == "telegraph":
                for name in thieves:
                    if name == "waiting":
                        caught.add(name)
            return caught
    """,
    function="telegram",
    tools={"places": dict(town.places)},
    cases=[
        {
            "square": square,
            "thieves": {f"thief{seat}": status for seat, status in enumerate(statuses, 1)},
        }
        for square in ("h5", "h6", "d1", "j7")
        for statuses in [("waiting", "in town"), ("waiting", "abroad", "waiting"), ("in town",)]
    ],
    expected=lambda square, thieves: set(engine.arrests(officer_on(square, thieves), "officer1")),
    picture=telegram,
    hints=[
        Text(
            en='Put `print(square)` at the top of the function. Can that ever be `"telegraph"`?',
            da='Sæt `print(square)` øverst i funktionen. Kan det nogensinde være `"telegraph"`?',
        ),
        Text(
            en='`square` and `name` are keys. `"telegraph"` and `"waiting"` are values.',
            da='`square` og `name` er nøgler. `"telegraph"` og `"waiting"` er værdier.',
        ),
        Text(
            en="Look the key up: `places[square]`. Do the same with `name` in `thieves`.",
            da="Slå nøglen op: `places[square]`. Gør det samme med `name` i `thieves`.",
        ),
    ],
    solution="""
        def telegram(square, thieves):
            caught = set()
            if places[square] == "telegraph":
                for name in thieves:
                    if thieves[name] == "waiting":
                        caught.add(name)
            return caught
    """,
    explanation=Text(
        en="Both bugs compared a key with a value. Look the key up first.",
        da="Begge fejl sammenlignede en nøgle med en værdi. Slå først nøglen op.",
    ),
    other_solutions=[CATCH % '(places[square], thieves[name]) == ("telegraph", "waiting")'],
    mistakes=[
        Mistake(
            "key_for_value",
            CATCH % 'places[square] == "telegraph" and name == "waiting"',
            Text(
                en="Nobody is caught yet. Check both `if` lines: is it the key or its value that is "
                "compared?",
                da="Ingen bliver fanget endnu. "
                "Tjek begge `if`-linjer: Er det nøglen eller dens værdi, der sammenlignes?",
            ),
        ),
        Mistake(
            "one_office",
            CATCH % 'square == "h5" and thieves[name] == "waiting"',
            Text(
                en="The town has more than one telegraph office. Look the square up in `places`.",
                da="Byen har mere end ét telegrafbureau. Slå feltet op i `places`.",
            ),
        ),
        Mistake(
            "any_square",
            CATCH % 'square in places and thieves[name] == "waiting"',
            Text(
                en="The telegram is sent from any square. Ask what is on the square: `places[square]`.",
                da="Telegrammet bliver sendt fra alle felter. "
                "Spørg, hvad der er på feltet: `places[square]`.",
            ),
        ),
    ],
)
