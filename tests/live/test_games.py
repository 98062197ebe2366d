import time
from contextlib import contextmanager
from random import Random

import pytest
from class_driver import AsCommand, Refused
from class_games import Player

from fangtyven.live import limits, tables
from fangtyven.live.parts.games import Games
from fangtyven.match import match

NAMES = ["Anna", "Bo", "Carl", "Dea", "Emil", "Freja", "Gro"]


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    later = tables.GameTable.later
    monkeypatch.setattr(tables.GameTable, "later", lambda table, _, action: later(table, 0.001, action))
    monkeypatch.setattr(tables, "CHANCE", Random(1))
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 0))


def refusal(action, *arguments, **facts):
    with pytest.raises(Refused) as refused:
        action(*arguments, **facts)
    return refused.value.key


def seated(served, count=3):
    """The first thief, the police, and then the other thieves."""
    players = [Player(served.join(name)) for name in NAMES[:count]]
    players[0].ask("lobby.open")
    for player in players[1:]:
        player.ask("lobby.sit", table=players[0].table["id"])
    return players


def started(served, count=3):
    players = seated(served, count)
    players[-1].ask("lobby.start", table=players[0].table["id"])
    return players


def play(players, until):
    seats = {player.table["you"]: player for player in players}
    while not until(table := players[0].table):
        if table["turn"] in seats:
            seats[table["turn"]].move()
        else:
            players[0].until(lambda now: now["at"] != table["at"])
    return table


def moves(player):
    return [step.move for step in player.game.history]


def table_in(room):
    (table,) = room.part(Games).tables.values()
    return table


@contextmanager
def full_disk(served):
    served.inside(lambda room: room.store.db.execute("PRAGMA query_only = ON").close())
    yield
    served.inside(lambda room: room.store.db.execute("PRAGMA query_only = OFF").close())


# The lobby


def test_pupils_find_a_table_choose_sides_and_start(served):
    anna, bo, idle = Player(served.join("Anna")), Player(served.join("Bo")), served.join("Carl")
    anna.ask("lobby.open"), anna.ask("lobby.open")
    (table,) = bo.caller.until("lobby")
    assert table["names"] == {"thief1": "Anna"}
    assert refusal(anna.ask, "lobby.start", table=table["id"]) == "shared.alone"
    bo.ask("lobby.sit", table=table["id"], side="thief")
    anna.ask("lobby.sit", table=table["id"], side="police")
    assert refusal(bo.ask, "lobby.sit", table=table["id"], side="police") == "shared.taken"
    assert refusal(idle.ask, "lobby.start", table=table["id"]) == "shared.no_table"
    bo.ask("lobby.start", table=table["id"]), anna.ask("lobby.start", table=table["id"])
    assert bo.table["names"] == {"police": "Anna", "thief1": "Bo"} and bo.table["bots"] == ["thief2"]
    assert refusal(idle.ask, "lobby.sit", table=table["id"]) == "shared.no_table"
    assert "lobby" not in idle.news and "games" not in idle.news
    assert served.inside(lambda room: room.store.read("SELECT id FROM tables")) == [(bo.table["id"],)]


def test_a_table_has_six_seats(served):
    players = seated(served, 6)
    assert refusal(served.join("Gro").ask, "lobby.sit", table=players[0].table["id"]) == "shared.taken"


def test_the_teacher_deals_those_who_are_online_and_not_playing_and_ends_the_games(served):
    teacher, pupils = served.teacher(), [served.join(name) for name in NAMES]
    served.join("Gone").close()
    teacher.until("lobby", lambda lobby: lobby["free"] == 7)
    teacher.ask("lobby.deal", size=4)
    assert refusal(teacher.ask, "lobby.deal", size=4) == "shared.too_few"
    dealt = teacher.until("games")
    teacher.until("lobby", lambda lobby: lobby["free"] == 0)
    assert [len(table["names"]) for table in dealt] == [4, 3]
    assert sorted(name for table in dealt for name in table["names"].values()) == NAMES
    assert all(pupil.until("games")["dealt"] for pupil in pupils)
    assert refusal(pupils[0].ask, "games.end", tables=[dealt[0]["id"]]) == "live.not_allowed"
    teacher.ask("games.end", tables=[dealt[0]["id"]])
    assert teacher.until("games", lambda tables: len(tables) == 1)[0]["id"] == dealt[1]["id"]
    teacher.until("lobby", lambda lobby: lobby["free"] == 4)
    served.restart()
    phases = sorted(served.again(pupil).news["games"]["phase"] for pupil in pupils)
    assert phases == ["playing"] * 3 + ["stopped"] * 4


