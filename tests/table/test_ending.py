"""The story at the end of a game, and the ways into the next."""

from itertools import pairwise

import pytest
from pressing import click, press, texts
from towns import TESTBY, game_at, robber

import fangtyven as ft
from fangtyven import engine
from fangtyven.bots.players import play_out
from fangtyven.match import lineup, story
from fangtyven.match.lineup import Person
from fangtyven.model.moves import ROLL, read_move
from fangtyven.table import chart


def finished(seed):
    return play_out(ft.Game("village", 3, seed, round_limit=15, leftover_percent=50), "easy")


def catching_rolls(turn, name):
    """By trying every move of every roll."""

    def catches(state):
        afters = (engine.apply(state, move)[0] for move in engine.legal_moves(state) if move != ROLL)
        return any(after.thief(name).arrests > turn.thief(name).arrests for after in afters)

    rolled = [engine.apply(turn, read_move(f"roll {pips}"))[0] for pips in range(1, 7)]
    return 6 if catches(turn) else sum(map(catches, rolled))


def test_the_odds_of_each_escape_are_the_real_ones():
    odds = set()
    for game in map(finished, range(8)):
        for moment in story.escapes(game):
            if moment.kind == "escape":
                steps = game.history[: moment.move]
                turn = next(step.before for step in steps[::-1] if step.before.phase == "roll")
                assert moment.amount == catching_rolls(turn, moment.who)
                assert moment.who not in [
                    each.who for each in steps[-1].events if each.kind == "to_station"
                ]
                odds.add(moment.amount)
    assert len(odds) > 2


def test_each_moment_opens_in_the_replay(play):
    app = play(game := finished(0))
    moments = {moment.kind: moment for moment in story.moments(game)}
    hauls = [event.amount for step in game.history for event in step.events if event.kind == "robbery"]
    assert f"stole {max(hauls):,}\xa0kr in round {moments['haul'].round}" in texts(app)
    escape = moments.get("escape") or moments["break_out"]
    wanted = {"Biggest haul": moments["haul"].move, "Narrowest escape": escape.move}
    for title, move in (wanted | {"The finish": game.moves_made}).items():
        press(app, title)
        assert app.replay.stepper.at[0] == move
        said = {each.kind for each in app.replay.stepper.frame.says}
        assert "round" not in said and ("robbery" in said or title != "Biggest haul")
        press(app, "← Back to the game")


def test_the_chart_follows_the_money_and_keeps_the_figures_apart():
    app_game = game_at("thief1", thief1="d8")
    for move in "roll 1", "walk thief1 d7":
        app_game.play(move)
    assert [money["thief1"] for money in story.money_by_round(app_game).values()] == [
        0,
        TESTBY.loot["d7"],
    ]
    for game in *map(finished, range(3)), ft.Game("village", 5):
        figures = sorted(line.figure for line in chart.chart(story.money_by_round(game)).lines)
        assert figures[0] >= chart.TOP and figures[-1] <= chart.BOTTOM
        assert all(b - a >= chart.FIGURE - 0.01 for a, b in pairwise(figures))


def test_play_again_and_swap_sides_keep_the_names_and_the_town(play):
    game = ft.Game("city", 2, seed=1, round_limit=9)
    game.names, game.figures = {"thief1": "Åse"}, {"thief1": "robot"}
    game.bots = {"police": "hard", "thief2": "easy"}
    app = play(game)
    click(app, game.legal_moves()[0].square)
    for button, seat in ("Play again", "thief1"), ("Swap sides", "police"), ("Swap sides", "thief1"):
        press(app, "Finish now")
        press(app, button)
        new = app.table.game
        assert new.start == game.start and new.seed != game.seed and new.player == seat
        assert (new.names, new.figures[seat]) == ({seat: "Åse"}, "robot")
    assert new.bots == game.bots


@pytest.mark.parametrize("names", ["AB", "ABCD"])
def test_swapping_sides_gives_everybody_a_turn_as_the_police(names):
    games = [lineup.quick_game("together", list(map(Person, names)))]
    for _ in names[1:]:
        games.append(lineup.swapped(games[-1]))
    assert sorted(game.names["police"] for game in games) == list(names)


def test_the_break_out_roll_has_its_own_button(play):
    app = play(game := game_at(thief1=robber("j5"), officer1="j4"))
    for move in "roll 1", "walk officer1 j5", "roll 4":
        app.table.play(read_move(move))
    assert "Roll a 6 to break out!" in texts(app)
    press(app, "Try to break out")
    assert game.history[-1].events[0].rule == "7.3"


def test_a_shared_win_names_every_winner(play):
    game = game_at(thieves=1, settings={"round_limit": 1}, thief1="f3")
    assert "Police and Thief 1 won with 0" in texts(play(play_out(game, "easy")))


def test_no_moment_lies_after_the_last_round():
    waiting = robber(TESTBY.squares("train")[0], status="waiting", ticket="train")
    position = game_at(settings={"round_limit": 15}, thief1=waiting, officer1="b2").state
    game = ft.Game.from_position(position._replace(round=16))
    for move in "roll 1", "walk officer1 b1":
        game.play(move)
    assert [(moment.kind, moment.round) for moment in story.moments(game)] == [("catch", 15)]
