from fangtyven.art import shapes
from fangtyven.art.buildings import GOLD
from fangtyven.course._stage import TOWN, stage
from fangtyven.text.words import kroner
from fangtyven.tutor import Changed, Mistake, Phrase, Picture, Run, Script

BUILDING_WITH = {amount: square for square, amount in TOWN.loot.items()}
LONGEST_SIGN = 20


def judge(run: Run) -> str | None:
    name = run.names.get("name")
    if run.value not in BUILDING_WITH:
        return "no_such_sum"
    return None if isinstance(name, str) and name.strip("? ") else "no_name"


def name_sign(name: str, square: str) -> list[shapes.Shape]:
    """Beside the square, on the side where there is most room."""
    (x, y), width = shapes.centre(square), 0.33 * len(name) + 0.5
    left = x + 0.6 if x < TOWN.width / 2 else x - 0.6 - width
    board = shapes.Box(left, y - 0.4, width, 0.8, GOLD, shapes.INK)
    return [board, shapes.Text(name, left + width / 2, y, 0.5)]


def on_the_job(run: Run) -> Picture:
    """The pupil's thief, in the building that has the pupil's sum."""
    name, loot = str(run.names.get("name", "???"))[:LONGEST_SIGN], run.value
    square = BUILDING_WITH.get(loot, "a6")
    caption = Phrase("thief_name.at_home", name=name)
    if loot in BUILDING_WITH:
        money = kroner(loot, run.lang)
        caption = Phrase("thief_name.wanted", name=name, money=money)
    return stage(TOWN, {"thief1": square}, name_sign(name, square), caption)


def solution():
    name = "Lynet"
    loot = 10000
    return name, loot


def starter():
    name = "???"
    loot = 0
    return name, loot


def no_such_sum():
    name = "Bo"
    loot = 1000000
    return name, loot


exercise = Script(
    number=2,
    result="loot",
    judge=judge,
    picture=on_the_job,
    starter=starter,
    solution=solution,
    other_solutions=["loot = 3000\nname = 'Zoë Brontë'"],
    mistakes=[
        Mistake("no_such_sum", no_such_sum),
        Mistake("no_name", Changed("loot = 0", "loot = 6000", of=starter)),
        Mistake("unknown_name", "name = Bo\nloot = 6000"),
        Mistake("open_quote", 'name = "Bo\nloot = 6000'),
        Mistake("thousands", 'name = "Bo"\nloot = 10 000'),
        Mistake("text_for_number", Changed("1000000", '"6000"', of=no_such_sum)),
    ],
)
