import shutil
from contextlib import closing

import pytest
from class_driver import InThread
from jupyterlab_driver import PATIENCE_MS, Lab, chromium_path, launch, serving
from playwright.sync_api import expect, sync_playwright
from pupil_driver import PupilLab

from fangtyven.launch import cli, kit
from fangtyven.launch import lab as launcher
from tests.site.driver import PlainHost, running

SUB_PATH = "skole/6.b/"

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def playwright():
    """One for each module: it keeps an event loop running, which other tests must not find."""
    with sync_playwright() as playwright:
        if not chromium_path(playwright):
            pytest.skip("no Chromium was found: install it, or set CHROMIUM to its path")
        yield playwright


@pytest.fixture(scope="module")
def browser(playwright):
    browser = launch(playwright)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("work")) as server:
        yield server


@pytest.fixture
def fresh(server):
    """The server, on a work folder with fresh notebooks and nothing saved."""
    for part in "saved", "notebooks", "exercises", ".jupyter", ".settings":
        shutil.rmtree(server.folder / part, ignore_errors=True)
    kit.copy_missing(server.folder)
    launcher.prepare_layout(server.folder)
    return server


@pytest.fixture
def lab(browser, fresh):
    """JupyterLab's ordinary view, at 1366 by 768."""
    with closing(Lab(fresh, browser)) as lab:
        yield lab


@pytest.fixture
def pupil(browser, fresh):
    """Pupil mode, at 1366 by 657."""
    with closing(PupilLab(fresh, browser)) as pupil:
        yield pupil


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("building the site needs Node.js")
    site = tmp_path_factory.mktemp("www") / SUB_PATH
    assert cli.main(["site", str(site)]) == 0
    return site


@pytest.fixture(scope="session")
def host(site):
    host = PlainHost(site.parents[1])
    with running(host) as url:
        host.url = url + SUB_PATH
        yield host


@pytest.fixture
def live(site, tmp_path):
    """The built site as a live class, with nobody in it."""
    with InThread(site, tmp_path / "class") as live:
        yield live
