"""Whole games over real lines, with all that can befall them. No device may end with another game."""

from contextlib import suppress
from json import loads
from random import Random

import pytest
from class_driver import Refused

from fangtyven.live import limits, tables
from fangtyven.live.parts.games import Games
from fangtyven.match.shared import SharedMatch, moves_in

PAUSE = 10**6  # seconds. Bots move when the test says so
MOST_UNDOS = 8  # or the game might never end


class Device:
    """It follows the news as the play page does, but only when it is told to listen."""

    def __init__(self, caller):
        self.caller, self.match, self.sent = caller, None, []
        self.ask("here", here=True)

    def call_again(self, served):
        self.caller.close()
        self.caller = served.again(self.caller)
        self.ask("here", here=True)

    def ask(self, verb, **facts):
        with suppress(Refused):  # the fixture fails on a fault
            return self.caller.ask(f"games.{verb}", **facts)

    def do(self, verb, **facts):
        self.sent.append((verb, facts := {"at": self.match.at, **facts}))
        self.ask(verb, **facts)

    def listen(self):
        self.caller.ask("ping")
        heard, self.caller.heard = map(loads, self.caller.heard), []
        for table in [each["state"] for each in heard if each.get("news") == "games"]:
            if not self.match:
                self.match = SharedMatch(table, self.ask("whole"), None)
            elif not self.match.follow(table):
                self.match.catch_up(self.ask("whole"))


def table_in(room):
    (table,) = room.part(Games).tables.values()
    return table


def bots_move(room):
    if (table := table_in(room)).bots_timer and table.match.bots_turn:
        table.match.run(table.match.bot_step())


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 1, 4])
def test_every_device_ends_with_the_servers_game(served, monkeypatch, seed):
    chance = Random(seed)
    monkeypatch.setattr(tables, "CHANCE", Random(seed))
    monkeypatch.setattr("fangtyven.match.match.BOT_PAUSE", PAUSE)
    monkeypatch.setattr("fangtyven.live.server.PING_EVERY", 0)
    monkeypatch.setattr(limits, "MESSAGES", limits.Rate(10**6, 0))
    monkeypatch.setattr(limits, "TIME", limits.Rate(10**6, 1))
    devices = [Device(served.join(f"Pupil {n}")) for n in range(2 + seed % 5)]
    ids = {seat: n + 1 for n, seat in enumerate(["police", *tables.SEATS][: len(devices)])}
    served.inside(lambda room: room.part(Games).start([ids]))
    for device in devices:
        device.listen()

    def restart():
        before = served.inside(lambda room: (table_in(room).at, table_in(room).game.history))
        served.restart()
        assert served.inside(lambda room: (table_in(room).at, table_in(room).game.history)) == before
        for each in devices:
            each.call_again(served)

    def go_on():
        device.listen()
        if wish := device.match.table["wish"]:
            device.do("answer", by=wish["by"], yes=chance.random() < 0.5)
        elif device.match.persons_turn:
            device.do("move", move=device.match.game.suggest("easy"))
        elif device.match.you in device.match.table["bots"]:
            device.ask("here", here=True)
        served.inside(bots_move)

    def send_again():
        for verb, facts in chance.sample(device.sent[-3:], min(1, len(device.sent))):
            before = served.inside(lambda room: table_in(room).at)
            device.ask(verb, **facts)
            if verb == "move":
                assert served.inside(lambda room: table_in(room).at) == before

    def undo_by_consent():
        device.listen()
        if device.match.at[1] < MOST_UNDOS:
            device.do("wish", kind="undo")
            for each in devices:
                each.do("answer", at=device.match.at, by=device.match.you, yes=True)

    weights = {
        undo_by_consent: 20,
        go_on: 200,
        send_again: 15,
        restart: 1,
        lambda: device.call_again(served): 4,
        lambda: device.do("wish", kind="undo"): 4,
        lambda: device.ask("here", here=False): 3,
        lambda: device.do("replace", player=device.match.game.player): 10,
        lambda: served.inside(lambda room: table_in(room).lose_patience()): 3,
    }
    while not served.inside(lambda room: table_in(room).game.over):
        device = chance.choice(devices)
        chance.choices([*weights], weights.values())[0]()

    assert served.inside(lambda room: table_in(room).undos)
    restart()
    game = served.inside(lambda room: table_in(room).game)
    for device in devices:
        device.listen()
        assert moves_in(device.match.game) == moves_in(game) and device.match.game.state == game.state
