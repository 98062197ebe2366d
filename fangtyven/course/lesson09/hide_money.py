from fangtyven.art import marks
from fangtyven.course.lesson09 import town
from fangtyven.model.state import State
from fangtyven.rules import robbery
from fangtyven.scenes.positions import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def in_hideout(hidden: dict[str, int], square: str, money: int) -> State:
    return position(town, {"thief1": square}, {"thief1": money}, hidden={"thief1": hidden})


def piles_after(hidden: dict[str, int], square: str, money: int) -> dict[str, int]:
    state = in_hideout(hidden, square, money)
    return dict(robbery.carry(state, state.thief("thief1"), 0, []).thief("thief1").hidden)


def piles(run: Run) -> Picture:
    """The pupil's piles, each at the door of its hideout."""
    shapes = [marks.label(town.neighbours[square][0], pile) for square, pile in run.value.items()]
    have, due = (kroner(sum(each.values()), run.lang) for each in (run.value, run.expected))
    caption = Text(
        en=f"With your function, the thief has {have} hidden. The rule says {due}.",
        da=f"Med din funktion har tyven gemt {have}. Reglen siger {due}.",
    )
    return Picture(in_hideout({}, run.given["square"], 0), shapes, caption)


exercise = Function(
    lesson=9,
    number=2,
    difficulty=1,
    title=Text(en="Add to the pile", da="Læg til bunken"),
    task=Text(
        en="""
        The thief hides `money` in the hideout on `square`. But this function loses the pile that was
        there.

        Change it: add the money to the old pile, or begin a new pile if there is none.

        `hide({"a4": 4000}, "a4", 2000)` must give `{"a4": 6000}`.
        """,
        da="""
        Tyven gemmer pengene `money` i tyvereden på feltet `square`.
        Men funktionen smider den bunke væk, der lå der i forvejen.

        Ret den: Læg pengene til den gamle bunke, eller start en ny bunke, hvis der ikke er nogen.

        `hide({"a4": 4000}, "a4", 2000)` skal give `{"a4": 6000}`.
        """,
    ),
    starter="""
        def hide(hidden, square, money):
            hidden[square] = money
            return hidden
    """,
    function="hide",
    may_change=True,
    cases=[
        {"hidden": hidden, "square": square, "money": money}
        for hidden, square, money in [
            ({"a4": 4000}, "a4", 2000),
            ({"a4": 4000}, "f7", 1000),
            ({}, "a4", 5000),
            ({"a4": 1000, "f7": 7000}, "f7", 7000),
            ({"f7": 3000, "a4": 9000}, "a4", 1000),
        ]
    ],
    expected=piles_after,
    picture=piles,
    hints=[
        Text(
            en="There are two cases: the hideout has a pile, or it has none.",
            da="Der er to muligheder: Der ligger en bunke i tyvereden, eller der gør ikke.",
        ),
        Text(
            en="`if square in hidden:` asks whether the key is there.",
            da="`if square in hidden:` spørger, om nøglen findes.",
        ),
        Text(
            en="If it is there, the new value is `hidden[square] + money`. "
            "Keep the old line under `else`.",
            da="Hvis den findes, er den nye værdi `hidden[square] + money`. "
            "Behold den gamle linje under `else`.",
        ),
    ],
    solution="""
        def hide(hidden, square, money):
            if square in hidden:
                hidden[square] = hidden[square] + money
            else:
                hidden[square] = money
            return hidden
    """,
    explanation=Text(
        en="A key must be there before it can be read. So ask with `in` first.",
        da="En nøgle skal findes, før den kan slås op. Så spørg først med `in`.",
    ),
    other_solutions=[
        "def hide(hidden, square, money):\n    return hidden | {square: hidden.get(square, 0) + money}"
    ],
    mistakes=[
        Mistake(
            "no_pile_yet",
            """
            def hide(hidden, square, money):
                hidden[square] = hidden[square] + money
                return hidden
            """,
            Text(
                en="This hideout has no pile yet, so there is nothing to look up. "
                "Ask `if square in hidden:` first.",
                da="Der er ingen bunke i denne tyverede endnu, så der er intet at slå op. "
                "Spørg først `if square in hidden:`.",
            ),
            when=lambda run: (
                run.problem
                and run.problem.kind == "key"
                and run.given["square"] not in run.given["hidden"]
            ),
        ),
        Mistake(
            "no_new_pile",
            """
            def hide(hidden, square, money):
                if square in hidden:
                    hidden[square] = hidden[square] + money
                return hidden
            """,
            Text(
                en="The money vanishes when the hideout is empty. Begin a new pile under `else`.",
                da="Pengene forsvinder, når tyvereden er tom. Start en ny bunke under `else`.",
            ),
        ),
        Mistake(
            "key_in_quotes",
            'def hide(hidden, square, money):\n    hidden["square"] = money\n    return hidden',
            Text(
                en='With quotes, the key is the word "square". '
                "Write the variable `square` without them.",
                da='Med anførselstegn er nøglen selve ordet "square". Skriv variablen `square` uden.',
            ),
            when=lambda run: "square" in run.value,
        ),
    ],
)