# Moves


def test_a_whole_game_with_a_bot_tells_nobody_the_seed_and_its_news_stays_small(served):
    players = started(served, 2)
    seed = served.inside(lambda room: table_in(room).game.seed)
    assert play(players, lambda table: table["phase"] == "over")["winners"] == players[1].game.winners()
    heard = players[0].caller.heard
    assert not any(str(seed) in text for text in heard)
    assert max(len(text) for text in heard if '"news": "games"' in text) < 600


def test_a_player_moves_only_their_own_seat_once_and_chooses_no_die(served):
    anna, bo, carl = players = started(served)
    at, move = anna.table["at"], anna.game.legal_moves()[0]
    assert refusal(bo.do, "move", move=move) == "shared.not_your_turn"
    assert refusal(served.join("Dea").ask, "games.move", at=at, move=move) == "shared.stale"
    assert refusal(anna.do, "move", move="<b>") and not moves(anna)
    anna.do("move", move=move)
    assert refusal(anna.do, "move", at=at, move=move) == "shared.stale"
    play(players, lambda table: table["turn"] == "police")
    assert refusal(bo.do, "move", move="Roll  4") == "shared.no_own_die"
    assert len(moves(carl)) == 2


@pytest.mark.slow
def test_an_acknowledged_move_survives_kill_9(site, tmp_path):
    with AsCommand(site, tmp_path / "data") as served:
        players = started(served)
        before, made = play(players, lambda table: table["at"][2] == 9), moves(players[0])
        served.restart()
        players = [Player(served.again(player.caller)) for player in players]
        assert players[0].table == before and moves(players[0]) == made
        play(players, lambda table: table["at"][2] == 12)


def test_on_a_full_disk_nobody_moves_and_the_bot_tries_again(served):
    anna, bo = players = started(served, 2)
    with full_disk(served):
        assert refusal(anna.move) == "live.not_kept" and not moves(bo)
    for player in players:
        player.ask("games.here", here=False)
    anna.move()
    with full_disk(served):
        served.inside(lambda room: setattr(room.store, "trouble", None))
        bo.ask("games.here", here=True)
        while not served.inside(lambda room: room.store.trouble):
            time.sleep(0.001)
        assert len(moves(bo)) == 1
    bo.until(lambda table: table["turn"] == "police")
    made = moves(bo)
    served.restart()
    assert moves(Player(served.again(bo.caller))) == made


def test_a_bot_waits_until_the_move_before_has_been_shown(served, monkeypatch):
    pauses = []
    monkeypatch.setattr(tables.GameTable, "later", lambda _, seconds, __: not pauses.append(seconds))
    anna, _ = started(served, 2)
    anna.move()
    assert match.BOT_PAUSE < pauses[0] < 2


# Coming and going


def test_bots_do_not_play_at_a_table_that_nobody_looks_at(served):
    anna, bo = players = started(served, 2)
    for player in players:
        player.ask("games.here", here=False)
    anna.move()
    assert served.inside(lambda room: (table_in(room).bots_timer, table_in(room).at[2])) == (None, 1)
    bo.ask("games.here", here=True)
    bo.until(lambda table: table["turn"] == "police")


def test_a_pause_holds_the_bots_and_makes_nobody_slow(served):
    (anna, _), teacher = started(served, 2), served.teacher()
    teacher.ask("steering.pause", paused=True)
    anna.move()
    served.inside(lambda room: table_in(room).lose_patience())
    time.sleep(0.05)  # the bot's pause, many times over
    assert (anna.table["turn"], anna.table["slow"]) == ("thief2", False)
    teacher.ask("steering.pause", paused=False)
    anna.until(lambda table: table["turn"] == "police")


