from fangtyven.art import marks
from fangtyven.course._stage import TOWN, at, stage, xy
from fangtyven.tutor import Mistake, Picture, Problem, Run, Script, Text

PIECES = {"bank": "thief1", "boat": "thief2", "station": "officer1"}
RIGHT = {
    "bank": max(TOWN.loot, key=TOWN.loot.__getitem__),
    "boat": TOWN.squares("boat")[0],
    "station": TOWN.station,
}


def typed(run: Run) -> dict[str, str]:
    """As in the game, capitals and spaces make no difference."""
    return {
        name: "".join(str(text).lower().split()) for name, text in zip(RIGHT, run.value, strict=True)
    }


def judge(run: Run) -> Problem | None:
    for name, square in typed(run).items():
        x, y = xy(RIGHT[name])
        causes = {RIGHT[name][::-1]: "number_first", at(x, TOWN.height + 1 - y): "from_the_top"}
        if name == "bank":
            causes |= dict.fromkeys(TOWN.squares("bank"), "poorer_bank")
        if square != RIGHT[name]:
            other = "other_square" if square in TOWN.places else "no_square"
            return Problem(causes.get(square, other), name=name, square=square[:20])
    return None


def placed(run: Run) -> Picture:
    squares = {name: square for name, square in typed(run).items() if square in TOWN.places}
    crosses = [marks.cross(square) for name, square in squares.items() if square != RIGHT[name]]
    caption = Text(
        en="`bank` moves thief 1, `boat` moves thief 2, and `station` moves the officer.",
        da="`bank` flytter tyv 1, `boat` flytter tyv 2, og `station` flytter betjenten.",
    )
    return stage(TOWN, {PIECES[name]: square for name, square in squares.items()}, crosses, caption)


exercise = Script(
    lesson=2,
    number=2,
    difficulty=1,
    title=Text(en="Find the places", da="Find stederne"),
    task=Text(
        en="""
        Three pieces stand in the wrong places. Run the cell to see them.
        Then change the names of the squares.

        - `bank` is the bank with the most money.
        - `boat` is the red square with the boat.
        - `station` is the police station, with the star.
        """,
        da="""
        Tre brikker står forkert. Kør cellen, så kan du se dem. Ret så navnene på felterne.

        - `bank` er banken med flest penge.
        - `boat` er det røde felt med båden.
        - `station` er politistationen med stjernen.
        """,
    ),
    starter='bank = "b2"\nboat = "f2"\nstation = "j2"',
    result=tuple(RIGHT),
    expected=lambda: tuple(RIGHT.values()),
    judge=judge,
    picture=placed,
    hints=[
        Text(
            en="Put your finger on the building. Go straight up to find the letter.",
            da="Sæt fingeren på bygningen. Gå lige op, og find bogstavet.",
        ),
        Text(
            en="Go straight to the side to find the number. Write the letter first.",
            da="Gå lige ud til siden, og find tallet. Skriv bogstavet først.",
        ),
        Text(
            en="The richest bank is in column d. So is the station. The boat is at the far right.",
            da="Den rigeste bank ligger i kolonne d. Det gør stationen også. "
            "Båden ligger helt ude til højre.",
        ),
    ],
    solution='bank = "d7"\nboat = "m7"\nstation = "d4"',
    explanation=Text(
        en="The letter is the column, and the number is the row.",
        da="Bogstavet er kolonnen, og tallet er rækken.",
    ),
    praise=Text(
        en="Now you can name every square in town.", da="Nu kan du sætte navn på alle felter i byen."
    ),
    other_solutions=['station = "D4"\nboat = "M7"\nbank = "D 7"'],
    mistakes=[
        Mistake(
            "number_first",
            'bank = "7d"\nboat = "7m"\nstation = "4d"',
            Text(
                en="`{name}` is the right place! But write the letter first, and then the number.",
                da="`{name}` er det rigtige sted! Men skriv bogstavet først og så tallet.",
            ),
        ),
        Mistake(
            "from_the_top",
            'bank = "d3"\nboat = "m3"\nstation = "d6"',
            Text(
                en="The letter in `{name}` is right. But row 1 is at the bottom. "
                "Read the number at the side.",
                da="Bogstavet i `{name}` er rigtigt. Men række 1 er nederst. Læs tallet ude i siden.",
            ),
        ),
        Mistake(
            "poorer_bank",
            'bank = "k9"\nboat = "m7"\nstation = "d4"',
            Text(
                en="{square} is a bank, but another bank has more money.",
                da="{square} er en bank, men en anden bank har flere penge.",
            ),
        ),
        Mistake(
            "other_square",
            'bank = "d7"\nboat = "l7"\nstation = "d4"',
            Text(
                en="Look at `{name}`. Find {square} in the picture. Which way must that piece move?",
                da="Se på `{name}`. Find {square} på billedet. Hvilken vej skal den brik flyttes?",
            ),
        ),
        Mistake(
            "no_square",
            'bank = "10000"\nboat = "m7"\nstation = "d4"',
            Text(
                en='`{name}` is not a square in town. Write a letter and a number, as in `"b2"`.',
                da='`{name}` er ikke et felt i byen. Skriv et bogstav og et tal, som i `"b2"`.',
            ),
        ),
        Mistake("unknown_name", "bank = d7\nboat = m7\nstation = d4"),
    ],
)
