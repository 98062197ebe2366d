"""How quickly a live class answers: python benchmarks/live_class.py [PUPILS ...] [--seconds N]

The real command runs in a process of its own. The pupils are bare lines on loopback, and far busier
than a class: each hands in an attempt every five seconds, while they all play at tables of six, with
half a second to think. Each class is run once more with a pupil who floods it from eight lines.

The floor is a ping's way there and back, in the same run. The times hold no network and no browser.
"""

import argparse
import asyncio
import json
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from itertools import count
from multiprocessing import get_context
from pathlib import Path
from time import monotonic
from typing import Any

import psutil
from tornado.websocket import WebSocketClientConnection, WebSocketClosedError, websocket_connect

from fangtyven.live import limits
from fangtyven.site.contents import PROTOCOL, write_manifest
from fangtyven.storage import saving
from fangtyven.storage.answers import FAILED, Answer, Step
from fangtyven.tutor import library
from fangtyven.tutor.exercise import code_in

ATTEMPT_EVERY, THINKING, AT_A_TABLE, TRIES = 5, 0.5, 6, 4
EXERCISES = list(library.course())


class Caller:
    socket: WebSocketClientConnection

    def __init__(self) -> None:
        self.ids, self.news = count(1), dict[str, Any]()
        self.waiting: dict[int, asyncio.Future[Any]] = {}
        self.on_news: Callable[[str, Any], object] = lambda *_: None

    async def call(self, address: str) -> "Caller":
        self.socket = await websocket_connect(address, on_message_callback=self.heard)
        return self

    def heard(self, text: str | bytes | None) -> None:
        if text is None:
            return
        if topic := (message := json.loads(text)).get("news"):
            self.news[topic] = message["state"]
            self.on_news(topic, message["state"])
        elif reply := self.waiting.pop(message["id"], None):
            reply.set_result(message)

    async def ask(self, action: str, /, **facts: object) -> Any:
        reply = self.waiting[id := next(self.ids)] = asyncio.get_running_loop().create_future()
        await self.socket.write_message(json.dumps({**facts, "id": id, "do": action}))
        assert "ok" in await asyncio.wait_for(reply, 30), reply.result()
        return reply.result()["ok"]

    async def join(self, name: str) -> None:
        self.token = secrets.token_hex(16)
        await self.ask("door.join", name=name, token=self.token)
        await self.ask("hello", protocol=PROTOCOL, token=self.token)
        self.id = int(self.news["roll"]["id"].rpartition("/")[2])


