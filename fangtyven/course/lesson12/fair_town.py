from collections import Counter
from collections.abc import Iterable

from fangtyven.course.lesson12._trials import heat, trials
from fangtyven.model.board import WITH_LOOT, Board
from fangtyven.model.errors import UserError
from fangtyven.scenes.reading import read_town
from fangtyven.simulation.rates import Rate
from fangtyven.tutor import Mistake, Picture, Problem, Run, Script, Text

GAMES = 100
FAIR = range(40, 61)  # police wins


def built(rows: Iterable[str]) -> Board:
    return read_town("\n".join(rows) + "\n")


def police_wins(board: Board) -> Rate:
    return Rate(sum("police" in row["winners"] for row in trials(board, GAMES)), GAMES)


def judge(run: Run) -> Problem | str | None:
    try:
        board = built(run.value)
    except UserError as error:
        return Problem("not_a_town", cause=error.text(run.lang))
    if not board.squares(*WITH_LOOT):
        return "no_bank"
    won = police_wins(board).hits
    if won in FAIR:
        return None
    return Problem("thief_favoured" if won < FAIR.start else "police_favoured", won=won)


def picture(run: Run) -> Picture:
    board = built(run.value)
    arrests = Counter(square for row in trials(board, GAMES) for square in row["arrests"])
    rate = police_wins(board).text(run.lang)
    return Picture(
        board,
        heat(arrests),
        Text(
            en=f"The police win {rate} in your town. The numbers are arrests.",
            da=f"Politiet vinder {rate} i din by. Tallene er anholdelser.",
        ),
    )


def streets(top: str, bottom: str = "###########") -> str:
    rows = top, "#.........#", "#.###.###.#", "#.........#", "#.###.###.#", "#.........P", bottom
    return "streets = [\n" + "".join(f'    "{row}",\n' for row in rows) + "]"


exercise = Script(
    lesson=12,
    number=3,
    difficulty=2,
    title=Text(en="Build a fair town", da="Byg en retfærdig by"),
    task=Text(
        en="""
        Each line of the list is a row of the town.
        The signs are: `.` street, `#` houses, `B` bank, `H` hideout and `P` station.
        When you run the cell, two bots play 100 short games there.

        Run it as it is. Then rebuild the town, until the police win **40 to 60** of the games.
        Change one thing at a time, and guess what it will do before you measure.
        """,
        da="""
        Hver linje i listen er en række i byen.
        Tegnene betyder: `.` gade, `#` huse, `B` bank, `H` tyverede og `P` politistation.
        Når du kører cellen, spiller to botter 100 korte spil i byen.

        Kør den, som den er. Byg så byen om, indtil politiet vinder **40 til 60** af spillene.
        Lav én ting om ad gangen, og gæt på virkningen, før du måler.
        """,
    ),
    starter=streets("#H#######B#"),
    result="streets",
    judge=judge,
    picture=picture,
    hints=[
        Text(
            en="When can the thief be caught? How long does that last in this town?",
            da="Hvornår kan tyven fanges? Hvor længe varer det i denne by?",
        ),
        Text(
            en="The way from the bank to the hideout matters most. Try moving the `B`.",
            da="Vejen fra banken til tyvereden betyder mest. Prøv at flytte `B`.",
        ),
        Text(
            en="Move the bank along the top row, one square at a time. "
            "All rows must stay equally long.",
            da="Flyt banken hen ad øverste række, ét felt ad gangen. "
            "Alle rækker skal blive ved med at være lige lange.",
        ),
    ],
    solution=streets("#H###B#####"),
    explanation=Text(
        en="A shorter way home gives the police fewer rolls while the thief can be caught. "
        "Many other towns work too.",
        da="En kortere vej hjem giver politiet færre slag, mens tyven kan fanges. "
        "Mange andre byer virker også.",
    ),
    praise=Text(
        en="It is fair for these two bots, as far as 100 games can tell. "
        "Can you also do it with the bank where it was?",
        da="Den er retfærdig for de to botter, så vidt 100 spil kan vise. "
        "Kan du også gøre det uden at flytte banken?",
    ),
    other_solutions=[streets("#H##B######")],
    mistakes=[
        Mistake(
            "thief_favoured",
            streets("#HB########"),
            Text(
                en="The police won only {won} of 100 games. "
                "Make the way from the nearest bank to a hideout longer.",
                da="Politiet vandt kun {won} af 100 spil. "
                "Gør vejen fra den nærmeste bank til en tyverede længere.",
            ),
        ),
        Mistake(
            "police_favoured",
            streets("#H#########", "#B#########"),
            Text(
                en="The police won {won} of 100 games. "
                "Move the bank nearer to a hideout, or further from the station.",
                da="Politiet vandt {won} af 100 spil. "
                "Flyt banken tættere på en tyverede eller længere fra politistationen.",
            ),
        ),
        Mistake(
            "not_a_town",
            streets("#H###B######"),
            Text(en="The town cannot be built. {cause}", da="Byen kan ikke bygges. {cause}"),
        ),
        Mistake(
            "no_bank",
            streets("#H#########"),
            Text(
                en="With no bank, every game ends 0 to 0. Put a `B` beside a street.",
                da="Uden en bank ender alle spil 0-0. Sæt et `B` ved siden af en gade.",
            ),
        ),
    ],
)
