"""Debian's Firefox and WebKitGTK, driven with WebDriver's commands.

Playwright drives only its own builds of them, and Selenium needs geckodriver, which Debian lacks.
Each has the site's host as its proxy, so it can reach nothing else.
"""

import json
import shutil
import socket
import subprocess
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from jupyterlab_driver import PATIENCE_MS, free_port, listening, wait_for

# Where to click, once the element is on top there. `across` and `down` are shares of its size.
AIM = """
    const [selector, across, down] = arguments;
    const element = [...document.querySelectorAll(selector)].find(each => each.offsetWidth);
    if (!element || element.disabled) return null;
    element.scrollIntoView({block: "nearest"});
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width * across, box.y + box.height * down].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) ? {x, y} : null;
"""
STILL = 8  # looks, a tenth of a second apart: a new screen is scrolled into view after 0.4 s
TEXT = "return [...document.querySelectorAll(arguments[0])].find(each => each.offsetWidth)?.innerText"
PATHS = {
    "Navigate": "url",
    "Refresh": "refresh",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}


class Window:
    """`send` takes one of the commands in PATHS, and gives its value."""

    def __init__(self, send):
        self.send = send
        send("SetWindowRect", width=1366, height=768)

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def text(self, selector):
        """Of the first such element that shows, if there is one."""
        return self.run(TEXT, selector)

    def expect(self, selector, words=""):
        try:
            wait_for(lambda: (text := self.text(selector)) and words in text, f"{selector} {words}")
        except TimeoutError as error:
            error.add_note(f"The page says:\n{self.text('body')}")
            raise

    def click(self, selector, across=0.5, down=0.5):
        aims = []

        def at_rest():
            aims.append(self.run(AIM, selector, across, down))
            return aims[-STILL:] == aims[-1:] * STILL and aims[-1]

        point = wait_for(at_rest, selector)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "parameters": {"pointerType": "mouse"}}
        steps = [{"type": "pointerMove", "duration": 0, **point}, *press]
        self.send("PerformActions", actions=[mouse | {"actions": steps}])


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(
        f"{names[0]} was not found"
    )


@contextmanager
def firefox(folder, proxy_port):
    """Firefox takes the commands itself, as Marionette: a message is its length, a colon and JSON."""
    port = free_port()
    preferences = {"marionette.port": port, "network.proxy.type": 1}
    for kind in "http", "ssl":
        preferences |= {f"network.proxy.{kind}": "127.0.0.1", f"network.proxy.{kind}_port": proxy_port}
    preferences |= {"network.proxy.failover_direct": False, "network.proxy.allow_bypass": False}
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]

    def receive():
        return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1) or b":", b":")))))

    def send(name, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters])
        connection.sendall(f"{len(message)}:{message}".encode())
        *_, error, result = receive()
        assert not error, error
        return result.get("value")

    with (
        listening(command, port, HOME=str(folder)),
        socket.create_connection(("127.0.0.1", port), PATIENCE_MS / 1000) as connection,
        connection.makefile("rb") as stream,
    ):
        receive()  # its greeting
        send("NewSession", unhandledPromptBehavior="accept")
        yield Window(send)


@contextmanager
def display():
    """WebKitGTK cannot run without a screen."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(folder, proxy_port):
    port, address = free_port(), f"127.0.0.1:{proxy_port}"
    command = [program("WebKitWebDriver"), f"--port={port}"]
    wishes = {"proxy": {"proxyType": "manual", "httpProxy": address, "sslProxy": address}}

    def ask(method, path, **parameters):
        with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE_MS / 1000)) as driver:
            driver.request(method, path, json.dumps(parameters))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    with display() as screen, listening(command, port, DISPLAY=screen, HOME=str(folder)):
        session = (
            "/session/" + ask("POST", "/session", capabilities={"alwaysMatch": wishes})["sessionId"]
        )
        try:
            yield Window(
                lambda name, **parameters: ask("POST", f"{session}/{PATHS[name]}", **parameters)
            )
        finally:
            ask("DELETE", session)
