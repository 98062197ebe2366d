import logging

import pytest
from class_driver import InThread, tiny_site


@pytest.fixture
def site(tmp_path):
    return tiny_site(tmp_path / "site")


@pytest.fixture
def served(site, tmp_path, caplog):
    """A server with one empty class. A fault in it fails the test."""
    with InThread(site, tmp_path / "data") as served:
        yield served
    faults = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not faults, faults[0].exc_text or faults[0].getMessage()
