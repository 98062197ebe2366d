from fangtyven.course._stage import at, long_street, numbered, stage
from fangtyven.rules import police
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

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
        caption = Text(
            en=f"Round {done}: the car is at {car}, and the thief at {thief}.",
            da=f"Runde {done}: Bilen er på {car}, og tyven er på {thief}.",
        )
        pieces = {"car": at(car, 2, STREET), "thief1": at(thief, 2, STREET)}
        frames.append(stage(STREET, pieces, numbered(STREET), caption))
        if car > thief:
            break
    return frames


exercise = Script(
    lesson=3,
    number=6,
    difficulty=3,
    title=Text(en="The car chase", da="Biljagten"),
    task=Text(
        en="""
        The thief is `gap` squares ahead of the car.
        In every round, the thief rolls `thief_die` and runs.
        Then the police roll `car_die` and drive after her.
        They roll the same numbers every round, and the car still goes twice the die.

        How many `rounds` go by before the car lands on her? It always comes out even.

        With a gap of 6, and a 2 on both dice, it takes 3 rounds.
        """,
        da="""
        Tyven har et forspring på `gap` felter. I hver runde slår tyven `thief_die` og løber.
        Så slår politiet `car_die` og kører efter hende.
        De slår det samme i hver runde, og bilen kører stadig det dobbelte af terningen.

        Hvor mange runder (`rounds`) går der, før bilen lander på hende? Det går altid op.

        Er forspringet 6, og viser begge terninger 2, tager det 3 runder.
        """,
    ),
    starter="rounds = ...",
    result="rounds",
    cases=[{"gap": gap, "car_die": car, "thief_die": thief} for gap, car, thief in CHASES],
    expected=by_chasing,
    picture=chase,
    hints=[
        Text(
            en="Play the example on paper. How much smaller does the gap get in each round?",
            da="Spil eksemplet på papir. Hvor meget mindre bliver forspringet i hver runde?",
        ),
        Text(
            en="The car drives `2 * car_die`. But the thief runs `thief_die` further away.",
            da="Bilen kører `2 * car_die`. Men tyven løber `thief_die` længere væk.",
        ),
        Text(
            en="Begin with `gain = 2 * car_die - thief_die`. How many times does that go into `gap`?",
            da="Start med `gain = 2 * car_die - thief_die`. Hvor mange gange går det op i `gap`?",
        ),
    ],
    solution="gain = 2 * car_die - thief_die\nrounds = gap // gain",
    explanation=Text(
        en="`gain` is how much closer the car gets in one round.",
        da="`gain` er det, bilen haler ind på én runde.",
    ),
    praise=Text(
        en="It is hard to run from a car. Better find a hideout!",
        da="Det er svært at løbe fra en bil. Find hellere en tyverede!",
    ),
    other_solutions=["rounds = gap / (car_die + car_die - thief_die)"],
    mistakes=[
        Mistake(
            "thief_stands_still",
            "rounds = gap // (2 * car_die)",
            Text(
                en="The thief does not stand still. Take her roll from what the car drives.",
                da="Tyven står ikke stille. Træk hendes slag fra det, bilen kører.",
            ),
        ),
        Mistake(
            "no_brackets",
            "rounds = gap // 2 * car_die - thief_die",
            Text(
                en="Python divides by 2 first. Put brackets around all that the car gains in a round.",
                da="Python dividerer først med 2. "
                "Sæt parentes om alt det, bilen haler ind på en runde.",
            ),
        ),
        Mistake(
            "car_walks",
            "rounds = gap // (car_die - thief_die)",
            Text(
                en="With these dice, your car never gets closer. "
                "Remember that it drives twice the die.",
                da="Med de slag kommer din bil aldrig tættere på. "
                "Husk, at den kører det dobbelte af terningen.",
            ),
            when=lambda run: run.problem and run.problem.kind == "zero_division",
        ),
        Mistake(
            "towards_the_car",
            "rounds = gap // (2 * car_die + thief_die)",
            Text(
                en="The thief runs away from the car, not towards it. Use minus.",
                da="Tyven løber væk fra bilen og ikke hen imod den. Brug minus.",
            ),
        ),
    ],
)
