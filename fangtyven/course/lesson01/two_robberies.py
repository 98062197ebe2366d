from fangtyven.course._stage import played, stage
from fangtyven.course.lesson01._purse import BANK, POST_OFFICE, STREET, purse
from fangtyven.model.state import State
from fangtyven.scenes import position
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script, table
from fangtyven.tutor.known import matching


def after_both(bank: int, post: int) -> State:
    """The thief robs the bank, the police roll and move, and the thief robs the post office."""
    start = position(STREET, {"thief1": "d2"}, loot={BANK: bank, POST_OFFICE: post})
    turns = f"roll 1, walk thief1 {BANK}, roll 1, walk officer1 b2, roll 6, walk thief1 {POST_OFFICE}"
    return played(start._replace(police=start.police[1:]), *turns.split(", "))


def raid(run: Run) -> list[Picture]:
    money = kroner(run.value, run.lang)
    caption = Phrase("two_robberies.caption", money=money)
    board = after_both(**run.given).board
    return [
        stage(board, {"thief1": BANK}, caption=Phrase("two_robberies.bank_first")),
        purse(POST_OFFICE, run.value, run.expected, caption, board),
    ]


def another_way(bank, post):
    money = bank
    money = money + post
    return money


def sets_input(bank, post):
    bank = 6000
    post = 2000
    money = bank + post
    return money


exercise = Script(
    number=3,
    result="money",
    cases=table("bank, post", [(6000, 2000), (10000, 3000), (4000, 5000), (8000, 1000), (3000, 3000)]),
    expected=lambda bank, post: after_both(bank, post).thief("thief1").money,
    picture=raid,
    starter=lambda bank: bank,
    solution=lambda bank, post: bank + post,
    other_solutions=[another_way],
    mistakes=[
        Mistake("replaces", Changed("money + post", "post", of=another_way)),
        Mistake("one_post_office", lambda bank: bank + 2000),
        Mistake(
            "not_kept",
            Changed("money = money + post", "money + post", of=another_way),
            when=matching(r"(?m)^[^=#\n(]*\+[^=\n]*$"),
        ),
        Mistake("joins_words", lambda: "bank" + "post"),
        Mistake("hard_coded", lambda: 6000 + 2000),
        Mistake("sets_input", sets_input),
    ],
)
