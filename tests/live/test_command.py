import io
import json
import socket
import sys

import pytest
from class_driver import AsCommand

from fangtyven.launch import cli
from fangtyven.live import command, starter
from fangtyven.site import serve
from fangtyven.site.contents import MANIFEST


def complaint(capsys, *arguments):
    assert cli.main(["class", *map(str, arguments), "--no-browser", "--lang", "en"]) == 1
    return capsys.readouterr().err


@pytest.fixture(autouse=True)
def own_signals(monkeypatch):
    monkeypatch.setattr(command.signal, "signal", lambda *_: None)


@pytest.mark.slow
def test_it_prints_the_pupils_address_and_then_the_teachers_and_stops_tidily(site, tmp_path):
    with AsCommand(site, tmp_path / "Søren Å" / "klasser") as served:
        assert served.said.split() == [
            "The",
            "pupils",
            "open:",
            served.url,
            "You",
            "open:",
            served.wall,
        ]
        served.join("Anna")
        served.process.terminate()
        served.process.wait()
        if sys.platform != "win32":
            assert served.process.returncode == 0 and not list(served.data.glob("*-wal"))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no such limit")
def test_a_low_limit_on_open_files_keeps_no_pupil_out(site, tmp_path):
    class OnAMac(AsCommand):
        program = ("sh", "-c", 'ulimit -Sn 30; exec "$@"', "sh", *AsCommand.program)

    with OnAMac(site, tmp_path / "data") as served:
        assert all(served.join(f"Pupil {n}").welcome["in"] for n in range(30))


def test_it_listens_to_the_room_only_when_asked(site, tmp_path, monkeypatch, capsys):
    hosts = []

    def bind(port, host, **_):
        hosts.append(host)
        raise OSError(0, "not in a test")

    monkeypatch.setattr(command, "bind_sockets", bind)
    for more in [], ["--address", "https://skole.example/"], ["--room", "--address", "laptop.local"]:
        complaint(capsys, site, "--data", tmp_path / "data", *more)
    assert hosts == [serve.LOOPBACK, serve.LOOPBACK, serve.EVERYONE]


def test_each_mistake_is_named(site, tmp_path, capsys):
    data = "--data", tmp_path / "data", "--port", 0
    assert "no built site" in complaint(capsys, tmp_path, *data)
    assert "goes with --room" in complaint(capsys, site, *data, "--address", "laptop.local")
    assert "65535" in complaint(capsys, site, *data, "--port", 70_000)
    assert "index.html" in complaint(capsys, site, *data, "--data", site / "index.html")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in complaint(capsys, site, *data, "--port", taken.getsockname()[1])
    manifest = json.loads((site / MANIFEST).read_bytes())
    del manifest["protocol"]
    (site / MANIFEST).write_text(json.dumps(manifest))
    assert "another version" in complaint(capsys, site, *data)
    assert not (tmp_path / "data").exists()


def test_a_read_only_folder_is_named(site, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write anywhere
    monkeypatch.setattr(command, "announce", lambda *_: pytest.fail("it has started"))
    assert "read-only" in complaint(capsys, site, "--data", tmp_path / "data", "--port", 0)


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("typed", "options", "in_room"),
    [
        (Keyboard("\n"), [], True),
        (Keyboard("n\n"), [], False),
        (io.StringIO("\n"), [], False),
        (Keyboard("\n"), ["--port=1"], False),
    ],
)
def test_a_double_click_asks_before_it_lets_the_room_in(site, monkeypatch, typed, options, in_room):
    given = []
    monkeypatch.setattr(sys, "stdin", typed)
    monkeypatch.setattr(command, "main", lambda argv: given.append(command.options_in(argv)) or 0)
    assert starter.main([str(site), *options]) == 0
    assert given[0].room == in_room