@pytest.mark.parametrize("how", ["offline", "on another page"])
def test_a_bot_can_stand_in_for_one_who_is_away_until_they_are_back(served, how):
    anna, bo, carl = started(served)
    assert refusal(bo.do, "replace", player="thief1") == "shared.not_now"
    anna.caller.close() if how == "offline" else anna.ask("games.here", here=False)
    bo.until(lambda table: table["away"] == ["thief1"])
    bo.do("replace", player="thief1")
    carl.until(lambda table: table["turn"] == "thief2")
    served.restart()
    assert served.again(bo.caller).news["games"]["bots"] == ["thief1"]
    anna = Player(served.again(anna.caller))
    assert (anna.table["you"], anna.table["bots"], len(moves(anna))) == ("thief1", [], 1)


def test_a_bot_can_stand_in_for_one_who_keeps_the_table_waiting(served, monkeypatch):
    monkeypatch.setattr(limits, "PATIENCE", 0.01)
    _, bo, _ = started(served)
    bo.until(lambda table: table["slow"])
    assert refusal(bo.do, "replace", player="thief2") == "shared.not_now"
    bo.do("replace", player="thief1")
    bo.until(lambda table: table["turn"] == "thief2")


def test_a_bot_gets_the_seat_of_one_who_leaves_and_the_table_goes_with_the_last(served):
    anna, bo = started(served, 2)
    anna.ask("games.leave", table=anna.table["id"])
    assert anna.table is None and bo.until(lambda table: table["turn"] == "police")
    bo.ask("games.leave", table=bo.table["id"])
    assert served.inside(
        lambda room: (room.part(Games).tables, room.store.read("SELECT * FROM tables"))
    ) == ({}, [])


def test_a_table_from_yesterday_is_gone(served):
    anna, _ = started(served, 2)
    served.inside(lambda room: room.store.write("UPDATE tables SET used = used - 86400"))
    served.restart()
    assert "games" not in served.again(anna.caller).news
    assert not served.inside(lambda room: room.store.read("SELECT * FROM seats"))


def test_rename_merge_and_removal_reach_the_table(served):
    anna, bo, carl = started(served)
    teacher, tablet = served.teacher(), Player(served.join("Bo again"))
    anna.move()
    teacher.ask("roll.rename", pupil=anna.caller.id, name="Åse")
    teacher.ask("roll.merge", pupil=bo.caller.id, into=tablet.caller.id)
    assert tablet.table["names"] == {"police": "Bo again", "thief1": "Åse", "thief2": "Carl"}
    teacher.ask("roll.merge", pupil=carl.caller.id, into=tablet.caller.id)
    teacher.ask("roll.remove", pupil=anna.caller.id)
    before = tablet.until(lambda table: table["turn"] == "police" and len(table["names"]) == 1)
    assert before["bots"] == ["thief1", "thief2"]
    served.restart()
    assert Player(served.again(tablet.caller)).table == before
    stored = b"".join(file.read_bytes() for file in served.data.iterdir())
    assert b"Bo again" in stored and "Åse".encode() not in stored and b"Carl" not in stored


def test_of_two_merged_pupils_seats_the_one_in_a_game_is_kept(served):
    (_, bo), tablet = started(served, 2), Player(served.join("Bo again"))
    tablet.ask("lobby.open")
    served.teacher().ask("roll.merge", pupil=bo.caller.id, into=tablet.caller.id)
    assert (before := tablet.table)["names"] == {"police": "Bo again", "thief1": "Anna"}
    served.restart()
    assert served.again(tablet.caller).news["games"]["id"] == before["id"]


# Consent


