"""Under house rules, what the table and the replay say is what happens."""

import re
from collections import Counter

import pytest
from pressing import buttons, click, press, texts
from towns import TESTBY, game_at, robber

import fangtyven as ft
from fangtyven.engine import movement
from fangtyven.scenes import position
from fangtyven.scenes.recordings import Recording

ODD = {
    "reward": lambda loot: loot // 3 + 7,
    "car_steps": lambda die: die + 1,
    "sentence": lambda die: 7 - die,
    "haul": lambda loot: loot // 2 + 250,
    "fare": lambda ticket: 111 * len(ticket),
}
SMALL = {
    "reward": lambda loot: 0,
    "car_steps": lambda die: die % 2,
    "sentence": lambda die: die % 2,
    "haul": lambda loot: 1,
    "fare": lambda ticket: 0,
}


def broken(given):
    return 1 / 0


def under(functions, *arguments, **pieces):
    return game_at(*arguments, settings={"rules": ft.HouseRules(**functions)}, **pieces)


def signs(app):
    return [shape.text for shape in app.table.board.shapes if hasattr(shape, "text")]


def claims(said, step, after):
    """For a sentence with numbers in it: its name, the numbers that it gives, and the true ones."""
    before, move = step.before, step.move
    text = re.sub(r"\b([Tt]hief|[Oo]fficer) \d|\b[a-z]\d+\b|,(?=\d)", "", said.text("en"))
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    assert not re.search(r"\b1 (squares|turns)|(?<!\b1)(?<=\d) (square|turn)\b", text), text
    steps = len(movement.route_of(before, move)) - 1
    thief = getattr(said, "who", "") in before.players[1:] and said.who
    gain = thief and after.thief(thief).money - before.thief(thief).money
    arrested = [
        was for was, now in zip(before.thieves, after.thieves, strict=True) if now.arrests > was.arrests
    ]
    if "die shows" in text:
        yield "preview", numbers, [before.die, steps]
    elif "drives" in text:
        yield "drive", numbers, [steps]
    elif "must miss" in text:
        yield "sentence", numbers, [move.number, after.thief(thief).sentence]
    elif "robs" in text:
        yield "robbery", numbers, [gain]
    elif "buys a" in text:
        yield "ticket", numbers, [-gain]
    elif "reward of" in text and len(arrested) == 1:
        yield "reward", numbers, [after.rewards - before.rewards]
    elif "Empty pockets" in text:
        yield "no reward", 0, min(was.money for was in arrested)


@pytest.mark.parametrize("functions", [ODD, SMALL], ids=["odd", "small"])
def test_the_sentences_of_seeded_games_agree_with_what_happened(functions, work_folder):
    checked = Counter()
    for seed in range(6):
        game = ft.Game("village", 3, seed, round_limit=30, rules=ft.HouseRules(**functions))
        while not game.over:
            game.play(game.suggest("easy" if game.player == "police" else ("easy", "random")[seed % 2]))
        game.save(work_folder / "game.json")
        recording = Recording(ft.Game.load(work_folder / "game.json"))  # it has only the answers
        afters = [*(step.before for step in game.history[1:]), game.state]
        for number, (step, after) in enumerate(zip(game.history, afters, strict=True), start=1):
            for said in (said for frame in recording[number] for said in frame.says):
                assert "{" not in said.text("da")
                for name, told, true in claims(said, step, after):
                    assert told == true, said.text("en")
                    checked[name] += 1
    assert checked.keys() >= {"preview", "drive", "sentence", "robbery", "ticket", "reward"}


def test_the_table_and_the_guide_say_what_the_rules_give(play):
    app = play(under(ODD))
    for _ in "table", "guide":
        said = texts(app).replace("\xa0", " ")
        assert re.search(r"House rules:\s+reward, car, jail, robbery, tickets", said)
        assert "5,000 kr → 1,673 kr" in said and "1 → 6\n2 → 5" in said and "(Rule 7.1)" in said
        if "How to play" in said:
            press(app, "How to play")
    assert "train 555 kr, boat 444 kr, plane 555 kr" in said and "twice" not in said


def test_a_game_by_the_published_rules_mentions_no_house_rules(play):
    app = play(game_at())
    assert "House rule" not in texts(app)
    press(app, "How to play")
    assert "House rule" not in texts(app) and "twice the die" in texts(app)
    assert "plane 3,000\xa0kr" in texts(app)


