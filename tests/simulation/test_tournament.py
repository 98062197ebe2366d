import re
from collections import Counter

import pytest

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.simulation.league import fixtures, outcome

NASTY = '=<script>alert("Åse")</script>'


def first(view, moves):
    return moves[0]


@pytest.fixture(scope="module")
def league():
    bots = {"Easy": "easy", "First": first, NASTY: "def bot(view, moves)\n  <i>", "Empty": ""}
    return ft.tournament(bots, games=2, round_limit=12)


@pytest.mark.parametrize(("bots", "games"), [(2, 3), (5, 2), (28, 1)])
def test_all_meet_all_in_both_roles_with_the_same_seeds(bots, games):
    plan = fixtures(bots, games, seed=1)
    meetings = Counter((game.police, game.thief) for game in plan)
    assert meetings == {(a, b): games for a in range(bots) for b in range(bots) if a != b}
    seeds = sorted({game.seed for game in plan})
    assert len(seeds) == games * (bots - 1)
    for bot in range(bots):
        assert sorted(game.seed for game in plan if game.police == bot) == seeds
        assert sorted(game.seed for game in plan if game.thief == bot) == seeds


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
    assert sum(line["won"] for line in table) == sum(line["lost"] for line in table)
    for line in table:
        assert line["played"] == line["won"] + line["drawn"] + line["lost"] == 12
        assert line["points"] == 3 * line["won"] + line["drawn"]
        assert line["won"] == line["won_as_police"] + line["won_as_thief"]


def test_faults_go_to_the_bot_that_made_them(league):
    assert set(league.faults) == {NASTY, "Empty"}
    assert league.faults[NASTY][0].fault.line == 1
    assert sum(line["faults"] for line in league.table) == sum(row["faults"] for row in league.rows)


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
