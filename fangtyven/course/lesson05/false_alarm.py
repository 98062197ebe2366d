from fangtyven.course._stage import at, played
from fangtyven.course.lesson05._ruling import ruling
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.scenes.reading import read_town
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = read_town(["#" * 12, "P...B..O...H", "#" * 12])
X_OF = {"bank": 5, "post office": 8, "street": 10, "hideout": 12}
VISITS = [
    ("bank", True),
    ("street", True),
    ("post office", True),
    ("bank", False),
    ("post office", False),
    ("hideout", True),
    ("street", False),
]


def visit(place: str, stops: bool) -> tuple[State, State]:
    """Before and after a walk that ends on the place, or goes one square further."""
    x, die = X_OF[place] - 1, 1 if stops else 2
    before = position(STREET, {"thief1": at(x, 2)})
    return before, played(before, f"roll {die}", f"walk thief1 {at(x + die, 2)}")


def alarm_or_not(run: Run) -> list[Picture]:
    before, after = visit(**run.given)
    after = after.with_thief(after.thief("thief1")._replace(wanted=bool(run.value), money=0))
    return ruling(
        run, before, after, Text(en="Alarm!", da="Alarm!"), Text(en="No alarm.", da="Ingen alarm.")
    )


exercise = Script(
    lesson=5,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: false alarm", da="Find fejlene: falsk alarm"),
    task=Text(
        en="""
        The `alarm` should ring when a thief `stops` in a bank or a post office.
        If she just walks through, it is no robbery.

        `place` is a text, such as `"bank"` or `"street"`. `stops` is `True` or `False`.

        The line sounds right if you read it aloud. But the alarm never stops ringing!
        Find the **two** bugs.
        """,
        da="""
        Alarmen skal ringe, når en tyv stopper (`stops`) i en bank eller et posthus (`"post office"`).
        Går hun bare igennem, er det ikke et røveri.

        `place` er stedet, for eksempel `"bank"` eller `"street"`. `stops` er `True` eller `False`.

        Linjen lyder rigtig, når man læser den højt. Men alarmen ringer hele tiden!
        Find de **to** fejl.
        """,
    ),
    starter='alarm = stops and place == "bank" or "post office"',
    result="alarm",
    cases=[{"place": place, "stops": stops} for place, stops in VISITS],
    expected=lambda **case: visit(**case)[1].thief("thief1").wanted,
    picture=alarm_or_not,
    hints=[
        Text(
            en='Each side of `or` must be a whole question. Is `"post office"` a question?',
            da='Der skal stå et helt spørgsmål på hver side af `or`. Er `"post office"` et spørgsmål?',
        ),
        Text(
            en="Write `place ==` again after `or`. "
            "Then look at a thief who only walks through the post office.",
            da="Skriv `place ==` igen efter `or`. Se så på en tyv, der kun går igennem posthuset.",
        ),
        Text(
            en="Python does `and` before `or`. Put brackets around the two questions about `place`.",
            da="Python tager `and` før `or`. Sæt parentes om de to spørgsmål om `place`.",
        ),
    ],
    solution='alarm = stops and (place == "bank" or place == "post office")',
    explanation=Text(
        en="Both places get a whole question. The brackets make `stops` count for both.",
        da="Begge steder får et helt spørgsmål. Parentesen gør, at `stops` gælder for dem begge.",
    ),
    praise=Text(
        en="When you mix `and` with `or`, brackets show what you mean.",
        da="Når du blander `and` og `or`, viser en parentes, hvad du mener.",
    ),
    other_solutions=['alarm = stops and place == "bank" or stops and place == "post office"'],
    mistakes=[
        Mistake(
            "half_question",
            'alarm = stops and (place == "bank" or "post office")',
            Text(
                en='`"post office"` alone is a text, not a question. Write `place ==` in front of it.',
                da='`"post office"` alene er en tekst og ikke et spørgsmål. Skriv `place ==` foran.',
            ),
            when=lambda run: run.value == "post office",
        ),
        Mistake(
            "and_before_or",
            'alarm = stops and place == "bank" or place == "post office"',
            Text(
                en="The alarm rings when she only walks through the post office. "
                "`stops` must count for both places, so use brackets.",
                da="Alarmen ringer, selv om hun kun går igennem posthuset. "
                "`stops` skal gælde for begge steder, så brug en parentes.",
            ),
        ),
        Mistake(
            "two_places_at_once",
            'alarm = stops and place == "bank" and place == "post office"',
            Text(
                en="Now it never rings. No place is both a bank and a post office, so use `or` there.",
                da="Nu ringer den aldrig. Intet sted er både bank og posthus, så brug `or` der.",
            ),
        ),
        Mistake(
            "only_banks",
            'alarm = stops and place == ("bank" or "post office")',
            Text(
                en="Now it rings only in the bank. Ask about `place` twice: once for each building.",
                da="Nu ringer den kun i banken. Spørg om `place` to gange: én gang for hver bygning.",
            ),
        ),
    ],
)
