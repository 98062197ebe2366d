import os
import socket
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from fangtyven.launch import failures
from fangtyven.launch.environment import Environment

PIP = "ERROR: Could not install packages due to an OSError: "
RETRY = (
    "WARNING: Retrying (Retry(total={}, connect=None)) after connection broken by '{}': /simple/x/\n"
)
NONE = "ERROR: No matching distribution found for x"


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        (PIP + "[Errno 28] No space left on device", "full"),
        (PIP + "[WinError 112] Der er ikke tilstrækkelig plads på disken", "full"),
        (RETRY.format(0, "ProtocolError") + PIP + "[Errno 122] Disk quota exceeded", "full"),
        (PIP + "[WinError 206] Filnavnet eller filtypenavnet er for langt", "long_path"),
        (PIP + "[Errno 2]\nHINT: this system does not have Windows Long Path support", "long_path"),
        (PIP + "[WinError 32] Processen kan ikke få adgang til filen", "in_use"),
        ("[WinError 1260] Dette program er blokeret af gruppepolitik", "blocked"),
        ("Error: [Errno 30] Read-only file system: '/media/usb/.venv'", "read_only"),
        ("/home/bo/.venv/bin/python: No module named ensurepip", "no_venv"),
        (RETRY.format(0, "SSLError(1, '[SSL: CERTIFICATE_VERIFY_FAILED]')") + NONE, "certificate"),
        (RETRY.format(0, "NewConnectionError('[Errno 13] Permission denied')") + NONE, "no_network"),
        (RETRY.format(4, "ReadTimeoutError('Read timed out.')") + NONE, "no_wheel"),
        (PIP + "HTTPSConnectionPool(host='x', port=443): Read timed out.", "no_network"),
        ("Exit code -9", "unknown"),
    ],
)
def test_the_cause_is_told_from_what_was_said(said, cause, tmp_path):
    error = failures.explained(said, tmp_path)
    assert error.key == f"install.{cause}"
    assert error.text("da") != error.text("en")


class Filter(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(403)


@pytest.fixture
def cause(tmp_path, monkeypatch):
    """Why the real pip cannot fetch hatchling from this index."""
    for name in [name for name in os.environ if name.upper().startswith("PIP_")]:
        monkeypatch.delenv(name)
    for name, value in {"PIP_CONFIG_FILE": os.devnull, "PIP_RETRIES": "1", "no_proxy": "*"}.items():
        monkeypatch.setenv(name, value)

    def cause(index):
        monkeypatch.setenv("PIP_INDEX_URL", index)
        venv = Environment(tmp_path)
        venv.python = sys.executable
        with pytest.raises(failures.InstallError) as error:
            venv.run(*venv.pip("download", "--only-binary=:all:", "hatchling==2"))
        return error.value.key

    return cause


@pytest.mark.slow
def test_pip_with_no_network(cause):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        assert cause(f"http://127.0.0.1:{closed.getsockname()[1]}") == "install.no_network"


@pytest.mark.slow
def test_pip_behind_a_filter(cause):
    with HTTPServer(("127.0.0.1", 0), Filter) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            assert cause(f"http://127.0.0.1:{server.server_port}") == "install.no_network"
        finally:
            server.shutdown()


@pytest.mark.slow
def test_pip_with_only_source_code_to_be_had(cause, tmp_path):
    (tmp_path / "hatchling").mkdir()
    names = "hatchling-1-py3-none-any.whl", "hatchling-2.tar.gz"
    (tmp_path / "hatchling/index.html").write_text("".join(f'<a href="{n}">{n}</a>' for n in names))
    assert cause(tmp_path.as_uri()) == "install.no_wheel"
