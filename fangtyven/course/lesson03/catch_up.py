from fangtyven.course._stage import at, long_street, numbered, stage
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Phrase, Picture, Run, Script, table
from fangtyven.tutor.known import matching

STREET = long_street(16)
CHASES = [(6, 2, 2), (3, 2, 3), (4, 1, 1), (10, 3, 1), (7, 6, 5), (4, 3, 4)]


def by_chasing(gap: int, car_die: int, thief_die: int) -> int:
    rounds = 0
    while gap > 0:
        gap += thief_die - police.car_steps(car_die)
        rounds += 1
    return rounds


def chase(run: Run) -> list[Picture]:
    """As many rounds as the pupil says, while there is street enough."""
    gap, car_die, thief_die = run.given.values()
    frames = []
    for done in range(max(0, min(int(run.value), STREET.width)) + 1):
        car, thief = 1 + done * police.car_steps(car_die), 1 + gap + done * thief_die
        caption = Phrase("catch_up.caption", done=done, car=car, thief=thief)
        pieces = {"car": at(car, 2, STREET), "thief1": at(thief, 2, STREET)}
        frames.append(stage(STREET, pieces, numbered(STREET), caption))
        if car > thief:
            break
    return frames


def solution(gap, car_die, thief_die):
    gain = 2 * car_die - thief_die
    rounds = gap // gain
    return rounds


exercise = Script(
    number=6,
    difficulty=3,
    result="rounds",
    cases=table("gap, car_die, thief_die", CHASES),
    expected=by_chasing,
    picture=chase,
    solution=solution,
    other_solutions=[lambda gap, car_die, thief_die: gap / (car_die + car_die - thief_die)],
    mistakes=[
        Mistake("thief_stands_still", lambda gap, car_die: gap // (2 * car_die)),
        Mistake("no_brackets", lambda gap, car_die, thief_die: gap // 2 * car_die - thief_die),
        Mistake(
            "car_walks",
            lambda gap, car_die, thief_die: gap // (car_die - thief_die),
            when=lambda run: not run.finished and matching(r"[(=] *car_die *- *thief_die")(run),
        ),
        Mistake("towards_the_car", lambda gap, car_die, thief_die: gap // (2 * car_die + thief_die)),
    ],
)
