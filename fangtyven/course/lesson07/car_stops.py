from fangtyven.art import marks
from fangtyven.course._stage import at, long_street, numbered, xy
from fangtyven.engine import movement
from fangtyven.model.state import State
from fangtyven.rules import walking
from fangtyven.scenes import position
from fangtyven.tutor import Mistake, Picture, Run, Script, Text

STREET = long_street(18)


def loop(rolls: str, stop: str) -> str:
    return f"stops = []\nfor die in range({rolls}):\n    stops.append({stop})"


def parked(x: int) -> State:
    return position(STREET, {"car": at(x, 2)}, car_from=at(x - 1, 2))


def by_the_rules(x: int) -> list[int]:
    moves = [move for die in walking.PIPS for move in movement.police_moves(parked(x), die)]
    return [xy(move.square)[0] for move in moves if move.piece == "car"]


def lit_up(run: Run) -> Picture:
    signs = numbered(STREET)
    for x in run.value[:40]:
        if square := at(x, 2, STREET):
            signs += marks.lit(square) if x in run.expected else marks.cross(square)
    caption = Text(
        en="Your list is drawn. A cross is a square where the car cannot stop.",
        da="Din liste er tegnet. Et kryds er et felt, hvor bilen ikke kan stoppe.",
    )
    return Picture(parked(**run.given), signs, caption if run.problem else "")


exercise = Script(
    lesson=7,
    number=3,
    difficulty=2,
    title=Text(en="Where can the car stop?", da="Hvor kan bilen stoppe?"),
    task=Text(
        en="""
        The car is at `x`, and drives to the right.
        `stops` should list where it stops if the police roll 1, 2, 3, 4, 5 or 6.

        The code was written for an officer, and tries only three rolls.
        Change two things, so that it fits the car and all six rolls.
        """,
        da="""
        Bilen holder på `x` og kører mod højre.
        `stops` skal være en liste over, hvor den stopper, hvis politiet slår 1, 2, 3, 4, 5 eller 6.

        Koden er skrevet til en betjent og prøver kun tre slag.
        Ret to ting, så den passer til bilen og alle seks slag.
        """,
    ),
    starter=loop("1, 4", "x + die"),
    result="stops",
    cases=[{"x": x} for x in (3, 2, 6, 5)],
    expected=by_the_rules,
    picture=lit_up,
    hints=[
        Text(
            en="`range` decides which rolls are tried. `append` decides what goes into the list.",
            da="`range` bestemmer, hvilke slag der bliver prøvet. "
            "`append` bestemmer, hvad der kommer i listen.",
        ),
        Text(
            en="`range(1, 4)` gives 1, 2 and 3. It stops just before the last number.",
            da="`range(1, 4)` giver 1, 2 og 3. Den stopper lige før det sidste tal.",
        ),
        Text(
            en="Use `range(1, 7)`. The car drives `2 * die` squares.",
            da="Brug `range(1, 7)`. Bilen kører `2 * die` felter.",
        ),
    ],
    solution=loop("1, 7", "x + 2 * die"),
    explanation=Text(
        en="The loop runs six times, and adds one stop each time.",
        da="Løkken kører seks gange og sætter ét felt på listen hver gang.",
    ),
    praise=Text(
        en="The game lights up squares in the same way: it tries all the possibilities.",
        da="Spillet finder sine gule felter på samme måde: Det prøver alle mulighederne.",
    ),
    other_solutions=["stops = list(range(x + 2, x + 13, 2))"],
    mistakes=[
        Mistake(
            "no_six",
            loop("1, 6", "x + 2 * die"),
            Text(
                en="The roll of 6 is missing. `range` stops just before its last number.",
                da="Sekseren mangler. `range` stopper lige før sit sidste tal.",
            ),
        ),
        Mistake(
            "walks",
            loop("1, 7", "x + die"),
            Text(
                en="All six rolls are there. Now let the car drive twice the die.",
                da="Alle seks slag er med. Lad nu bilen køre det dobbelte af terningen.",
            ),
        ),
        Mistake(
            "three_rolls",
            loop("1, 4", "x + 2 * die"),
            Text(
                en="The car drives as it should. Now change `range`, so that all six rolls are tried.",
                da="Bilen kører, som den skal. Ret nu `range`, så alle seks slag bliver prøvet.",
            ),
        ),
        Mistake(
            "rolls_zero",
            loop("7", "x + 2 * die"),
            Text(
                en="With one number, `range` begins at 0. A die begins at 1.",
                da="Med kun ét tal begynder `range` ved 0. En terning begynder ved 1.",
            ),
            when=lambda run: run.value[0] == run.given["x"],
        ),
        Mistake(
            "doubles_x",
            loop("1, 7", "(x + die) * 2"),
            Text(
                en="The code doubles `x` too. Double only the die.",
                da="Koden fordobler også `x`. Det er kun terningen, der skal fordobles.",
            ),
        ),
    ],
)
