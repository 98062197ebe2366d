from fangtyven.course.lesson05._ruling import STREET, arrest_or_not
from fangtyven.model.state import State
from fangtyven.rules import arrest
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Script, Text

THIEVES = [
    (False, False, 3000),
    (True, False, 0),
    (False, True, 0),
    (False, False, 0),
    (True, False, 6000),
    (False, False, 1000),
    (True, True, 8000),
    (False, True, 2000),
]


def meeting(wanted: bool, fugitive: bool, money: int) -> State:
    state = position(STREET, {"officer1": "f2", "thief1": "g2"}, {"thief1": money})
    return state.with_thief(state.thief("thief1")._replace(wanted=wanted, fugitive=fugitive))


exercise = Script(
    lesson=5,
    number=2,
    difficulty=1,
    title=Text(en="Who can be caught?", da="Hvem kan fanges?"),
    task=Text(
        en="""
        A thief can be caught if at least one of these is true:

        - She is `wanted`.
        - She is a `fugitive`: she has broken out of jail.
        - She carries `money`.

        `wanted` and `fugitive` are `True` or `False`. `money` is a number.
        The code knows only the first reason. Add the other two.
        """,
        da="""
        En tyv kan fanges (`catchable`), hvis mindst én af disse ting er sand:

        - Hun er eftersøgt (`wanted`).
        - Hun er flygtet fra fængslet (`fugitive`).
        - Hun har penge på sig (`money`).

        `wanted` og `fugitive` er `True` eller `False`. `money` er et tal.
        Koden kender kun den første grund. Skriv de to andre på.
        """,
    ),
    starter="catchable = wanted",
    result="catchable",
    cases=[
        {"wanted": wanted, "fugitive": fugitive, "money": money} for wanted, fugitive, money in THIEVES
    ],
    expected=lambda **thief: arrest.catchable(meeting(**thief).thief("thief1")),
    picture=lambda run: arrest_or_not(run, meeting(**run.given)),
    hints=[
        Text(
            en="One reason is enough. Which word says that: `and` or `or`?",
            da="Én grund er nok. Hvilket ord passer til det: `and` eller `or`?",
        ),
        Text(
            en="You can use `or` twice in one line.",
            da="Du må gerne bruge `or` to gange i samme linje.",
        ),
        Text(
            en="Begin with `wanted or fugitive`. The last question is `money > 0`.",
            da="Start med `wanted or fugitive`. Det sidste spørgsmål er `money > 0`.",
        ),
    ],
    solution="catchable = wanted or fugitive or money > 0",
    explanation=Text(
        en="It is `False` only when all three are false.",
        da="Det giver kun `False`, når alle tre er falske.",
    ),
    praise=Text(
        en="The game has almost the same line for rule 6.1.",
        da="Spillet har næsten den samme linje til regel 6.1.",
    ),
    other_solutions=[
        "catchable = True\nif money == 0 and not wanted and not fugitive:\n    catchable = False"
    ],
    mistakes=[
        Mistake(
            "needs_all",
            "catchable = wanted and fugitive and money > 0",
            Text(
                en="With `and`, all three must be true. But one is enough, so use `or`.",
                da="Med `and` skal alle tre være sande. Men én er nok, så brug `or`.",
            ),
        ),
        Mistake(
            "bare_money",
            "catchable = wanted or fugitive or money",
            Text(
                en="`money` is a number, not a question. Ask whether it is greater than 0.",
                da="`money` er et tal og ikke et spørgsmål. Spørg, om det er større end 0.",
            ),
            when=lambda run: type(run.value) is int and run.value == run.given["money"],
        ),
        Mistake(
            "empty_pockets",
            "catchable = wanted or fugitive or money >= 0",
            Text(
                en="Now everyone can be caught. 0 kr does not count as money, so use `> 0`.",
                da="Nu kan alle fanges. 0 kr tæller ikke som penge, så brug `> 0`.",
            ),
        ),
        Mistake(
            "no_money",
            "catchable = wanted or fugitive",
            Text(
                en="Money alone gives a thief away. Add one more `or`, and ask whether `money > 0`.",
                da="Penge alene afslører en tyv. Skriv et `or` mere, og spørg, om `money > 0`.",
            ),
        ),
        Mistake(
            "no_fugitive",
            "catchable = wanted or money > 0",
            Text(
                en="A `fugitive` can be caught too, even with empty pockets.",
                da="En tyv, der er flygtet (`fugitive`), kan også fanges. Selv med tomme lommer.",
            ),
        ),
    ],
)
