from fangtyven.tutor import PRINTED, Changed, Mistake, Run, Script, table


def judge(run: Run) -> str | None:
    """The radio may say more, as long as it calls out no other thief and no other sum."""
    calls = [line for line in run.value if line.startswith("Stop ") or line.endswith(" kr")]
    return None if calls == run.expected else "wrong_value"


def solution(name, loot):
    print("Stop", name)
    print(loot, "kr")


def another_way(name, loot):
    print("Stop " + name)
    unit = "kr"
    print(loot, unit)


exercise = Script(
    number=4,
    difficulty=2,
    result=PRINTED,
    cases=table("name, loot", [("Bo", 6000), ("Alma", 2000), ("Omar", 10000)]),
    expected=lambda name, loot: [f"Stop {name}", f"{loot} kr"],
    judge=judge,
    starter='print("Stop", "name")\nprint(loot, kr)',
    solution=solution,
    other_solutions=[another_way],
    mistakes=[
        Mistake("quoted_name", Changed('print("Stop", name)', 'print("Stop", "name")')),
        Mistake(
            "quoted_loot",
            Changed('print(loot, "kr")', 'print("loot", "kr")'),
            when=lambda run: "loot" in run.value[1],
        ),
        Mistake("always_bo", Changed('print("Stop", name)', 'print("Stop", "Bo")')),
        Mistake("no_kr", Changed('print(loot, "kr")', "print(loot)")),
        Mistake("unknown_name", 'print("Stop", name)\nprint(loot, kr)'),
    ],
)
