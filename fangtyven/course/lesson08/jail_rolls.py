from fangtyven.art import marks, pieces
from fangtyven.art.shapes import centre, put
from fangtyven.model.board import square_at
from fangtyven.scenes.jailbreak import serve
from fangtyven.tutor import Changed, Function, Mistake, Phrase, Picture, Run, table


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
        caption = Phrase(
            "jail_rolls.caption", sentence=sentence, value=run.value, expected=run.expected
        )
        frames.append(Picture(serve(sentence, rolls[:turn]).scene, dice.copy(), caption))
    return frames


def solution(sentence, rolls):
    tries = 0
    die = 0
    while die != 6 and tries < sentence:
        die = rolls[tries]
        tries = tries + 1
    return tries


exercise = Function(
    number=2,
    function="count_tries",
    cases=table(
        "sentence, rolls",
        [
            (2, [4, 1, 3, 6]),
            (5, [4, 1, 3, 6, 2, 2]),
            (1, [6, 6]),
            (3, [5, 5, 6, 1]),
            (6, [1, 2, 3, 4, 5, 1, 6]),
        ],
    ),
    random_case=lambda dice: {
        "sentence": dice.randint(1, 6),
        "rolls": [*dice.choices(range(1, 7), k=6), 6],
    },
    expected=needed,
    picture=in_jail,
    starter=Changed("die != 6 and tries < sentence", "die != 6"),
    solution=solution,
    other_solutions=[lambda sentence, rolls: min(sentence, rolls.index(6) + 1)],
    mistakes=[
        Mistake("or_for_and", Changed("and tries", "or tries")),
        Mistake("one_try_more", lambda sentence, rolls: min(sentence + 1, rolls.index(6) + 1)),
        Mistake("six_forgotten", lambda sentence, rolls: sentence),
    ],
)
