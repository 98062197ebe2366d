import pytest
from pressing import buttons, press, texts

from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.engine.game import Game
from fangtyven.scenes.screens.ladder import Ladder
from fangtyven.simulation import hindsight
from fangtyven.simulation.ladder import RUNGS, duel, score
from fangtyven.storage import progress, rungs, standings
from fangtyven.storage.answers import Step
from fangtyven.text.words import say
from fangtyven.tutor import link, my_page
from tests.classroom.hand_ins import folder_of

GOOD = "def bot(view, moves):\n    return view.easy_move()"
IDLE = "def bot(view, moves):\n    return max(moves, key=lambda move: view.distance(move, 'k6'))"
LATE_SLIP = (
    "def bot(view, moves):\n    if view.round < 3:\n        return view.easy_move()\n    '<i>' + 1"
)


def write(pupil, source, status="passed"):
    progress.add(pupil, "my_bot", [progress.placed(Step(source, status), "my_bot", "")])


def challenged(source):
    write(anna := progress.switch_to("Anna"), source)
    press(screen := Ladder("en"), "Play against Dizzy Frog")
    assert screen.failure is None
    return anna, screen


def within_reach(screen):
    return [button.description for card in screen.cards.values() for button in buttons(card)]


def test_every_rung_can_be_saved():
    assert [rung.number for rung in RUNGS] == list(rungs.NAMES.values())


def test_the_lower_rungs_are_in_rising_order_and_the_dice_never_change():
    scores = [score(list(duel(RUNGS[2], rung, deals=30))) for rung in (RUNGS[0], RUNGS[3], RUNGS[3])]
    assert scores[0][0] > scores[0][1] and scores[1][0] < scores[0][0] and scores[1] == scores[2]


def test_without_a_bot_the_pupil_is_told_where_to_write_one():
    press(screen := Ladder("en"), "Play against Dizzy Frog")
    assert "no bot yet" in texts(screen) and not screen.bouts


def test_a_win_opens_the_next_rung_for_that_pupil_alone(tmp_path):
    anna, screen = challenged(GOOD)
    assert "You beat Dizzy Frog" in texts(screen) and rungs.tried(anna.scenes()) == {1: True}
    assert within_reach(Ladder("en")) == ["Dizzy Frog", "Hasty Rabbit"]
    press(screen, "Next opponent")
    write(anna, IDLE)
    press(screen, "Play against Hasty Rabbit")
    assert rungs.tried(anna.scenes()) == {1: True, 2: False} and len(within_reach(screen)) == 2
    assert standings.done(anna.scenes()) == {"rung1"} and not standings.by_scene(anna.scenes())
    assert f"Ladder 1: Dizzy Frog: {say('progress.passed', 'en')}" in my_page("en").lessons.value

    handed_in = folder_of(tmp_path / "7b", {"a.json": progress.hand_in(anna, "en").text().encode()})
    overview = Overview(Pile(handed_in), "en")
    assert dict(zip(*overview.rows(), strict=True))["Opponents beaten"] == 1
    part = overview.html().partition('<h2 id="ladder">')[2].partition("</table>")[0]
    assert (part.count('class="passed"'), part.count('class="failed"')) == (1, 1)

    progress.switch_to("Bo")
    link.announce()
    assert within_reach(screen) == ["Dizzy Frog"] and not screen.bouts


def test_the_pupil_is_told_when_an_older_version_plays():
    anna, screen = challenged(GOOD)
    write(anna, "def bot(", "failed")
    screen.challenge()
    assert "an older version played" in texts(screen) and "You beat" in texts(screen)


@pytest.mark.parametrize(
    ("source", "round"), [(LATE_SLIP, 3), ("def bot(view, moves)", 1), ("input()", 1)]
)
def test_a_game_that_was_lost_by_a_fault_opens_at_the_fault(source, round):
    _, screen = challenged(source)
    assert score(screen.bouts) == (0, 40) and "went wrong in 40 games" in texts(screen)
    press(screen, "See a lost game")
    replay = screen.replay.children[1]
    assert "went wrong here" in texts(screen) and "<i>" not in replay.note.value
    assert (replay.board.state.round, replay.board.state.player) == (round, "police")
    press(screen, "Back to the ladder")
    assert replay.closed and "Try again" in texts(screen)


def test_a_lost_game_opens_before_a_move_of_the_pupils_and_plays_on_from_there():
    _, screen = challenged(IDLE)
    lost = (bout for bout in duel(RUNGS[1], RUNGS[3]) if bout.result[:2] == ("thief", "lost"))
    screen.bouts[0] = bout = next(bout for bout in lost if hindsight.costliest(bout.game(), "thief"))
    screen.watch(0)
    replay, slip = screen.replay.children[1], hindsight.costliest(bout.game(), "thief")
    assert replay.board.state == slip.state and slip.state.player == "thief1"
    assert all(words in texts(screen) for words in (slip.made, slip.better, "only a guess"))
    replay.stepper.next_button.click()
    assert "only a guess" not in texts(screen) and replay.stepper.at[0] == slip.number
    press(screen, "Back to the move")
    assert replay.board.state == slip.state and screen.failure is replay.failure is None


@pytest.mark.parametrize("arrests", [False, True])
def test_a_missed_arrest_is_found_and_a_made_one_is_not_blamed(arrests):
    game = Game("village", thieves=1, round_limit=1, leftover_percent=50)
    game.play("start d3")
    thief = game.state.thief("thief1")._replace(square="i8", money=20_000, wanted=True)
    game = Game.from_position(game.state.with_thief(thief))
    game.play("roll 1")
    (arrest,) = [move for move in game.legal_moves() if move.square == "i8"]
    game.play(arrest if arrests else next(move for move in game.legal_moves() if move.square == "e8"))
    slip = hindsight.costliest(game, "police")
    assert slip is None if arrests else (slip.number, slip.better) == (2, arrest)
