"""Building, with the slow middle replaced. tests/browser/test_site.py builds the real thing."""

import re
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

from fangtyven.launch import cli, kit
from fangtyven.site import build, downloads, runtime
from fangtyven.site.contents import SiteError, files_in


@pytest.fixture
def site(tmp_path):
    return tmp_path / "til klassen" / "6.b"


@pytest.fixture
def command(site, make_site, monkeypatch, capsys):
    def run(page="new"):
        monkeypatch.setattr(build, "assemble", lambda draft, *_: make_site(draft, page))
        return cli.main(["site", str(site), "--lang", "en"]), "".join(capsys.readouterr())

    return run


def test_it_gives_a_folder_and_a_zip_of_it(command, site):
    code, said = command()
    assert code == 0 and "6.b.zip" in said
    with zipfile.ZipFile(site.with_name("6.b.zip")) as archive:
        assert archive.namelist() == files_in(site)
    assert sorted(file.name for file in site.parent.iterdir()) == ["6.b", "6.b.zip"]


def test_an_earlier_build_is_replaced(command, site):
    command("old")
    (site / ".DS_Store").write_text("")
    assert command("new")[0] == 0
    assert (site / "index.html").read_text() == "new"


def test_an_empty_folder_is_used(command, site):
    site.mkdir(parents=True)
    assert command()[0] == 0


def test_the_current_folder_can_be_built_again(command, site, monkeypatch):
    command("old")
    monkeypatch.chdir(site)
    assert command("new")[0] == 0
    assert Path("index.html").read_text() == "new"


@pytest.mark.parametrize("built", [True, False])
@pytest.mark.parametrize("name", ["marks.xlsx", "notebooks/anna.json", ".git/HEAD"])
def test_a_folder_with_anything_else_in_it_is_left_alone(command, site, built, name):
    if built:
        command("old")
    (site / name).parent.mkdir(parents=True, exist_ok=True)
    (site / name).write_text("mine")
    before = files_in(site.parent)
    code, said = command()
    assert code == 1 and "not part of a built site" in said
    assert files_in(site.parent) == before


@pytest.mark.parametrize("name", ["6.b", "6.b.zip"])
def test_a_file_in_the_way_is_left_alone(command, site, name):
    site.parent.mkdir()
    site.with_name(name).write_text("mine")
    code, said = command()
    assert code == 1 and "already there" in said
    assert site.with_name(name).read_text() == "mine"


@pytest.mark.parametrize("step", ["zipfile.ZipFile.write", "os.replace"])
def test_a_failed_build_leaves_the_earlier_one(command, site, monkeypatch, step):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    command("old")
    monkeypatch.setattr(step, disk_full)
    code, said = command("new")
    assert code == 1 and "No space left" in said
    assert (site / "index.html").read_text() == "old"


@pytest.mark.parametrize(
    ("missing", "advice"), [("jupyterlite_core", '".[site]"'), ("pip", "ensurepip"), ("npm", "Node.js")]
)
def test_a_missing_tool_is_named(command, site, monkeypatch, missing, advice):
    monkeypatch.setattr(downloads, "find_spec", lambda name: name != missing)
    monkeypatch.setattr(downloads.shutil, "which", lambda name: name != missing)
    code, said = command()
    assert code == 1 and advice in said and not site.exists()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FANGTYVEN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_only_a_finished_download_is_cached(cache):
    def cut_off(folder):
        (folder / "half").write_text("")
        downloads.run("site.download_failed", sys.executable, "-c", "exit('no route')", folder=folder)

    with pytest.raises(SiteError, match="no route"):
        downloads.cached("part", cut_off)
    downloads.cached("part", lambda folder: (folder / "whole").write_text(""))
    downloads.cached("part", cut_off)
    assert files_in(cache) == ["part/whole"]


def test_a_changed_pyodide_is_refused(cache, monkeypatch):
    monkeypatch.setattr(downloads, "run", lambda *_, folder: (folder / "p.tgz").write_text("other"))
    with pytest.raises(SiteError, match="ikke den fil"):
        downloads.pyodide()


def test_every_library_of_the_package_is_pinned_for_the_site():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    pins = dict(
        re.findall(r"^([\w-]+)==(\S+) --hash=sha256:\w{64}$", downloads.WHEELS.read_text(), re.M)
    )
    for requirement in project["dependencies"]:
        name, _, exact = re.match(r"([\w-]+)(==(\S+))?", requirement).groups()
        if name != "jupyterlab" and "!= 'emscripten'" not in requirement:
            pin = pins.get(name) or pins[name.replace("-", "_")]
            assert pin == (exact or pin)


def test_the_browser_gets_the_package_but_no_litter():
    files = runtime.package()
    assert (
        files["fangtyven/storage/boards/village.toml"]
        == (kit.PACKAGE / "storage/boards/village.toml").read_bytes()
    )
    assert not [name for name in files if name.endswith((".pyc", ".ipynb")) or "/notebooks/" in name]