class Lesson:
    def __init__(self, seconds: float) -> None:
        self.end, self.dice = monotonic() + seconds, random.Random(1)
        self.times: dict[str, list[float]] = defaultdict(list)
        self.unseen: dict[int, deque[float]] = defaultdict(deque)  # when each pupil sent their attempts
        self.seen: dict[int, int] = defaultdict(int)
        self.sent: dict[Caller, dict[str, Answer]] = defaultdict(dict)
        self.unheard = 0  # moves, for each player who is yet to hear of them

    def on_wall(self, topic: str, wall: Any) -> None:
        for card in wall["cards"] if topic == "wall" else ():
            while self.seen[card["id"]] < card["changes"] and self.unseen[card["id"]]:
                self.seen[card["id"]] += 1
                self.times["answer to wall"].append(monotonic() - self.unseen[card["id"]].popleft())

    async def work(self, pupil: Caller) -> None:
        await asyncio.sleep(self.dice.uniform(0, ATTEMPT_EVERY))
        for attempt in count():
            if monotonic() > self.end:
                return
            exercise = EXERCISES[attempt // TRIES]
            wrong, piece = self.dice.choice(exercise.mistakes), f"answer/{exercise.name}"
            step = Step(code_in(wrong.code, "da"), FAILED, wrong.kind, order=attempt)
            answer = self.sent[pupil][piece] = self.sent[pupil].get(piece, Answer()).with_steps([step])
            self.unseen[pupil.id].append(monotonic())
            await pupil.ask("work.put", piece=piece, record=asdict(answer))
            await asyncio.sleep(self.dice.uniform(0.5, 1.5) * ATTEMPT_EVERY)

    async def play(self, players: list[Caller]) -> None:
        seats = {player.news["games"]["you"]: player for player in players}
        game = saving.game_in((await players[0].ask("games.whole"))["game"], "")
        await asyncio.sleep(self.dice.uniform(0, THINKING))
        while game.player and monotonic() < self.end:
            mover, began, told = seats[game.player], monotonic(), asyncio.Event()
            self.expect(
                [each for each in players if each is not mover], game.moves_made + 1, began, told
            )
            move = self.dice.choice(game.legal_moves())
            await mover.ask("games.move", at=mover.news["games"]["at"], move=move)
            await asyncio.wait_for(told.wait(), 30)
            await asyncio.sleep(THINKING)
            game.play(mover.news["games"]["latest"][-1])

    def expect(self, others: list[Caller], moves: int, began: float, told: asyncio.Event) -> None:
        self.unheard += len(others)

        def heard(player: Caller, topic: str, table: Any) -> None:
            if topic == "games" and player in others and table["at"][2] == moves:
                others.remove(player)
                self.unheard -= 1
                self.times["move to player"].append(monotonic() - began)
                if not others:
                    told.set()

        for player in others:
            player.on_news = partial(heard, player)

    async def ping(self, caller: Caller) -> None:
        while (began := monotonic()) < self.end:
            await caller.ask("ping")
            self.times["ping"].append(monotonic() - began)
            await asyncio.sleep(0.1)

    async def lost(self) -> int:
        missing = self.unheard + sum(map(len, self.unseen.values()))
        for pupil, answers in self.sent.items():
            for piece, answer in answers.items():
                missing += abs(answer.attempts - (await pupil.ask("work.get", piece=piece))["attempts"])
        return missing


def flood(address: str, token: str) -> None:
    """Long answers as fast as they are taken, and a new line whenever one is closed."""
    record = asdict(Answer(history=tuple(Step("x" * 50, FAILED, order=n) for n in range(200))))
    put = json.dumps({"id": 0, "do": "work.put", "piece": "answer/reward", "record": record})

    async def line() -> None:
        while True:
            caller = await Caller().call(address)
            await caller.ask("hello", protocol=PROTOCOL, token=token)
            with suppress(WebSocketClosedError):
                while True:
                    await caller.socket.write_message(put)
                    await asyncio.sleep(0)

    async def lines() -> None:
        await asyncio.gather(*(line() for _ in range(limits.LINES_EACH)))

    asyncio.run(lines())


async def run(port: str, key: str, size: int, seconds: float, flooded: bool) -> tuple[Lesson, int]:
    address = f"ws://127.0.0.1:{port}/class/"
    teacher, pupils = await Caller().call(address + "teacher"), []
    await teacher.ask("hello", protocol=PROTOCOL, key=key)
    for number in range(size):
        pupils.append(pupil := await Caller().call(address + "line"))
        await pupil.join(f"Pupil {number}")
        await pupil.ask("games.here", here=True)
    await teacher.ask("lobby.deal", size=AT_A_TABLE)
    await (other := await Caller().call(address + "line")).join("One more")
    await (pinger := await Caller().call(address + "line")).join("The floor")
    other.socket.close()
    await asyncio.sleep(1)
    tables = defaultdict(list)
    for pupil in pupils:
        tables[pupil.news["games"]["id"]].append(pupil)

    lesson = Lesson(seconds)
    teacher.on_news = lesson.on_wall
    flooder = get_context("spawn").Process(
        target=flood, args=[address + "line", other.token], daemon=True
    )
    if flooded:
        flooder.start()
    await asyncio.gather(
        *map(lesson.work, pupils), *map(lesson.play, tables.values()), lesson.ping(pinger)
    )
    if flooded:
        assert flooder.is_alive()
        flooder.kill()
    await asyncio.sleep(1)
    return lesson, await lesson.lost()


def measure(size: int, seconds: float, flooded: bool) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_manifest(Path(folder))
        options = [folder, "--data", f"{folder}/data", "--port", "0", "--no-browser"]
        command = [sys.executable, "-m", "fangtyven", "class", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                said = server.stdout.readline() + server.stdout.readline()
                ((port, key),) = re.findall(r":(\d+)/teacher\?key=(\S+)", said)
                process = psutil.Process(server.pid)
                empty = process.memory_info().rss / 1e6
                lesson, lost = asyncio.run(run(port, key, size, seconds, flooded))
                full, cpu = process.memory_info().rss / 1e6, sum(process.cpu_times()[:2])
            finally:
                server.kill()
    print(
        f"{size} pupils{', and a flood' * flooded}: {lost} lost; {cpu:.1f} CPU seconds in all;", end=" "
    )
    print(f"{full:.0f} MB, {full / empty:.2f} times the empty server's {empty:.0f}")
    floor = statistics.median(lesson.times["ping"])
    for name, times in sorted(lesson.times.items()):
        median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        figures = (
            f"median {1000 * median:.1f} ms, 95% {1000 * high:.1f} ms, most {1000 * max(times):.0f} ms"
        )
        print(f"  {name:<15} {len(times):>6} times: {figures}; {median / floor:.1f} times the floor")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pupils", nargs="*", type=int, default=[30, 300])
    parser.add_argument("--seconds", type=float, default=60)
    given = parser.parse_args()
    for size in given.pupils:
        for flooded in False, True:
            measure(size, given.seconds, flooded)
