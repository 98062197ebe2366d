"""The play table, pressed without a browser."""

import random

import ipywidgets as widgets
import pytest
from pressing import buttons, click, press, texts
from towns import TESTBY, game_at, robber, town

import fangtyven as ft
from fangtyven.art import marks
from fangtyven.bots.hints import Hint
from fangtyven.match import shelf
from fangtyven.ui.panel import Panel


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_by_buttons_alone(play, seed):
    app, rng = (
        play(ft.Game(TESTBY, 2, seed, round_limit=8), lang=("da", "en")[seed % 2]),
        random.Random(seed),
    )
    while not app.table.game.over:
        controls = app.table.controls
        if controls.now.listed:
            controls.now.list.index = rng.randrange(len(controls.now.listed))
        rng.choice(buttons(controls)).click()
    assert app.table.texts.name(app.table.game.winners()[0]) in texts(app.table.end)
    assert ft.Game.load(shelf.saved_games()[0]).state == app.table.game.state


def test_a_click_moves_or_says_why_not(play):
    game = game_at("thief1", thief1=robber("f3"), officer1="f4")
    app = play(game)
    press(app, "2")
    click(app, "f5")
    assert "You are wanted, so you cannot pass officer 1 on f4. (Rule 4.2)" in texts(app)
    click(app, "e2", touch=True)
    assert game.square_of("thief1") == "e2"
    assert "cannot pass" not in texts(app)


def test_the_police_pick_a_piece_and_the_cars_heading(play):
    game = game_at(officer2="j4")
    app = play(game)
    press(app, "4")
    click(app, "j4")
    assert "move officer 2 (4 squares)" in texts(app)
    press(app, "Car")
    click(app, "j8")
    assert {"→ Right", "↑ Up"} < {button.description for button in buttons(app)}
    click(app, "k8")  # the arrow in front of the car
    assert game.history[-1].move == "drive j8 from i8"


def test_at_the_edge_of_town_the_arrow_is_on_the_cars_own_square(play):
    game = game_at(board=town("#...", "P...", "##H#"), thieves=1)
    app = play(game)
    press(app, "1")
    click(app, "c3")
    click(app, "c3")
    assert game.history[-1].move == "drive c3 from c2"


def test_hiding_money_and_buying_a_ticket(play):
    game = game_at("thief1", thief1=robber("g8", 3000), thief2=robber("h6", 2000))
    app = play(game)
    press(app, "1")
    click(app, "g9")
    app.table.controls.now.list.index = 1
    press(app, "OK")
    press(app, "1")
    click(app, "h5")
    assert not [button for button in buttons(app) if "Plane" in button.description]
    press(app, "Boat ticket 1,000\xa0kr")
    assert "2,000\xa0kr hidden on g9" in texts(app)
    assert "wanted, boat ticket" in texts(app)


def test_undo_goes_back_past_the_computers_moves(play):
    game = ft.Game(TESTBY, thieves=1, seed=1)
    app = play(game, police="easy")
    click(app, "a6")
    assert len(game.history) == 3
    press(app, "Undo")
    assert game.history == []
    assert ft.Game.load(shelf.saved_games()[0]).history == []


@pytest.mark.parametrize(
    ("game", "first", "button"),
    [
        (lambda: game_at("thief1", thief1=robber("g8", 3000)), ["1", "g9"], "Carry it all"),
        (lambda: game_at("thief1", thief1=robber("h6", 3000)), ["1", "h5"], "No ticket"),
        (lambda: game_at(thief1=robber("j5"), officer1="j4"), ["1", "j4", "j5"], "Roll"),
        (lambda: game_at(thief1=robber("j5"), officer1="j4"), ["1", "j4", "j5"], "3"),
        (lambda: ft.Game(TESTBY, thieves=2), [], "OK"),
    ],
)
def test_a_second_click_on_a_button_decides_nothing(play, game, first, button):
    app = play(game := game())
    for each in first:
        (press if each.isdigit() else click)(app, each)
    (pressed,) = [each for each in buttons(app) if each.description == button]
    before = game.moves_made
    pressed.click()
    pressed.click()
    assert game.moves_made == before + 1


def test_finish_now_shows_the_scores_and_can_be_taken_back(play):
    app = play(game_at("thief1", settings={"leftover_percent": 50}, thief1=robber("f3", 9000)))
    press(app, "Finish now")
    click(app, "f4")
    assert "Winner: Thief 1!" in texts(app)
    assert app.table.remark.value == ""
    assert "4,500\xa0kr" in texts(app)
    press(app, "Go on playing")
    press(app, "Roll")
    assert app.table.game.state.phase == "move"


def test_a_hint_gives_a_reason_and_danger_shades_the_board(play):
    game = game_at("thief1", thief1="d8")
    app = play(game)
    press(app, "1")
    press(app, "Hint")
    assert ft.bots.hint(game.state).text("en") in texts(app)
    press(app, "Show danger")
    assert "1/6" in [getattr(shape, "text", "") for shape in app.table.board.shapes]


def test_the_hint_turns_the_list_to_its_move(play):
    app, turned = play(game := ft.Game("village", 2, seed=2, round_limit=8)), 0
    while not game.over:
        move = ft.bots.hint(game.state).move
        press(app, "Hint")
        if (now := app.table.controls.now).listed and move != "roll":
            turned += now.list.index > 0
            press(app, "OK")
            assert app.table.choosing.parking == move.square or game.history[-1].move == move
        if not game.history or game.history[-1].move != move:
            app.table.play(move)
    assert turned > 5


