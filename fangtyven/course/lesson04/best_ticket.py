from fangtyven.art import marks
from fangtyven.course._stage import TOWN, stage
from fangtyven.model.board import EXITS
from fangtyven.model.state import Thief
from fangtyven.rules import escape
from fangtyven.text.words import kroner
from fangtyven.tutor import Mistake, Picture, Run, Script, Text


def choosing(first: str, second: str, joined_by: str = "elif") -> str:
    """The exercise's code, with its two questions in this order."""
    tickets = ["plane" if "3000" in question else "train" for question in (first, second)]
    return (
        f'if money {first}:\n    ticket = "{tickets[0]}"\n'
        f'{joined_by} money {second}:\n    ticket = "{tickets[1]}"\n'
        'else:\n    ticket = "nothing"'
    )


def by_the_rules(money: int) -> str:
    for_sale = escape.tickets_for(TOWN, Thief("thief1", money=money))
    return max(for_sale, key=escape.FARES.__getitem__, default="nothing")


def leaving(run: Run) -> Picture:
    (square,) = TOWN.squares(run.value if run.value in EXITS else "agency")
    money = kroner(run.given["money"], run.lang)
    caption = Text(
        en=f"She has {money}. Your code buys `{run.value}`.",
        da=f"Hun har {money}. Din kode køber `{run.value}`.",
    )
    return stage(
        TOWN, {"thief1": square}, marks.cross(square) if run.problem else marks.ring(square), caption
    )


exercise = Script(
    lesson=4,
    number=4,
    difficulty=2,
    title=Text(en="Bug hunt: the best ticket", da="Find fejlene: den bedste billet"),
    task=Text(
        en="""
        The thief wants the best ticket that her `money` can buy.
        A plane costs 3000 kr, and a train costs 1000 kr. With less than that, she buys nothing.

        But with this code, nobody ever gets to fly! There are **two** bugs. Fix one at a time.
        """,
        da="""
        Tyven vil have den bedste billet, hun har råd til.
        Fly (`"plane"`) koster 3000 kr, og tog (`"train"`) koster 1000 kr.
        Har hun mindre, køber hun ingenting (`"nothing"`).

        Men med denne kode kommer ingen ud at flyve! Der er **to** fejl. Ret én ad gangen.
        """,
    ),
    starter=choosing("> 1000", ">= 3000"),
    result="ticket",
    cases=[{"money": money} for money in (8000, 2000, 1000, 3000, 0, 4000, 20000)],
    expected=by_the_rules,
    picture=leaving,
    hints=[
        Text(
            en="Follow the code with 8000 kr. Which question is the first to say yes?",
            da="Følg koden med 8000 kr. Hvilket spørgsmål er det første, der giver ja?",
        ),
        Text(
            en="Python stops at the first yes. So ask about the plane first.",
            da="Python stopper ved det første ja. Så spørg om flyet først.",
        ),
        Text(
            en="Begin with `if money >= 3000:` and the plane. Then try the code with exactly 1000 kr.",
            da="Start med `if money >= 3000:` og flyet. Prøv så koden med præcis 1000 kr.",
        ),
    ],
    solution=choosing(">= 3000", ">= 1000"),
    explanation=Text(
        en="The dearest ticket is asked about first. Exactly the price is enough.",
        da="Den dyreste billet kommer først. Det er nok at have præcis det, billetten koster.",
    ),
    praise=Text(
        en="With `elif`, the order of the questions matters.",
        da="Med `elif` er rækkefølgen af spørgsmålene vigtig.",
    ),
    other_solutions=[
        'ticket = "nothing"\nif money >= 1000:\n    ticket = "train"\n'
        'if money > 2999:\n    ticket = "plane"'
    ],
    mistakes=[
        Mistake(
            "train_first",
            choosing(">= 1000", ">= 3000"),
            Text(
                en="A rich thief ends up on the train. "
                "Ask about the plane first, and use `elif` for the train.",
                da="En rig tyv ender i toget. Spørg om flyet først, og brug `elif` til toget.",
            ),
        ),
        Mistake(
            "exact_fare",
            choosing(">= 3000", "> 1000"),
            Text(
                en="Now she can fly! But exactly 1000 kr is enough for the train. Look at the sign.",
                da="Nu kan hun flyve! Men præcis 1000 kr er nok til toget. Se på tegnet.",
            ),
        ),
        Mistake(
            "two_ifs",
            choosing(">= 1000", ">= 3000", "if"),
            Text(
                en="`else` belongs only to the last `if`, so it throws the train ticket away. "
                "Use one `if` and one `elif`.",
                da="`else` hører kun til det sidste `if`, så togbilletten bliver smidt væk. "
                "Brug ét `if` og ét `elif`.",
            ),
            when=lambda run: run.given["money"] == 2000 and run.value == "nothing",
        ),
        Mistake(
            "cheap_plane",
            'ticket = "nothing"\nif money >= 1000:\n    ticket = "plane"',
            Text(
                en="She cannot afford the plane. If you swap the tickets, swap the prices too.",
                da="Hun har ikke råd til flyet. "
                "Når du bytter om på billetterne, skal priserne følge med.",
            ),
            when=lambda run: run.value == "plane",
        ),
    ],
)
