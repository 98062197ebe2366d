from fangtyven.tutor import PRINTED, Changed, Mistake, Script, table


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
