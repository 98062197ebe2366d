import ast

from fangtyven.course.missions._towns import has, refused, says, town
from fangtyven.tutor import Changed, Mistake, Problem
from fangtyven.tutor.missions import goals
from fangtyven.tutor.missions.mission import Mission

MAP = """
    #H#B#B#B####
    #t......1.##
    #.#######A.F
    #P##########
"""
STOPS = "d3", "f3", "h3"
TRAMS = {"blue": {"route": ["b3", "j3"], "stops": ["b3", *STOPS]}}
SUMS = (2000, 9000, 3000), (3000, 4000, 6000), (10000, 5000, 1000)


def start(banks):
    loot = {f"{stop[0]}4": money for stop, money in banks.items()}
    return town(MAP, loot=loot, trams=TRAMS, may_ride="thief1")


def rob_the_richest(trip):
    robbed = [event.amount for event in trip.events("robbery")]
    return (
        Problem("small_bank") if robbed and max(robbed) < max(trip.start.board.loot.values()) else None
    )


def starter(banks):
    for stop in banks:
        print(stop, banks[stop])


def solution(banks, ride, buy, right, up, down):
    for stop in banks:
        if banks[stop] > 5000:
            ride(stop)
    up(1)
    down(1)
    ride("j3")
    down(1)
    buy("plane")
    right(2)


exercise = Mission(
    number=12,
    after=9,
    difficulty=3,
    start=start,
    cases=[{"banks": dict(zip(STOPS, sums, strict=True))} for sums in SUMS],
    given=("banks",),
    most_moves=8,
    goals=[rob_the_richest, goals.abroad],
    ringed=("agency", "plane"),
    card=("ride", "buy"),
    starter=starter,
    solution=solution,
    other_solutions=[
        Changed(
            "for stop in banks:\n    if banks[stop] > 5000:\n        ride(stop)",
            "ride(max(banks, key=banks.get))",
        )
    ],
    mistakes=[
        Mistake(
            "key_for_sum",
            Changed("banks[stop] >", "stop >"),
            when=lambda run: not run.finished and says(run, r"for (\w+) in banks.*\bif \1 *[<>]"),
        ),
        Mistake(
            "every_stop",
            "for stop in banks:\n    ride(stop)",
            when=lambda run: refused("must_roll")(run) and has(run, ast.For) and not has(run, ast.If),
        ),
        Mistake("small_bank", Changed("banks[stop] > 5000", "banks[stop] == 3000")),
    ],
)