def test_undo_needs_everybody(served):
    anna, bo, carl = started(served)
    at, move = anna.table["at"], anna.game.legal_moves()[0]
    anna.do("move", move=move), carl.move()
    anna.do("wish", kind="undo")
    bo.do("answer", by="thief1", yes=True), bo.do("answer", by="thief1", yes=True)
    with full_disk(served):
        assert refusal(carl.do, "answer", by="thief1", yes=True) == "live.not_kept"
    assert len(moves(bo)) == 2
    carl.do("answer", by="thief1", yes=True)
    assert not moves(bo) and not bo.table["wish"]
    assert refusal(anna.do, "move", at=at, move=move) == "shared.stale"
    served.restart()
    assert refusal(Player(served.again(anna.caller)).do, "move", at=at, move=move) == "shared.stale"


def test_undo_gives_nobody_a_second_try_at_their_roll_or_a_look_at_the_next(served):
    anna, bo, carl = players = started(served)
    rolls = set()
    for _ in range(8):
        play(players, lambda table: table["turn"] == "police")
        bo.do("move", move="roll")
        rolls.add(moves(bo)[2])
        assert refusal(bo.do, "wish", kind="undo") == "shared.not_now"
        carl.do("wish", kind="undo")
        anna.do("answer", by="thief2", yes=True), bo.do("answer", by="thief2", yes=True)
    assert len(rolls) > 1


def test_after_a_no_one_must_move_before_asking_again(served):
    anna, bo, _ = players = started(served)
    assert refusal(anna.do, "wish", kind="undo") == "shared.not_now"
    anna.move()
    anna.do("wish", kind="undo")
    bo.do("answer", by="thief1", yes=False)
    assert refusal(anna.do, "wish", kind="undo") == "shared.not_now" and len(moves(anna)) == 1
    play(players, lambda table: table["may_undo"])


def test_to_play_on_is_a_no_and_so_is_silence(served, monkeypatch):
    anna, _, carl = started(served)
    anna.move()
    anna.do("wish", kind="undo")
    carl.move()
    assert not anna.table["wish"]
    monkeypatch.setattr(limits, "PATIENCE", 0.05)
    anna.do("wish", kind="undo")
    assert anna.until(lambda table: not table["wish"])["at"][1:] == [0, 2]
    assert refusal(anna.do, "wish", kind="undo") == "shared.not_now"  # or she could hold up the game


def test_a_new_game_does_not_wait_for_ever_for_one_who_says_nothing(served):
    anna, bo, _ = players = started(served)
    play(players, lambda table: table["phase"] == "over")
    anna.do("wish", kind="again"), bo.do("wish", kind="again")
    assert bo.table["phase"] == "over"
    served.inside(lambda room: table_in(room).lose_patience())
    assert bo.table["names"] == {"police": "Bo", "thief1": "Anna"} and bo.table["phase"] == "playing"


def test_the_group_plays_again_and_one_who_is_away_keeps_the_finished_game(served):
    anna, bo, carl = players = started(served)
    assert refusal(anna.do, "wish", kind="again") == "shared.not_now"
    old = play(players, lambda table: table["phase"] == "over")
    anna.do("wish", kind="swap"), bo.do("wish", kind="swap")
    assert carl.table["wish"]["agreed"] == ["police", "thief1"]
    carl.ask("games.here", here=False)
    assert bo.table["names"] == {"police": "Anna", "thief1": "Bo"} and bo.table["phase"] == "playing"
    assert (carl.table["id"], carl.table["wish"]) == (old["id"], None) and carl.game.over


def test_a_deal_overrules_a_wish_to_play_again(served):
    players = [*started(served), Player(served.join("Dea"))]
    play(players[:3], lambda table: table["phase"] == "over")
    anna, bo, carl, dea = (player.caller.id for player in players)
    players[0].do("wish", kind="again"), players[1].do("wish", kind="again")
    dealt = [{"police": carl, "thief1": dea}, {"police": anna, "thief1": bo}]
    served.inside(lambda room: room.part(Games).start(dealt, dealt=True))
    before = [player.table["id"] for player in players]
    served.restart()
    assert [served.again(player.caller).news["games"]["id"] for player in players] == before
