import gzip
import http.client
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno

from fangtyven.launch import cli
from fangtyven.site import room, serve
from fangtyven.site.contents import MANIFEST, write_manifest
from tests.site.driver import running


@pytest.fixture
def site(tmp_path, make_site):
    return make_site(tmp_path / "site")


@pytest.fixture
def server(site):
    server = serve.Server(site)
    with running(server):
        yield server


def ask(server, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_it_serves_the_sites_files(server, site):
    assert ask(server, "/").body == (site / "index.html").read_bytes()
    assert ask(server, "/notebooks/?path=a").body == b"notebook"
    assert ask(server, "/notebooks/r%C3%B8veri.ipynb").body == b"{}"
    assert ask(server, "/notebooks?path=a").headers["Location"] == "/notebooks/?path=a"
    head = ask(server, "/notebooks/", "HEAD")
    assert (head.headers["Content-Length"], head.body) == ("8", b"")


@pytest.mark.parametrize(
    "path", ["/marks.txt", "/../marks.txt", "/%2e%2e/marks.txt", "/..%5cmarks.txt", "/%00", "/room"]
)
def test_it_serves_nothing_else(server, site, path):
    for folder in site, site.parent:
        (folder / "marks.txt").write_text("Anna: 12")
    assert ask(server, path).status == 404


@pytest.mark.skipif(os.name == "nt", reason="links need special rights on Windows")
def test_a_link_out_of_the_site_is_not_followed(server, site):
    (site.parent / "marks.txt").write_text("Anna: 12")
    (site / "index.html").unlink()
    (site / "index.html").symlink_to(site.parent / "marks.txt")
    assert ask(server, "/").status == 404


def test_nothing_can_be_uploaded(server):
    assert {ask(server, "/index.html", method).status for method in ("PUT", "POST", "DELETE")} == {501}


def test_text_is_compressed_for_those_who_ask(server, site):
    answer = ask(server, "/", Accept_Encoding="gzip, deflate")
    assert gzip.decompress(answer.body) == (site / "index.html").read_bytes()


def test_a_second_visit_fetches_nothing_again(server):
    tag = ask(server, "/").headers["ETag"]
    assert ask(server, "/", If_None_Match=tag).status == 304
    assert ask(server, "/").headers["Cache-Control"] == "no-cache"
    assert "immutable" in ask(server, "/wasm.0123456789abcdef.bin").headers["Cache-Control"]


def test_a_new_build_is_served_at_once(server, site):
    tag = ask(server, "/").headers["ETag"]
    for name in "index.html", "new.html":
        (site / name).write_text("new")
    write_manifest(site)
    for name in "index.html", MANIFEST:
        os.utime(site / name, (1e9, 1e9))  # the clock may not have ticked
    assert ask(server, "/", If_None_Match=tag).body == ask(server, "/new.html").body == b"new"


def test_a_class_can_ask_at_once(server):
    with ThreadPoolExecutor(28) as pupils:
        sizes = pupils.map(lambda _: len(ask(server, "/wasm.0123456789abcdef.bin").body), range(56))
    assert set(sizes) == {256_000}


@pytest.fixture
def command(site, monkeypatch, capsys):
    """Runs `fangtyven serve` up to its first wait. Whatever host it asks for, it gets loopback."""

    class Stopped(serve.Server):
        def __init__(self, site, port, host):
            run.host, run.server = host, self
            super().__init__(site, port)

        def serve_forever(self):
            raise KeyboardInterrupt

    def run(*options, folder=site):
        code = cli.main(["serve", str(folder), "--port=0", "--no-browser", "--lang=en", *options])
        return code, "".join(capsys.readouterr())

    monkeypatch.setattr(serve, "Server", Stopped)
    cards = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")]
    monkeypatch.setattr(room, "network_cards", lambda: cards)
    return run


def test_only_this_computer_is_let_in_unless_asked(command):
    code, said = command()
    assert (code, command.host) == (0, "127.0.0.1")
    assert "Add --room" in said and "192.168" not in said


def test_the_room_gets_the_address_and_its_qr_code(command, capsys):
    code, said = command("--room")
    url = f"http://192.168.1.20:{command.server.port}/"
    assert (code, command.host) == (0, "0.0.0.0")
    assert f"The pupils open:   {url}" in said and "try: http://172.17.0.1" in said
    segno.make_qr(url).terminal(compact=True)
    assert capsys.readouterr().out in said
    assert segno.make_qr(url).svg_inline(omitsize=True, title=url) in command.server.poster


def test_the_teacher_can_name_the_address(command):
    assert "open:   http://laptop.local:" in command("--room", "--address=laptop.local")[1]


def test_the_projector_page_is_served(server):
    serve.announce(server, ["192.168.1.20"], "da")
    assert "Scan koden" in ask(server, "/room").body.decode()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--address=laptop"], "goes with --room"),
        (["--room", "--address=http://laptop:80"], "no http://"),
        (["--port=70000"], "65535"),
    ],
)
def test_a_wrong_option_is_explained(command, options, cause):
    code, said = command(*options)
    assert code == 1 and cause in said


def test_no_network_is_explained(command, monkeypatch):
    monkeypatch.setattr(room, "network_cards", lambda: [("lo", "127.0.0.1"), ("eth0", "169.254.3.4")])
    assert "on no network" in command("--room")[1]


def test_a_folder_that_is_no_site_is_refused(command, tmp_path):
    code, said = command(folder=tmp_path)
    assert code == 1 and "no built site" in said


def test_a_busy_port_is_explained(server, command):
    assert f"Port {server.port} is in use" in command(f"--port={server.port}")[1]


def test_this_computers_cards_are_found():
    assert any(address.count(".") == 3 for _, address in room.network_cards())
