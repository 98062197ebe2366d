from fangtyven.art import marks, pieces
from fangtyven.art.shapes import centre, put
from fangtyven.model.board import square_at
from fangtyven.scenes.jailbreak import serve
from fangtyven.tutor import Function, Mistake, Picture, Run, Text


def needed(sentence: int, rolls: list[int]) -> int:
    return len(serve(sentence, rolls).rolls)


def in_jail(run: Run) -> list[Picture]:
    """The thief rolls as many times as the pupil's function says."""
    sentence, rolls = run.given.values()
    frames, dice = [], []
    for turn, die in enumerate(rolls[: max(1, int(run.value))], 1):
        square = square_at(turn, 0)
        dice += put(pieces.die(die), centre(square))
        dice += marks.cross(square) if turn > run.expected else []
        caption = Text(
            en=f"The sentence is {sentence}. Your function rolls {run.value} times. "
            f"The rule says {run.expected}.",
            da=f"Straffen er {sentence}. Din funktion slår {run.value} gange. "
            f"Reglen siger {run.expected}.",
        )
        frames.append(Picture(serve(sentence, rolls[:turn]).scene, dice.copy(), caption))
    return frames


exercise = Function(
    lesson=8,
    number=2,
    difficulty=1,
    title=Text(en="The sentence runs out", da="Straffen får en ende"),
    task=Text(
        en="""
        This function counts the thief's rolls until the first 6.
        But a thief who has served the `sentence` is let out, and rolls no more.

        Change the condition, so that the loop **also** stops after `sentence` tries.

        `count_tries(2, [4, 1, 3, 6])` must give 2. `count_tries(5, [4, 1, 3, 6])` must give 4.
        """,
        da="""
        Funktionen tæller tyvens slag indtil den første sekser. `sentence` er straffen.
        Men en tyv, der har siddet sin straf, bliver lukket ud og slår ikke mere.

        Ret betingelsen, så løkken **også** stopper efter `sentence` forsøg.

        `count_tries(2, [4, 1, 3, 6])` skal give 2. `count_tries(5, [4, 1, 3, 6])` skal give 4.
        """,
    ),
    starter="""
        def count_tries(sentence, rolls):
            tries = 0
            die = 0
            while die != 6:
                die = rolls[tries]
                tries = tries + 1
            return tries
    """,
    function="count_tries",
    cases=[
        {"sentence": sentence, "rolls": rolls}
        for sentence, rolls in [
            (2, [4, 1, 3, 6]),
            (5, [4, 1, 3, 6, 2, 2]),
            (1, [6, 6]),
            (3, [5, 5, 6, 1]),
            (6, [1, 2, 3, 4, 5, 1, 6]),
        ]
    ],
    random_case=lambda dice: {
        "sentence": dice.randint(1, 6),
        "rolls": [*dice.choices(range(1, 7), k=6), 6],
    },
    expected=needed,
    picture=in_jail,
    hints=[
        Text(
            en="The thief rolls again only when two things are both true. Which two?",
            da="Tyven slår kun igen, når to ting er sande på én gang. Hvilke to?",
        ),
        Text(
            en="There has been no 6, and there are tries left. Compare `tries` with `sentence`.",
            da="Der har ikke været en sekser, og der er forsøg tilbage. "
            "Sammenlign `tries` med `sentence`.",
        ),
        Text(
            en="Write `while die != 6 and` and then a comparison with `<`.",
            da="Skriv `while die != 6 and` og så en sammenligning med `<`.",
        ),
    ],
    solution="""
        def count_tries(sentence, rolls):
            tries = 0
            die = 0
            while die != 6 and tries < sentence:
                die = rolls[tries]
                tries = tries + 1
            return tries
    """,
    explanation=Text(
        en="The condition says when to go on, not when to stop. "
        "Both parts must be true, so the word is `and`.",
        da="Betingelsen siger, hvornår løkken fortsætter, ikke hvornår den stopper. "
        "Begge dele skal være sande, så ordet er `and`.",
    ),
    other_solutions=["def count_tries(sentence, rolls):\n    return min(sentence, rolls.index(6) + 1)"],
    mistakes=[
        Mistake(
            "or_for_and",
            """
            def count_tries(sentence, rolls):
                tries = 0
                die = 0
                while die != 6 or tries < sentence:
                    die = rolls[tries]
                    tries = tries + 1
                return tries
            """,
            Text(
                en="With `or`, the loop goes on when just one part is true. "
                "It must go on only when both are.",
                da="Med `or` fortsætter løkken, når bare den ene del er sand. "
                "Den må kun fortsætte, når begge er sande.",
            ),
        ),
        Mistake(
            "one_try_more",
            "def count_tries(sentence, rolls):\n    return min(sentence + 1, rolls.index(6) + 1)",
            Text(
                en="The thief gets one try too many. "
                "When `tries` equals `sentence`, the loop must stop.",
                da="Tyven får ét forsøg for meget. "
                "Når `tries` er lig med `sentence`, skal løkken stoppe.",
            ),
        ),
        Mistake(
            "six_forgotten",
            "def count_tries(sentence, rolls):\n    return sentence",
            Text(
                en="Now the thief goes on rolling after a 6. Keep `die != 6` in the condition too.",
                da="Nu slår tyven videre efter en sekser. Behold også `die != 6` i betingelsen.",
            ),
        ),
    ],
)
