import re
from collections import Counter
from random import Random

import pytest

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.simulation import places
from fangtyven.simulation.deals import deals
from fangtyven.simulation.league import COLUMNS, outcome

NASTY = '=<script>alert("Åse")</script>'
SIDES = "police", "thief"
SLOPPY = """import random
def bot(view, moves):
    return random.choice([view.easy_move(), random.choice(moves)])
"""


def first(view, moves):
    return moves[0]


@pytest.fixture(scope="module")
def league():
    bots = {"Easy": "easy", "First": first, NASTY: "def bot(view, moves)\n  <i>", "Empty": ""}
    return ft.tournament(bots, games=2, round_limit=12)


@pytest.mark.parametrize(("bots", "games"), [(2, 3), (5, 2), (28, 1)])
def test_all_meet_all_in_both_roles_with_the_same_seeds(bots, games):
    plan = [game for deal in deals(bots, games, seed=1) for game in deal.fixtures(bots)]
    meetings = Counter((game.police, game.thief) for game in plan)
    assert meetings == {(a, b): games for a in range(bots) for b in range(bots) if a != b}
    assert len(set(plan)) == len(plan) and len({game.seed for game in plan}) == games


@pytest.mark.parametrize("bots", [6, 28, 100])
def test_in_a_large_field_all_sit_the_same_test_against_every_bot(bots):
    tests = [[] for _ in range(bots)]
    for deal in deals(bots, None, seed=1):
        for seed, police, thief in deal.fixtures(bots):
            tests[police] += [(seed, "police", thief)] * (thief in deal.hosts)
            tests[thief] += [(seed, "thief", police)] * (police in deal.hosts)
    assert all(sorted(test) == sorted(tests[0]) for test in tests)
    opponents = Counter(opponent for *_, opponent in tests[0])
    assert len(tests[0]) >= 100 and len(opponents) == bots and len(set(opponents.values())) == 1


@pytest.mark.parametrize("games", [6, None])
def test_copies_tie_exactly_though_they_use_random(games):
    bots = {"A": SLOPPY, "Easy": "easy", "B": SLOPPY + "# mine", "Random": "random", "C": SLOPPY}
    league = ft.tournament(bots | {"Also easy": "easy"}, games, thieves=1, round_limit=6, workers=1)
    lines = {line.pop("name"): line for line in league.table}
    assert lines["A"] == lines["B"] == lines["C"] != lines["Easy"] == lines["Also easy"]
    assert lines["A"]["won"] and lines["A"]["lost"]
    for name, line in lines.items():
        own = [row[f"{side}_points"] for row in league.rows for side in SIDES if row[side] == name]
        assert line["points"] == sum(filter(None, own))


def test_a_game_with_a_fault_is_lost_however_it_ended_on_the_board():
    once = "def bot(view, moves):\n    if view.phase != 'start':\n        return view.easy_move()"
    league = ft.tournament({"Once": once, "First": first}, games=4)
    as_thieves = [row for row in league.rows if row["thief"] == "Once"]
    assert any(outcome(row, "thief") == "won" for row in as_thieves)
    assert {(row["police_points"], row["thief_points"]) for row in as_thieves} == {(3, 0)}
    assert "lost by a fault" in league.html("en") and "** " not in league.html("en")


@pytest.mark.parametrize("fault", ["1 / 0", "input()"])
def test_a_bot_that_mostly_fails_comes_after_one_that_works_even_with_more_points(fault):
    """`input` gets the bot stopped once a game, and all its later moves are made for it."""
    moody = f"""import random
works = random.random() < 0.3
def bot(view, moves):
    return view.easy_move() if works else {fault}"""
    idle = "def bot(view, moves):\n    return max(moves, key=lambda m: view.distance(m, 'k6'))"
    bots = {"Moody": moody, "Idle": idle} | {f"Easy {n}": "easy" for n in range(4)}
    *_, working, broken = ft.tournament(bots, games=4, thieves=1, seed=11, workers=1).table
    assert (working["name"], broken["name"], broken["place"]) == ("Idle", "Moody", 6)
    assert broken["points"] > working["points"]


def test_a_bot_that_never_answers_on_one_side_is_not_waited_for_in_every_game(tmp_path):
    asked = tmp_path / "asked"
    stuck = f"""def bot(view, moves):
    if view.me != "police":
        return view.easy_move()
    with open({str(asked)!r}, "a") as file:
        file.write("x")
    while True: pass"""
    league = ft.tournament({"Stuck": stuck, "Random": "random"}, thieves=1, round_limit=8, workers=1)
    line = next(line for line in league.table if line["name"] == "Stuck")
    assert asked.read_text() == "xx"
    assert (line["played"], line["faults"], line["won_as_police"]) == (100, 50, 0)
    assert line["won_as_thief"] and league.faults["Stuck"][0].fault.kind == "loop"


