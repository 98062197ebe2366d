"""Hosts for a built site, on loopback, and a pupil's browser that can reach no other host."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler
from socketserver import ThreadingTCPServer
from urllib.parse import quote, urlsplit

from jupyterlab_driver import PATIENCE_MS, Lab
from pupil_driver import Pupil

# Not localhost, so the browser treats the site as it does a teacher's laptop: with fewer abilities.
NAME = "classroom.test"
ISOLATED = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--no-proxy-server",
]


class PlainFiles(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        """A browser that has this host as its proxy asks by the whole address. Nothing is passed on."""
        return super().translate_path(urlsplit(path).path)

    def log_message(self, *_):
        pass


class PlainHost(ThreadingTCPServer):
    """`python -m http.server`: it compresses nothing, and says nothing about caching."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(PlainFiles, directory=folder))

    def handle_error(self, *_):
        pass


class Counted:
    """A connection that adds what it sends, headers and all, to its server's `sent`."""

    def __init__(self, connection, server):
        self.connection, self.server = connection, server

    def __getattr__(self, name):
        return getattr(self.connection, name)

    def sendall(self, data):
        self.server.sent.append(len(data))
        self.connection.sendall(data)


@contextmanager
def running(server):
    """Yields the server's address. `server.sent` lists the sizes of what it has sent."""
    server.sent, finish = [], server.finish_request
    server.finish_request = lambda connection, client: finish(Counted(connection, server), client)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    try:
        yield f"http://{NAME}:{server.server_address[1]}/"
    finally:
        server.shutdown()
        server.server_close()


class Tab(Lab, Pupil):
    """One tab on the site. Tabs of one `context` share their stored files, as in one browser."""

    def __init__(self, context, url):
        self.context, self.url = context, url
        context.set_default_timeout(PATIENCE_MS)
        Pupil.__init__(self, context.new_page())

    def visit(self, path):
        """Open a notebook in pupil mode."""
        self.page.goto(f"{self.url}lab/index.html?path={quote(path)}")
        self.settle()
        return self

    def open(self, path):
        """Open a notebook in the ordinary view, as if its switch had been used."""
        chosen = f"fangtyven 1 {urlsplit(self.url).path} chosen"
        self.page.add_init_script(f"localStorage['{chosen}'] ??= false")
        self.page.goto(f"{self.url}lab/index.html?path={quote(path)}")
        self.wait_for_kernel()
        return self

    def start_game(self):
        """As the first thief."""
        self.page.locator(".ft-card-thief").click()

    def add_cell(self, source):
        """Run `source` in a new last cell, without waiting for it. Returns the cell's output."""
        number = self.page.evaluate(
            """source => {
                const notebook = jupyterapp.shell.currentWidget.content;
                const number = notebook.widgets.length;
                const cell = {cell_type: "code", source, metadata: {trusted: true}};
                notebook.model.sharedModel.addCell(cell);
                notebook.activeCellIndex = number;
                notebook.deselectAll();
                jupyterapp.commands.execute("notebook:run-cell");
                return number;
            }""",
            source,
        )
        return self.page.locator(".jp-Notebook .jp-Cell").nth(number).locator(".jp-Cell-outputArea")

    def python(self, source):
        """What the kernel prints for `source`, or its error. The notebook is not changed."""
        return self.page.evaluate(
            """async code => {
                const {kernels} = jupyterapp.serviceManager;
                const kernel = jupyterapp.shell.currentWidget?.sessionContext?.session.kernel
                    ?? kernels.connectTo({model: [...kernels.running()].at(-1), handleComms: false});
                const run = kernel.requestExecute({code});
                let text = "";
                run.onIOPub = ({content}) => text += content.text ?? content.traceback?.join("") ?? "";
                await run.done;
                return text.trim();
            }""",
            source,
        )

    def wait_until_stored(self, path):
        """Until the browser's store has the file as the kernel has it."""
        written = self.python(f"print(open('/drive/{path}').read())")
        read = "path => jupyterapp.serviceManager.contents.get(path, {content: true})"
        for _ in range(PATIENCE_MS // 100):
            if self.page.evaluate(read, path)["content"].strip() == written:
                return
            self.page.wait_for_timeout(100)
        raise TimeoutError(f"{path} was never stored")

    def close(self):
        self.page.close()


def strangers(urls):
    return [url for url in urls if urlsplit(url).hostname not in (NAME, "localhost", None)]
