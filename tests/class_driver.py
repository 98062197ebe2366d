"""A class's server on loopback, and callers that speak to it as the pages do."""

import asyncio
import json
import re
import secrets
import subprocess
import sys
import threading
from dataclasses import asdict
from itertools import count

import websocket

from fangtyven.live import command
from fangtyven.site.contents import PROTOCOL, write_manifest
from fangtyven.storage.answers import Answer, Step

PATIENCE = 30  # seconds


def tiny_site(folder):
    (folder / "lab").mkdir(parents=True)
    (folder / "index.html").write_text("<p>Hej</p>")
    (folder / "lab" / "index.html").write_text("<html data-ft-site>")
    write_manifest(folder)
    return folder


def answer(*attempts):
    """The record of an answer. Each attempt is a Step, or its source, status and mistake."""
    steps = [
        each if isinstance(each, Step) else Step(*each, order=n) for n, each in enumerate(attempts)
    ]
    return asdict(Answer().with_steps(steps))


class Refused(Exception):
    def __init__(self, key, text):
        super().__init__(key, text)
        self.key, self.text = key, text


class Caller:
    def __init__(self, url, path="line", lang="en", **options):
        self.lang, self.ids, self.news, self.heard = lang, count(1), {}, []
        address = f"{url.replace('http', 'ws', 1)}class/{path}"
        self.socket = websocket.create_connection(address, PATIENCE, http_no_proxy=["*"], **options)

    def hear(self):
        if not (text := self.socket.recv()):
            raise ConnectionError
        self.heard.append(text)
        if "news" in (message := json.loads(text)):
            self.news[message["news"]] = message["state"]
        return message

    def send(self, action, /, **facts):
        self.socket.send(
            json.dumps({**facts, "id": (id := next(self.ids)), "do": action, "lang": self.lang})
        )
        return id

    def ask(self, action, /, **facts):
        id = self.send(action, **facts)
        while (reply := self.hear()).get("id") != id:
            pass
        if "error" in reply:
            raise Refused(reply["error"], reply["text"])
        return reply["ok"]

    def hello(self, **who):
        self.welcome = self.ask("hello", protocol=PROTOCOL, **who)
        return self

    def until(self, topic, holds=bool):
        """How the topic stands, once that `holds`."""
        while topic not in self.news or not holds(self.news[topic]):
            self.hear()
        return self.news[topic]

    @property
    def id(self):
        """A pupil's, as the teacher's messages give it."""
        return int(self.news["roll"]["id"].rpartition("/")[2])

    def close(self):
        self.socket.close(timeout=0)


class Served:
    def __init__(self, site, data, *options):
        self.site, self.data, self.options, self.port, self.callers = site, data, options, 0, []
        self.start()

    @property
    def arguments(self):
        where = [self.site, "--data", self.data, "--port", self.port]
        return [*map(str, where), "--no-browser", "--lang", "en", *self.options]

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def wall(self):
        return f"{self.url}teacher?key={self.key}"

    def call(self, path="line", **options):
        self.callers.append(Caller(self.url, path, **options))
        return self.callers[-1]

    def join(self, name, **options):
        caller = self.call(**options)
        caller.token = secrets.token_hex(16)
        caller.ask("door.join", name=name, token=caller.token)
        return caller.hello(token=caller.token)

    def again(self, pupil):
        """The same device, on a new line."""
        caller = self.call(lang=pupil.lang)
        caller.token = pupil.token
        return caller.hello(token=pupil.token)

    def teacher(self, **options):
        return self.call("teacher", **options).hello(key=self.key)

    def projector(self, **options):
        return self.call("projector", **options).hello()

    def restart(self):
        self.stop()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for caller in self.callers:
            caller.close()
        self.stop()


class InThread(Served):
    """Quick to start. `server` is the application, and `inside` runs a function on its thread."""

    def start(self):
        ready, self.failure = threading.Event(), None

        async def serve():
            self.loop, self.ending = asyncio.get_running_loop(), asyncio.Event()
            try:
                async with command.serving(command.options_in(self.arguments)) as (
                    self.server,
                    self.port,
                ):
                    ready.set()
                    await self.ending.wait()
                    for line in list(self.server.lines):
                        if line.ws_connection:
                            line.ws_connection.stream.close()
                    await asyncio.sleep(0)
            except Exception as failure:
                self.failure = failure
                ready.set()

        self.thread = threading.Thread(target=asyncio.run, args=[serve()], daemon=True)
        self.thread.start()
        ready.wait()
        if self.failure:
            raise self.failure
        self.key = self.server.school.key

    def inside(self, function):
        async def call():
            return function(self.server.school.chosen)

        return asyncio.run_coroutine_threadsafe(call(), self.loop).result(PATIENCE)

    def stop(self):
        if self.thread.is_alive():
            self.loop.call_soon_threadsafe(self.ending.set)
            self.thread.join()


class AsCommand(Served):
    """The real command. `stop` is kill -9."""

    program = (sys.executable, "-m", "fangtyven", "class")

    def start(self):
        self.process = subprocess.Popen(
            [*self.program, *self.arguments], stdout=subprocess.PIPE, text=True
        )
        self.said = self.process.stdout.readline() + self.process.stdout.readline()
        port, self.key = re.search(r":(\d+)/teacher\?key=(\S+)", self.said).groups()
        self.port = int(port)

    def stop(self):
        self.process.kill()
        self.process.communicate()