def test_the_guide_names_the_short_games_house_rules(play):
    press(app := play(game_at(settings={"round_limit": 15, "leftover_percent": 50})), "How to play")
    assert "Round 15 is the last" in texts(app) and "counts 50%" in texts(app)


def test_signs_lists_and_buttons_show_the_sums_that_count(play):
    app = play(game := under(ODD, "thief1", thief1="d8", thief2=robber("h6", 500)))
    haul = TESTBY.loot["d7"] // 2 + 250
    assert f"{haul:,}".replace(",", "\u202f") in signs(app)
    press(app, "1")
    assert f"d7: the bank, {haul:,}\xa0kr" in app.table.controls.now.list.options
    click(app, "d7")
    assert game.state.thief("thief1").money == haul
    press(app, "1")
    click(app, "h5")
    assert [button.description for button in buttons(app.table.controls)] == [
        "Boat ticket 444\xa0kr",
        "No ticket",
    ]


def test_the_car_is_asked_only_about_real_rolls(play):
    app = play(under({"car_steps": lambda die: 6 // die}))
    press(app, "6")
    assert "the police car (1 square)" in texts(app) and "failed" not in texts(app)


@pytest.mark.parametrize(
    ("functions", "warning"),
    [
        ({"haul": ODD["haul"]}, "has a house rule in its place"),
        ({"fare": ODD["fare"]}, "not your house rules"),
    ],
)
def test_a_scene_from_the_log_is_marked_as_the_published_rule(play, functions, warning):
    app = play(under(functions, "thief1", thief1="d8"))
    press(app, "1")
    click(app, "d7")
    app.table.happenings.index = 0
    assert warning in texts(app) and "Rule 5.1: Robbery" in texts(app)


def test_a_rule_that_fails_on_a_persons_move_leaves_the_game_standing(play):
    app = play(game := under({"haul": broken}, "thief1", thief1="d8"))
    assert "?" in signs(app)
    press(app, "1")
    click(app, "d7")
    assert "The house rule haul (rule 5.1) failed" in texts(app) and game.square_of("thief1") == "d8"
    click(app, "e8")
    assert "failed" not in texts(app) and game.square_of("thief1") == "e8"


def test_a_rule_that_fails_in_the_computers_turn_is_told_and_can_be_undone(play):
    app = play(ft.Game(TESTBY, thieves=1, rules=ft.HouseRules(car_steps=broken)), police="hard")
    click(app, "a6")
    click(app, "b6")
    assert "car_steps (rule 3.2) failed" in texts(app) and "cannot make its move" in texts(app)
    assert "Wait a moment" not in texts(app)
    press(app, "Undo")
    assert "Tap a hideout" in texts(app) and "failed" not in texts(app)


@pytest.mark.parametrize("button", ["Hint", "Show danger"])
def test_a_rule_that_fails_in_the_hint_or_the_danger_map_is_told(play, button):
    app = play(game := under({"car_steps": broken}, "thief1", thief1=robber("d8")))
    press(app, "1")
    press(app, button)
    assert "car_steps (rule 3.2) failed" in texts(app) and not app.table.shading
    click(app, "e8")
    assert game.square_of("thief1") == "e8"


def test_a_saved_game_replays_without_its_rules_and_goes_on_with_them(play):
    rules = ft.HouseRules(**ODD)
    click(play(ft.Game(TESTBY, thieves=1, seed=1, rules=rules), police="easy"), "a6")
    app = play()
    press(app, "More …")
    press(app, "Open")
    assert "This game needs its house rules" in texts(app)
    assert "ft.play(ft.Game.load('Game', rules=ft.HouseRules(reward=reward, car_steps=" in texts(app)
    assert {button.description for button in buttons(app)} == {
        *("How to play", "New game", "Watch it again", "More", "Sound", "Full screen"),
    }
    press(app, "Watch it again")
    for _ in range(20):
        press(app, "Step forward")
    assert "Round 1" in texts(app) and "House rules:" in texts(app) and "needs" not in texts(app)
    app = play(ft.Game.load("Game", rules=ft.HouseRules(**ODD)))
    press(app, "Roll")
    assert len(app.table.game.history) == 4


def test_a_game_from_a_position_is_saved_and_goes_on(play):
    start = position(TESTBY, {"thief1": "d8"}, money={"thief1": 2000})
    press(play(ft.Game.from_position(start)), "1")
    app = play()
    click(app, "d7")
    game = ft.Game.load("Game")
    assert game.start == start and game.state.thief("thief1").money == 2000 + TESTBY.loot["d7"]
