import pytest
from pressing import press, texts

import fangtyven as ft
from fangtyven.classroom import inbox, teacher
from fangtyven.classroom.final import Final
from fangtyven.simulation.league import money_of
from tests.classroom.hand_ins import FIRST_MOVE, hand_in, passed

EASY = "def bot(view, moves):\n    return view.easy_move()"
NASTY = "<i>Åse"


def final_of(bots, games=1):
    league = ft.tournament(bots, games, round_limit=8, workers=1)
    return Final(league, list(bots)[:2], "en", lambda: None)


def to_the_end(final):
    for button in "Start game 1", "Swap roles", "Start game 2":
        press(final, button)
    assert final.failure is None
    return texts(final)


@pytest.mark.parametrize("others", [0, 4], ids=["all meet all", "hosts"])
def test_the_two_games_have_the_same_dice_and_swapped_roles(others):
    bots = {"Anna": "easy", "Bo": "random"} | dict.fromkeys(range(others), "random")
    there, back = ft.tournament(bots, thieves=1, round_limit=1, workers=1).legs("Bo", "Anna")
    assert (there.sides, back.sides) == (
        {"Bo": "police", "Anna": "thief"},
        {"Anna": "police", "Bo": "thief"},
    )
    assert there.game.seed == back.game.seed and back.game.names["police"] == "Anna"


def test_the_most_money_in_both_games_wins_and_names_stay_text():
    final = final_of({"Bo": FIRST_MOVE, NASTY: "easy"})
    assert f"Bo hunts {NASTY}!" in texts(final) and "wins the final" not in texts(final)
    assert f"{NASTY} wins the final!" in to_the_end(final)
    total = sum(money_of(leg.game.scores(), leg.sides[NASTY]) for leg in final.legs)
    assert total and f"{total:,}\N{NO-BREAK SPACE}kr" in final.scoreboard.value
    assert "<i>" not in final.scoreboard.value + final.podium.value + final.news.value


def test_copies_share_the_cup():
    assert "Anna and Bo share the cup!" in to_the_end(final_of({"Anna": EASY, "Bo": EASY}))


def test_a_game_with_a_fault_gives_no_money():
    once = "def bot(view, moves):\n    if view.phase != 'start':\n        return view.easy_move()"
    final = final_of({"Bo": FIRST_MOVE, "Anna": once})
    press(final, "Start game 1")
    assert money_of(final.game.scores(), "thief") > 0 == final.money[0]["Anna"]
    assert "Anna went wrong" in texts(final)


def test_it_goes_at_the_clocks_pace_and_can_be_paused_and_skipped(monkeypatch):
    due = []
    monkeypatch.setattr(Final, "later", lambda _, *timed: due.append(timed) or True)
    monkeypatch.setattr(Final, "cancel_later", lambda _: due.clear())
    final = final_of({"Anna": "easy", "Bo": "easy"})
    press(final, "Start game 1")
    for _ in range(5):
        due[-1][1]()
    assert final.game.moves_made == 5 and due[-1][0] > 0.5
    press(final, "Pause")
    assert not due
    press(final, "Go on")
    while due:
        due[-1][1]() if final.match.bots_turn else due.pop()[1]()
    for button in "Swap roles", "Skip to the end":
        press(final, button)
    assert len(final.money) == 2 and not due and "share the cup" in texts(final)


def test_the_teacher_gets_the_two_best_and_no_code_is_run_again(tmp_path):
    mark = tmp_path / "ran"
    bots = {"Anna": f"open({str(mark)!r}, 'w').close()\n{EASY}", "Bo": "1 / 0", "Cy": FIRST_MOVE}
    for name, source in bots.items():
        inbox.add(f"{name}.json", hand_in(name, my_bot=passed(source)))
    screen = teacher.tournament(lang="en")
    screen.show_league(ft.tournament(bots, 1, workers=1), bots)
    mark.unlink()
    press(screen, "Show the final")
    assert screen.stage.children[0].names == ["Anna", "Cy"] and "Run the bots" not in texts(screen)
    assert "wins the final" in to_the_end(screen.stage.children[0]) and not mark.exists()
    press(screen, "To the table")
    screen.finalists[1].value = "Anna"
    press(screen, "Show the final")
    assert "two different bots" in texts(screen) and "Run the bots" in texts(screen)
