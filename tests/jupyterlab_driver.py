"""Real JupyterLab, started by the `fangtyven` command on loopback, and a Chromium page to use it in."""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import nbformat

from fangtyven.art import town
from fangtyven.art.shapes import centre

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
NO_GPU = "--disable-gpu"  # on a machine with none, emulating one is slower than drawing plainly
PATIENCE_MS = 90_000


def chromium_path(playwright):
    """$CHROMIUM, a browser on the PATH, or Playwright's own; None if there is none."""
    names = [os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None)


def launch(playwright, *arguments):
    return playwright.chromium.launch(
        executable_path=chromium_path(playwright), args=[*QUIET, NO_GPU, *arguments]
    )


@contextmanager
def own_downloads(playwright, folder, *arguments):
    """A context whose downloads Chromium itself judges, and puts in `folder`/downloads.

    In a browser that Playwright has launched, every download is let through.
    """
    profile, port = folder / "profile", free_port()
    (profile / "Default").mkdir(parents=True)
    (folder / "downloads").mkdir()
    preferences = {"download": {"default_directory": str(folder / "downloads")}}
    (profile / "Default" / "Preferences").write_text(json.dumps(preferences))
    plain = ["--headless", "--no-sandbox", "--no-first-run", "--window-size=1366,768", *QUIET, NO_GPU]
    own = [f"--user-data-dir={profile}", f"--remote-debugging-port={port}"]
    with listening([chromium_path(playwright), *plain, *own, *arguments, "about:blank"], port):
        browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}", no_defaults=True)
        yield browser.contexts[0]
        browser.close()


def wait_for(find, what):
    """What `find` returns, as soon as that is something."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.1)
    return found


@contextmanager
def listening(command, port, **environment):
    """Runs a program, and waits until it answers on this port. What it prints goes to pytest."""

    def answers():
        assert process.poll() is None, f"{command[0]} has stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, env=os.environ | environment) as process:
        try:
            wait_for(answers, command[0])
            yield
        finally:
            process.terminate()


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    def __init__(self, folder, port):
        self.folder, self.url, self.token = folder, f"http://127.0.0.1:{port}", secrets.token_hex(16)

    def api(self, path, method="GET", under="api"):
        headers = {"Authorization": f"token {self.token}"}
        request = urllib.request.Request(f"{self.url}/{under}/{path}", method=method, headers=headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=60) as response:
            return json.loads(response.read() or "null")

    def cells(self, path):
        """Jupyter writes a notebook in place, so reading the file itself may give half of it."""
        return nbformat.from_dict(self.api(f"contents/{path}")["content"]).cells


@contextmanager
def serving(folder, command=(sys.executable, "-m", "fangtyven")):
    folder, port = Path(folder), free_port()
    folder.mkdir(parents=True, exist_ok=True)
    server = Server(folder, port)
    options = [f"--port={port}", "--no-browser", "--allow-root", "--expose-app-in-browser"]
    environment = os.environ | {
        "JUPYTER_TOKEN": server.token,
        "JUPYTERLAB_SETTINGS_DIR": str(folder / ".settings"),
    }
    environment.pop("PYTEST_CURRENT_TEST", None)  # the kernels are a pupil's, not a test's
    environment.pop("PYTEST_VERSION", None)
    with (folder / ".log").open("w") as log:
        arguments = [*command, "--folder", str(folder), *options]
        process = subprocess.Popen(arguments, env=environment, cwd=folder, stdout=log, stderr=log)
    try:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while True:
            try:
                server.api("status")
                break
            except OSError:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError((folder / ".log").read_text()) from None
                time.sleep(0.3)
        yield server
    finally:
        process.terminate()
        process.wait(60)


class Lab:
    """One browser window on JupyterLab. `page` is Playwright's, and `folder` is the work folder."""

    def __init__(self, server, browser, width=1366, height=768, **context):
        self.server, self.folder = server, server.folder
        size = {"width": width, "height": height}
        self.context = browser.new_context(viewport=size, **{"has_touch": True, **context})
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.choose_view()

    def choose_view(self):
        """The ordinary one, as if its switch had been used."""
        place = self.server.api("da.json", under="fangtyven")["place"]
        self.context.add_init_script(f"localStorage['fangtyven 1 /{place} chosen'] ??= 'false'")

    def open(self, path):
        """Open a notebook of the work folder, such as "notebooks/da/start.ipynb"."""
        self.page.goto(f"{self.server.url}/lab/tree/{path}?token={self.server.token}")
        self.wait_for_kernel()

    def open_cells(self, *sources, lang="en"):
        """Open a new notebook with these code cells."""
        path = f"notebooks/{lang}/test-{secrets.token_hex(4)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in sources])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, self.folder / path)
        self.open(path)

    def wait_for_kernel(self):
        self.page.wait_for_function(
            """() => {
                const kernel = window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel;
                return kernel?.connectionStatus === "connected" && kernel.status === "idle"
                    && !document.querySelector("#jupyterlab-splash");
            }"""
        )

    def command(self, name, **arguments):
        """Run one of JupyterLab's commands, such as "docmanager:save"."""
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args); }"
        self.page.evaluate(script, [name, arguments])

    def run_cell(self, number=0):
        """Run the code cell with this number, counted from 0, and wait until it is done."""
        self.page.evaluate(
            """number => {
                const notebook = window.jupyterapp.shell.currentWidget.content;
                const code = notebook.widgets.filter(cell => cell.model.type === "code");
                notebook.activeCellIndex = notebook.widgets.indexOf(code[number]);
                notebook.deselectAll();
            }""",
            number,
        )
        self.command("notebook:run-cell")

    def restart_kernel(self):
        self.page.evaluate(
            "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel(); }"
        )
        self.wait_for_kernel()

    def reload(self):
        self.page.reload()
        self.wait_for_kernel()

    def dark(self, on=True):
        self.command("apputils:change-theme", theme="JupyterLab Dark" if on else "JupyterLab Light")
        self.page.wait_for_selector(
            f"body[data-jp-theme-light={str(not on).lower()}]", state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def close(self):
        self.context.close()
        for session in self.server.api("sessions"):
            self.server.api(f"sessions/{session['id']}", "DELETE")


def point_of(canvas, board, square):
    """Where a square is inside a canvas locator, for Playwright's `position=`."""
    size, frame, (x, y) = canvas.bounding_box(), town.frame(board), centre(square)
    return {
        "x": (x - frame.x) / frame.width * size["width"],
        "y": (y - frame.y) / frame.height * size["height"],
    }
