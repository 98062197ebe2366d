from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, stage
from fangtyven.rules import setting_up
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = long_street(13)


def officers(thieves: int) -> list[str]:
    return [piece.name for piece in setting_up.new_police(STREET, thieves) if piece.name != "car"]


def lined_up(run: Run) -> Picture:
    """Each officer, with their share below them."""
    notes, each = run.given["notes"], round(run.value, 1)
    places = {name: 2 * number for number, name in enumerate(officers(run.given["thieves"]), 1)}
    shares = [marks.label(at(x, 1, STREET), f"{each:g}") for x in places.values()]
    caption = Text(
        en=f"{len(places)} officers get {each:g} each. There are {notes} notes to share.",
        da=f"{len(places)} betjente får {each:g} hver. Der er {notes} sedler at dele.",
    )
    return stage(STREET, {name: at(x, 2, STREET) for name, x in places.items()}, shares, caption)


exercise = Script(
    lesson=3,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: share the reward", da="Find fejlene: del dusøren"),
    task=Text(
        en="""
        There is always **one more** officer than there are `thieves`.
        After the game, the officers share a pile of `notes`.
        `each` is how many notes each of them gets. A note cannot be torn in two.

        With 2 thieves there are 3 officers. If they share 14 notes, they get 4 each.

        The line has **two** bugs. Run it first, and then fix them.
        """,
        da="""
        Der er altid **én** betjent **mere**, end der er tyve (`thieves`).
        Efter spillet deler betjentene en bunke sedler (`notes`).
        `each` er det antal sedler, hver af dem får. En seddel må ikke rives over.

        Med 2 tyve er der 3 betjente. Hvis de deler 14 sedler, får de 4 hver.

        Der er **to** fejl i linjen. Kør den først, og ret så fejlene.
        """,
    ),
    starter="each = notes / thieves + 1",
    result="each",
    cases=[
        {"notes": notes, "thieves": thieves}
        for notes, thieves in [(14, 2), (12, 3), (9, 1), (20, 5), (4, 4), (18, 2)]
    ],
    expected=lambda notes, thieves: notes // len(officers(thieves)),
    picture=lined_up,
    hints=[
        Text(
            en="What does Python do first: divide, or add 1?",
            da="Hvad gør Python først: dividerer eller lægger 1 til?",
        ),
        Text(
            en="`thieves + 1` is the number of officers. It must be worked out first.",
            da="`thieves + 1` er antallet af betjente. Det skal regnes ud først.",
        ),
        Text(
            en="Put brackets around `thieves + 1`. Then use the sign that gives a whole number.",
            da="Sæt parentes om `thieves + 1`. Brug så det tegn, der giver et helt tal.",
        ),
    ],
    solution="each = notes // (thieves + 1)",
    explanation=Text(
        en="The brackets count the officers first. `//` gives whole notes.",
        da="Parentesen tæller betjentene først. `//` giver hele sedler.",
    ),
    praise=Text(
        en="The notes left over can go to cake.", da="De sedler, der er tilovers, kan gå til kage."
    ),
    other_solutions=["officers = thieves + 1\neach = notes // officers"],
    mistakes=[
        Mistake(
            "no_brackets",
            "each = notes // thieves + 1",
            Text(
                en="Python divides by `thieves` first, and adds 1 afterwards. "
                "Use brackets to count the officers first.",
                da="Python dividerer først med `thieves` og lægger 1 til bagefter. "
                "Brug en parentes, så betjentene bliver talt først.",
            ),
        ),
        Mistake(
            "torn_notes",
            "each = notes / (thieves + 1)",
            Text(
                en="The officers are counted right. But `/` tears the notes. Use `//`.",
                da="Betjentene bliver talt rigtigt. Men `/` river sedlerne over. Brug `//`.",
            ),
        ),
        Mistake(
            "one_too_few",
            "each = notes // thieves",
            Text(
                en="Now one officer gets nothing. There are `thieves + 1` of them.",
                da="Nu er der en betjent, der ikke får noget. De er `thieves + 1` om at dele.",
            ),
        ),
        Mistake(
            "the_rest",
            "each = notes % (thieves + 1)",
            Text(
                en="`%` gives the notes that are left over. Use `//` to get each share.",
                da="`%` giver de sedler, der er tilovers. Brug `//` til at finde, hvad hver får.",
            ),
        ),
    ],
)
