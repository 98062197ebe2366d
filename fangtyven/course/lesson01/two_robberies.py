from fangtyven.course._stage import played, stage
from fangtyven.course.lesson01._purse import BANK, POST_OFFICE, STREET, purse
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def after_both(bank: int, post: int) -> State:
    """The thief robs the bank, the police roll and move, and the thief robs the post office."""
    start = position(STREET, {"thief1": "d2"}, loot={BANK: bank, POST_OFFICE: post})
    turns = f"roll 1, walk thief1 {BANK}, roll 1, walk officer1 b2, roll 6, walk thief1 {POST_OFFICE}"
    return played(start._replace(police=start.police[1:]), *turns.split(", "))


def raid(run: Run) -> list[Picture]:
    money = kroner(run.value, run.lang)
    caption = Text(en=f"Your code gives the thief {money}.", da=f"Din kode giver tyven {money}.")
    board = after_both(**run.given).board
    return [
        stage(board, {"thief1": BANK}, caption=Text(en="First the bank.", da="Først banken.")),
        purse(POST_OFFICE, run.value, run.expected, caption, board),
    ]


exercise = Script(
    lesson=1,
    number=3,
    difficulty=1,
    title=Text(en="Two robberies", da="To røverier"),
    task=Text(
        en="""
        The thief robs a bank and a post office. The sums are in the variables `bank` and `post`.

        The code counts only the bank. Change it, so that `money` is all the loot.
        """,
        da="""
        Tyven røver en bank og et posthus. Beløbene ligger i variablerne `bank` og `post`.

        Koden tæller kun banken med. Ret den, så `money` bliver hele byttet.
        """,
    ),
    starter="money = bank",
    result="money",
    cases=[
        {"bank": bank, "post": post}
        for bank, post in [(6000, 2000), (10000, 3000), (4000, 5000), (8000, 1000), (3000, 3000)]
    ],
    expected=lambda bank, post: after_both(bank, post).thief("thief1").money,
    picture=raid,
    hints=[
        Text(
            en="You can do sums with variables, just as with numbers.",
            da="Du kan regne med variabler, ligesom du regner med tal.",
        ),
        Text(
            en="Use the name `post`, not a number. Then the code works for every post office.",
            da="Brug navnet `post` og ikke et tal. Så virker koden for alle posthuse.",
        ),
        Text(
            en="Go to the end of the line. Add a `+` and the other variable.",
            da="Gå hen til slutningen af linjen. Skriv `+` og den anden variabel.",
        ),
    ],
    solution="money = bank + post",
    explanation=Text(
        en="Python looks in both variables, and adds the numbers.",
        da="Python kigger i begge variabler og lægger tallene sammen.",
    ),
    praise=Text(en="One line works for every town.", da="Den samme kode virker i alle byer."),
    other_solutions=["money = bank\nmoney = money + post"],
    mistakes=[
        Mistake(
            "replaces",
            "money = bank\nmoney = post",
            Text(
                en="`money = post` throws the bank's money away. Use `+` to keep both.",
                da="`money = post` smider bankens penge væk. Brug `+`, så tyven beholder det hele.",
            ),
        ),
        Mistake(
            "one_post_office",
            "money = bank + 2000",
            Text(
                en="Not every post office has 2000 kr. Write `post` in place of the number.",
                da="Ikke alle posthuse har 2000 kr. Skriv `post` i stedet for tallet.",
            ),
        ),
        Mistake(
            "not_kept",
            "money = bank\nmoney + post",
            Text(
                en="`money` gets only the bank's sum. "
                "To keep a new sum, the line must begin with `money =`.",
                da="`money` får kun bankens beløb. "
                "Et nyt beløb bliver kun gemt, når linjen starter med `money =`.",
            ),
        ),
        Mistake(
            "joins_words",
            'money = "bank" + "post"',
            Text(
                en="With quotes, Python joins two words. Remove them to use the variables.",
                da="Med anførselstegn sætter Python to ord sammen. "
                "Fjern dem, så du bruger variablerne.",
            ),
        ),
        Mistake("hard_coded", "money = 6000 + 2000"),
        Mistake("sets_input", "bank = 6000\npost = 2000\nmoney = bank + post"),
    ],
)
