from fangtyven.course.missions._towns import refused, town
from fangtyven.tutor import Changed, Mistake, table
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #####F###
    #####.###
    #.t..A###
    H.###.###
    #P###S###
"""


def start(money):
    watching = {"officer1": "f2"} if money >= 3000 else {}
    return town(MAP, pieces=watching, money={"thief1": money}, wanted="thief1")


def starter(right):
    right(3)


def solution(money, right, up, down, buy):
    right(3)
    if money >= 3000:
        buy("plane")
        up(2)
    else:
        buy("boat")
        down(2)


exercise = Mission(
    number=6,
    after=4,
    difficulty=2,
    start=start,
    cases=table("money", [(5000,), (2000,), (3000,), (1000,)]),
    given=("money",),
    most_moves=4,
    goals=[goals.abroad],
    ringed=("agency", "plane", "boat"),
    card=("buy",),
    starter=starter,
    solution=solution,
    other_solutions=[Changed(">= 3000", "> 2000")],
    mistakes=[
        Mistake("ticket_first", "right(3)\nup(2)", when=refused("first_buy")),
        Mistake("wrong_exit", Changed("down(2)", "up(2)"), when=refused("needs_ticket")),
        Mistake("against_rule", 'buy("plane")'),
        Mistake("boundary", Changed(">=", ">")),
        Mistake("not_abroad", Changed("up(2)", "up(1)")),
    ],
)
