from itertools import permutations

from fangtyven.course._stage import TOWN, stage
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def swapped(run: Run) -> list[Picture]:
    def both(first: str, second: str, caption: Text) -> Picture:
        squares = {"thief1": first, "thief2": second}
        return stage(
            TOWN, {who: square for who, square in squares.items() if square in TOWN.places}, (), caption
        )

    return [
        both(run.given["first"], run.given["second"], Text(en="Before your code.", da="Før din kode.")),
        both(run.value[0], run.value[1], Text(en="After your code.", da="Efter din kode.")),
    ]


exercise = Script(
    lesson=1,
    number=6,
    difficulty=3,
    title=Text(en="Swap hideouts", da="Byt tyverede"),
    task=Text(
        en="""
        Two thieves want to swap hideouts.
        Thief 1's square is in `first`, and thief 2's is in `second`.
        A square is a text, such as `"a6"`.

        The code looks right, but it is not. Run it, and watch the thieves.
        Then make them really swap.
        """,
        da="""
        To tyve vil bytte tyverede. Tyv 1's felt ligger i `first`, og tyv 2's felt ligger i `second`.
        Et felt er en tekst, for eksempel `"a6"`.

        Koden ser rigtig ud, men det er den ikke. Kør den, og hold øje med tyvene.
        Få dem så til at bytte rigtigt.
        """,
    ),
    starter="first = second\nsecond = first",
    result=("first", "second"),
    cases=[
        {"first": first, "second": second} for first, second in permutations(TOWN.squares("hideout"), 2)
    ],
    picture=swapped,
    hints=[
        Text(
            en="One glass has milk, and one has juice. How do you swap the drinks?",
            da="Der er mælk i ét glas og saft i et andet. Hvordan bytter du om på dem?",
        ),
        Text(
            en="After `first = second`, thief 1's old square is gone. "
            "Keep it in a third variable before that.",
            da="Efter `first = second` er tyv 1's gamle felt væk. Gem det først i en tredje variabel.",
        ),
        Text(
            en="Begin with `spare = first`. Use `spare` again in the last line.",
            da="Start med `spare = first`. Brug `spare` igen i den sidste linje.",
        ),
    ],
    solution="spare = first\nfirst = second\nsecond = spare",
    explanation=Text(
        en="`spare` remembers the old square while `first` gets a new one.",
        da="`spare` husker det gamle felt, mens `first` får et nyt.",
    ),
    praise=Text(
        en="Programmers use this trick whenever they sort things.",
        da="Det trick bruger programmører, når de skal sortere ting.",
    ),
    other_solutions=["first, second = second, first", "a = first\nb = second\nfirst = b\nsecond = a"],
    mistakes=[
        Mistake(
            "loses_second",
            "second = first\nfirst = second",
            Text(
                en="Now thief 2's square is lost, so both end up in one hideout. "
                "Keep it in a third variable first.",
                da="Nu forsvinder tyv 2's felt, så begge ender i samme tyverede. "
                "Gem det først i en tredje variabel.",
            ),
        ),
        Mistake(
            "loses_first",
            "first = second\nspare = first\nsecond = spare",
            Text(
                en="Thief 1's old square is lost. "
                "Keep it before `first` changes, and give it to `second` at the end.",
                da="Tyv 1's gamle felt forsvinder. "
                "Gem det, før `first` ændrer sig, og giv det til `second` til sidst.",
            ),
        ),
        Mistake("hard_coded", 'first = "g9"\nsecond = "a6"'),
    ],
)
