from fangtyven.course.lesson06._street import purse
from fangtyven.model.state import Thief
from fangtyven.rules import arrest, robbery
from fangtyven.tutor import Function, Mistake, Phrase, Picture, Run, table


def most_to_carry(pile: int, limit: int) -> int:
    amounts = (move.number or 0 for move in robbery.carries(Thief("thief1", money=pile)))
    return max(amount for amount in amounts if arrest.reward(amount) <= limit)


def leaving_the_hideout(run: Run) -> Picture:
    earned = arrest.reward(run.value)
    caption = Phrase("safe_carry.caption", earned=earned)
    return purse("n2", run, run.expected, caption)


def solution(pile, limit):
    allowed = limit // 1000 * 5000
    return min(pile, allowed)


def another_way(pile, limit):
    while (pile + 4999) // 5000 * 1000 > limit:
        pile -= 1000
    return pile


exercise = Function(
    number=6,
    difficulty=3,
    function="most_to_carry",
    cases=table(
        "pile, limit",
        [(12000, 2000), (4000, 3000), (12000, 1500), (9000, 0), (5000, 1000), (0, 999), (1000, 999)],
    ),
    random_case=lambda dice: {"pile": dice.randrange(40) * 1000, "limit": dice.randrange(16) * 500},
    expected=most_to_carry,
    picture=leaving_the_hideout,
    starter="# {comment}\n...",
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("more_than_the_pile", lambda pile, limit: limit // 1000 * 5000),
        Mistake("five_times", lambda pile, limit: min(pile, 5 * limit)),
        Mistake("takes_the_larger", lambda pile, limit: max(pile, limit // 1000 * 5000)),
    ],
)