def test_a_clear_lead_is_a_place_and_a_few_games_are_not():
    def standing(games):
        return [line["place"] for line in ft.tournament(["easy", "random"], games).table]

    assert (standing(1), standing(15)) == ([1, 1], [1, 2])


@pytest.mark.parametrize(("bots", "freedom", "printed"), [(2, 5, 3.64), (3, 10, 3.88), (20, 120, 5.13)])
def test_the_studentized_range_is_that_of_the_printed_tables(bots, freedom, printed):
    assert places.studentized_range(bots, freedom) == pytest.approx(printed, rel=0.05)


@pytest.mark.parametrize("bots", [3, 28])
def test_equal_bots_are_seldom_parted_however_many_they_are(bots):
    rng, parted = Random(1), 0
    for _ in range(200):
        odds = [rng.random() for _ in range(30)]  # some dice are kind to everybody
        points = [[3 * (rng.random() < kind) for kind in odds] for _ in range(bots)]
        totals = list(map(sum, points))
        parted += max(totals) - min(totals) > places.margin(points, coin_toss=2.25)
    assert 1 <= parted <= 18


def test_a_chain_of_small_gaps_does_not_tie_the_first_with_the_last():
    assert places.places(range(100, 0, -10), margin=25) == [1, 1, 1, 4, 4, 4, 7, 7, 7, 10]


@pytest.mark.parametrize(
    ("winners", "police", "thief"),
    [
        (["police"], "won", "lost"),
        (["thief1", "thief3"], "lost", "won"),
        (["police", "thief2"], "drawn", "drawn"),
        ([], "unfinished", "unfinished"),
    ],
)
def test_what_a_game_counts_as(winners, police, thief):
    row = {"winners": winners, "finished": bool(winners)}
    assert (outcome(row, "police"), outcome(row, "thief")) == (police, thief)


def test_the_table_adds_up(league):
    table = league.table
    assert (table[0]["name"], table[0]["place"]) == ("Easy", 1)
    assert [line["points"] for line in table] == sorted(
        (line["points"] for line in table), reverse=True
    )
    both_failed = 4  # the games between the two broken bots
    assert sum(line["lost"] - line["won"] for line in table) == 2 * both_failed
    for line in table:
        assert list(line) == ["place", "name", *COLUMNS]
        assert line["played"] == line["won"] + line["drawn"] + line["lost"] == 12
        assert line["points"] == 3 * line["won"] + line["drawn"]
        assert line["won"] == line["won_as_police"] + line["won_as_thief"]


def test_faults_go_to_the_bot_that_made_them(league):
    assert set(league.faults) == {NASTY, "Empty"}
    assert league.faults[NASTY][0].fault.line == 1
    assert sum(line["faults"] for line in league.table) == sum(row["faults"] for row in league.rows)


def test_a_hosts_faults_are_counted_alike_in_the_table_and_in_its_list():
    bots = {"Broken": "def bot(view, moves):\n    1 / 0"} | dict.fromkeys("ABCDE", "random")
    league = ft.tournament(bots, thieves=1, round_limit=1, workers=1)
    listed = sum(mishap.times for mishap in league.faults["Broken"])
    assert league.table[-1]["faults"] == listed == sum(row["faults"] for row in league.rows) > 0


def test_any_game_can_be_found_again(league):
    row = next(row for row in league.rows if (row["police"], row["thief"]) == ("First", "Easy"))
    for game in league.game(row["game"]), league.game("First", "Easy"):
        assert (game.scores(), game.names["police"]) == (row["scores"], "First")
    for wrong in (0,), (25,), ("Easy",), ("Easy", "Easy"), ("Nobody", "Easy"):
        with pytest.raises(UserError):
            league.game(*wrong)


@pytest.mark.parametrize("lang", ["da", "en"])
def test_the_page_stands_alone_and_names_stay_text(league, lang, tmp_path):
    page = league.save(tmp_path / "league.html", lang).path.read_text(encoding="utf-8")
    assert "&lt;script&gt;alert(&#34;Åse&#34;)" in page
    assert not re.search(r"""<script|<i>|(src|href)=["'](?!data:|#)""", page)
    assert "'=<script>" in league.to_csv(tmp_path / "league.csv").path.read_text(encoding="utf-8")


def test_equal_bots_in_a_list_get_a_name_each_and_share_the_place():
    table = ft.tournament([first, first], games=1, round_limit=3).table
    assert [(line["name"], line["place"]) for line in table] == [("first", 1), ("first (2)", 1)]


@pytest.mark.parametrize("bots", [[], ["easy"], "easy", first, ["easy"] * 101, ["easy", 3]])
def test_what_is_no_set_of_bots_is_refused(bots):
    with pytest.raises(UserError):
        ft.tournament(bots)
