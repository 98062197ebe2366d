from itertools import product

from fangtyven import engine
from fangtyven.course.lesson05._ruling import BOTH, STREET, arrest_or_not
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Script, Text

NAMES = "catchable", "left", "right", "on_stop"


def trap(catchable: bool, left: bool, right: bool, on_stop: bool) -> State:
    pieces = {"officer1": "f2" if left else "d2", "officer2": "h2" if right else "j2", "thief1": "g2"}
    tram = {"route": ["b2", "l2"], "stops": ["b2", "g2" if on_stop else "l2"]}
    return position(
        "\n".join(STREET.rows), pieces, trams={"red": tram}, wanted="thief1" if catchable else None
    )


exercise = Script(
    lesson=5,
    number=5,
    difficulty=2,
    title=Text(en="Surrounded!", da="Omringet!"),
    task=Text(
        en="""
        A thief in a narrow street is arrested if she is surrounded. Write the rule.
        You get four variables, each `True` or `False`:

        | variable | is `True` when |
        |---|---|
        | `catchable` | she can be caught |
        | `left` | the police stand just to her left |
        | `right` | the police stand just to her right |
        | `on_stop` | she stands on a tram stop |

        Make the variable `arrested`.
        She is arrested when she can be caught, and both ways are blocked.
        But nobody can be surrounded on a tram stop.
        """,
        da="""
        En tyv i en smal gade bliver anholdt, hvis hun er omringet. Skriv reglen.
        Du får fire variabler, som er `True` eller `False`:

        | variabel | er `True`, når |
        |---|---|
        | `catchable` | hun kan fanges |
        | `left` | politiet står lige til venstre for hende |
        | `right` | politiet står lige til højre for hende |
        | `on_stop` | hun står på et stoppested |

        Lav variablen `arrested` (anholdt).
        Hun bliver anholdt, når hun kan fanges, og begge veje er spærret.
        Men ingen kan blive omringet på et stoppested.
        """,
    ),
    starter="arrested = ...",
    result="arrested",
    cases=[dict(zip(NAMES, case, strict=True)) for case in product(BOTH, BOTH, BOTH, (False, True))],
    expected=lambda **case: bool(engine.arrests(trap(**case), "officer1")),
    picture=lambda run: arrest_or_not(run, trap(**run.given)),
    hints=[
        Text(
            en="Say the rule aloud. How many things must be right at the same time?",
            da="Sig reglen højt. Hvor mange ting skal passe på samme tid?",
        ),
        Text(
            en="Join all four with `and`. Three must be true, and one must be false.",
            da="Bind alle fire sammen med `and`. Tre skal være sande, og én skal være falsk.",
        ),
        Text(
            en="Begin with `catchable and left and right`. Use `not` for the last one.",
            da="Start med `catchable and left and right`. Brug `not` til den sidste.",
        ),
    ],
    solution="arrested = catchable and left and right and not on_stop",
    explanation=Text(
        en="Only one of the 16 cases ends in an arrest.",
        da="Kun én af de 16 muligheder ender med en anholdelse.",
    ),
    praise=Text(
        en="Those 16 tries are all the cases there are. So your rule is always right.",
        da="De 16 prøver er alle de muligheder, der findes. Så din regel passer altid.",
    ),
    other_solutions=[
        "if on_stop or not catchable:\n    arrested = False\nelse:\n    arrested = left and right"
    ],
    mistakes=[
        Mistake(
            "forgets_stop",
            "arrested = catchable and left and right",
            Text(
                en="On a tram stop, she cannot be surrounded. Add a question about `on_stop`.",
                da="På et stoppested kan hun ikke omringes. Tag også `on_stop` med.",
            ),
        ),
        Mistake(
            "one_side",
            "arrested = catchable and (left or right) and not on_stop",
            Text(
                en="With one way open, she can run. Both `left` and `right` must be true.",
                da="Er én vej fri, kan hun stikke af. Både `left` og `right` skal være sande.",
            ),
            when=lambda run: run.value is True and run.given["left"] != run.given["right"],
        ),
        Mistake(
            "forgets_not",
            "arrested = catchable and left and right and on_stop",
            Text(
                en="Now she is arrested only on a tram stop. It should be the other way round. "
                "Use `not`.",
                da="Nu bliver hun kun anholdt på et stoppested. Det skal være omvendt. Brug `not`.",
            ),
        ),
        Mistake(
            "innocent",
            "arrested = left and right and not on_stop",
            Text(
                en="This thief has done nothing. She must be `catchable` too.",
                da="Denne tyv har ikke gjort noget. Hun skal også kunne fanges: `catchable`.",
            ),
        ),
        Mistake(
            "not_always_set", "if catchable and left and right and not on_stop:\n    arrested = True"
        ),
    ],
)
