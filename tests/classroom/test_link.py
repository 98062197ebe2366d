"""The teacher's link and QR code."""

import shutil
import subprocess
import sys
from html import unescape

import pytest
import segno
from pressing import press, texts
from towns import DATA

from fangtyven.classroom import ClassroomError, addresses, teacher
from fangtyven.launch import kit
from fangtyven.text import register, words
from fangtyven.tutor import link


@pytest.fixture
def opened_at(monkeypatch):
    def open_(address, on_site):
        monkeypatch.setattr(link, "ADDRESS", address)
        monkeypatch.setattr(link, "ON_SITE", on_site)
        return teacher.link("en")

    return open_


def use(screen, typed):
    screen.field.value = typed
    press(screen, "Use this address")


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_every_page_of_the_kit_can_be_chosen(lang):
    chosen = {words.notebook(page, lang) for page in register.headings(lang) if page}
    assert chosen == {f.as_posix() for f in kit.files() if f.suffix == ".ipynb" and f.parts[1] == lang}


def test_the_link_and_its_code_open_one_activity_in_one_language(opened_at):
    screen = opened_at("https://school.example/6.b/", on_site=True)
    assert screen.url == "https://school.example/6.b/lab/index.html?home=en"
    screen.activity.label, screen.language.value = "Lesson 6: The reward", "da"
    url = "https://school.example/6.b/lab/index.html?path=exercises/da/06-dusoeren.ipynb"
    page = unescape(screen.page.value)
    assert f'value="{url}"' in page and "Lektion 6: Dusøren" in page and "ft-bad" not in page
    assert segno.make_qr(url).svg_inline(omitsize=True) in page


@pytest.mark.parametrize("host", ["localhost:8888", "127.0.0.1:8000", "[::1]", "0.0.0.0:8000"])
def test_localhost_is_said_plainly(opened_at, host):
    assert "Pupils cannot open this link" in texts(opened_at(f"http://{host}/", on_site=True))


def test_a_typed_address_is_the_sites_and_is_remembered(opened_at, work_folder):
    screen = opened_at("http://localhost:8888/", on_site=False)
    assert screen.url == "http://localhost:8888/lab?home=en"
    use(screen, "http://me:secret@192.168.1.5:8000/lab/tree/a.ipynb?token=secret")
    assert "secret" not in screen.page.value + (work_folder / "saved/address.json").read_text()
    screen = teacher.link("en")
    assert screen.url == "http://192.168.1.5:8000/lab/index.html?home=en" and "cannot" not in texts(
        screen
    )
    use(screen, "")
    assert teacher.link("en").address == "http://localhost:8888/"


def test_a_hub_sends_each_pupil_to_their_own_server_and_a_lone_lab_cannot(opened_at):
    screen = opened_at("https://hub.example/user/ms-berg/", on_site=False)
    screen.activity.value = "notebooks/start"
    assert screen.url == "https://hub.example/hub/user-redirect/lab/tree/notebooks/en/start.ipynb"
    assert "cannot" not in texts(screen)
    assert "cannot log in" in texts(opened_at("http://192.168.1.5:8888/", on_site=False))


@pytest.mark.parametrize(
    "typed", ["my school", "javascript:alert(1)", "ftp://a.b", "a.b:x", "http://[", "a.b/" + "x" * 400]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ClassroomError):
        addresses.tidy(typed)
    use(screen := teacher.link("en"), typed)
    assert "is not a web address" in texts(screen) and not screen.page.value


def test_with_no_address_it_asks_for_one_and_the_sample_opens(work_folder):
    assert "Type the address" in texts(teacher.link("en"))
    (work_folder / "saved").mkdir()
    shutil.copy(DATA / "formats/address-1.json", work_folder / "saved/address.json")
    assert teacher.link("en").address == "https://school.example/6.b/"


def test_segno_is_loaded_only_for_a_code():
    program = "import sys, fangtyven.classroom.teacher; sys.exit('segno' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)