def test_the_hint_shows_which_way_the_car_is_to_come(play, monkeypatch):
    app = play(game_at(car="f2", thief1="d8"))
    press(app, "4")
    choosing = app.table.choosing
    drives = max(map(choosing.moves_to, choosing.squares()), key=len)
    assert len(drives) > 1
    for drive in drives:
        monkeypatch.setattr(ft.bots, "hint", lambda state, drive=drive: Hint(drive, ()))
        press(app, "Hint")
        assert set(marks.trail(choosing.route(drive))) <= set(app.table.board.shapes)


def test_the_list_shows_the_way_to_its_square(play):
    app = play(game_at("thief1", thief1="f3"))
    press(app, "2")
    app.table.controls.now.list.value = "f5"
    assert set(marks.trail(("f3", "f4", "f5"))) <= set(app.table.board.shapes)


def test_a_tap_where_only_another_piece_can_go_picks_that_piece(play):
    app = play(game := game_at(thief1=robber("j5"), officer2="j4"))
    press(app, "1")
    click(app, "j5")
    assert "You move officer 2" in texts(app) and game.moves_made == 1
    click(app, "j5")
    assert game.state.thief("thief1").arrests == 1


def test_undoing_to_the_start_empties_the_log(play):
    click(app := play(ft.Game(TESTBY)), "a6")
    lines = app.table.happenings.options
    press(app, "Undo")
    assert not any(app.table.happenings.options)
    assert app.table.happenings.options != lines[: len(app.table.happenings.options)], "or it stays"


def test_it_shows_how_near_the_end_is_and_who_would_win(play):
    short = {"round_limit": 15, "leftover_percent": 50}
    assert "Round 1 of 15 Nobody leads yet" in texts(play(game_at(settings=short)))
    position = game_at(settings=short, thief1=robber("f3", 4000)).state._replace(round=14, rewards=3000)
    said = texts(play(ft.Game.from_position(position)))
    assert "2 rounds left In the lead: Police" in said and "counts as 2,000\xa0kr" in said
    assert "Round 1: 2 thieves at large" in texts(play(game_at()))
    jailed = {"square": TESTBY.station, "status": "in jail", "sentence": 2, "guard": "officer1"}
    assert "Round 1: 1 thief at large" in texts(play(game_at(thief1=jailed)))


def test_a_log_line_opens_its_rule_and_the_game_comes_back(play):
    app = play(game_at("thief1", thief1="d8"))
    press(app, "1")
    click(app, "d7")
    app.table.happenings.index = 0
    assert "5.1" in texts(app)
    assert "Undo" not in texts(app)
    press(app, "← Back to the game")
    assert "Undo" in texts(app)


def test_names_stay_text(play):
    game = ft.Game(TESTBY, thieves=1)
    game.names = {"thief1": "<img src=x>{who}", "police": "<img src=y>"}
    app = play(game)
    click(app, "a6")
    click(app, "a6")
    assert "<img src=x>{who}" in texts(app)
    press(app, "Finish now")
    table = app.table
    assert not [part for part in (table.turn, table.players, table.scores) if "<img" in part.value]


def test_the_game_goes_on_when_it_cannot_be_saved(play, work_folder):
    (work_folder / "saved").write_text("a file in the folder's place")
    app = play(ft.Game(TESTBY))
    click(app, "a6")
    assert "Not saved!" in texts(app)
    assert app.table.game.player == "thief2"


def test_a_pupils_bot_takes_a_seat_and_its_crash_is_explained(play):
    def clumsy(view, moves):
        return moves[99]

    game = ft.Game(TESTBY, thieves=1, seed=1)
    app = play(game, thief=clumsy)
    assert game.player == "police"
    assert "moves[99]" in texts(app)


def test_a_fault_in_a_callback_shows_a_sentence():
    panel = Panel("en")
    panel.button("", lambda: 1 / 0).click()
    assert isinstance(panel.failure, ZeroDivisionError)
    assert "not your fault" in texts(panel)


def test_closing_leaves_no_widget_behind(play):
    def alive():
        return set(widgets.widgets.widget._instances)

    play(ft.Game(TESTBY))  # whatever is made once is made now
    before = alive()
    app = play()
    press(app, "Be a thief")
    press(app, "How to play")
    press(app, "← Back to the game")
    for way_on in "Play again", "Swap sides":
        app.table.play(app.table.game.legal_moves()[0])
        press(app, "Finish now")
        press(app, way_on)
    canvas, open_when_shrunk = app.table.board.canvas, []
    canvas.observe(lambda _: open_when_shrunk.append(canvas.comm is not None), ["width", "height"])
    app.close()
    assert alive() - before == set()
    assert open_when_shrunk == [True, True], "else the browser never hears of it, and keeps the pixels"


def test_a_button_that_opens_another_screen_takes_a_double_click_as_one(play):
    """extension/scripts/table.js does it for those with this class."""

    def guarded():
        return {each.description for each in buttons(app) if "ft-decides" in each._dom_classes}

    app = play(game_at())
    assert guarded() >= {"New game", "Finish now"} and "Hint" not in guarded()
    app.open_guide()
    assert guarded() == {"← Back to the game"}
