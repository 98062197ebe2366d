"""Reading aloud, on a bare page. test_aids.py has it in pupil mode."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import fangtyven
from fangtyven.text import words

pytestmark = pytest.mark.browser

EXTENSION = Path(fangtyven.__file__).with_name("extension")
VOICES = Path(__file__).with_name("voices.js")
BARE = '<main style="height: 300px; overflow: auto"></main>'
START = """async ([html, lang, words]) => {
    const { Reader } = await import("./scripts/speech.js");
    const main = document.body.firstChild;
    const reader = new Reader(main, () => ({ lang, words }));
    main.before(Object.assign(reader.button("Read"), { id: "read" }));
    main.innerHTML = html;
}"""


@pytest.fixture
def page(browser):
    def serve(route):
        if name := route.request.url.removeprefix("http://localhost/"):
            return route.fulfill(path=EXTENSION / name)
        return route.fulfill(body=BARE, content_type="text/html")

    page = browser.new_page()
    page.route("**/*", serve)
    page.add_init_script(path=VOICES)
    page.goto("http://localhost/")
    yield page
    page.close()


def show(page, html, lang="da"):
    page.evaluate(START, [html, lang, words.catalog("speech", lang)])


def heard(page, what="text"):
    page.wait_for_function("speechSynthesis.now")
    return [said[what] for said in page.evaluate("speechSynthesis.finish()")]


DANISH = {
    "Du får 5.000&nbsp;kr på d7.": "Du får 5000 kroner på D7.",
    "<b>1.250.000</b> kr, fx i kroen": "1250000 kroner, for eksempel i kroen",
    "Se regel 5.3 og §10.1": "Se regel 5 punktum 3 og regel 10 punktum 1",
    "Chancen er 1/6, altså 16,7 %": "Chancen er 1 ud af 6, altså 16,7 procent",
    "✓ Dusør ★★☆ 🎉": "Dusør 2 stjerner",
    "Skriv <code>new_x = x * 2</code> her": "Skriv new x lig med x gange 2 her",
    "Ret <code>a != ???</code> nu. ": "Ret a forskellig fra tre spørgsmålstegn nu.",
    "Husk <code>:</code> og <code>()</code>": "Husk kolon og parentes start parentes slut",
    'Skriv <code>"Bo"</code>, ikke <code>Bo</code>': "Skriv Bo i anførselstegn, ikke Bo",
    "<code>view.loot(<i>7</i> /<i>/</i> 2)</code>": "view punktum loot, 7 dobbelt skråstreg 2",
    'Tyven slår <span role="img" aria-label="4"><svg></svg></span>': "Tyven slår 4",
    'Tyven slog 4. <span role="img" aria-label="4"><svg></svg></span>': "Tyven slog 4.",
}
ENGLISH = {
    "Take 12,000 kr to a6, e.g. by tram": "Take 12000 kroner to A6, for example by tram",
    "Rule 6.5 gives 0.25": "Rule 6 point 5 gives 0 point 2 5",
    "1. Open <code>saved/hand-ins</code>": "1. Open saved slash hand ins",
    "<code>if die &lt;= 3:</code>": "if die less than or equal to 3",
}


@pytest.mark.parametrize(("lang", "said"), [("da", DANISH), ("en", ENGLISH)])
def test_code_sums_squares_and_signs_are_said_as_a_person_would(page, lang, said):
    show(page, "".join(f"<p>{html}</p>" for html in said), lang)
    page.click("#read")
    assert heard(page) == list(said.values())


def test_what_is_seen_is_read_and_marked_a_sentence_at_a_time(page):
    show(
        page,
        """<h2>Røveri</h2><p>Gå til\n<b>banken. Tag</b> pengene!</p><p hidden>Skjult</p>
        <p style="visibility: hidden">Usynlig</p><details><summary>Svar</summary>Foldet</details>
        <p style="opacity: 0">Klar</p><p style="clip-path: inset(50%)">Klippet</p>
        <details open><summary>Vink</summary>Tæl</details>
        <pre>x = 1\nprint(x)</pre><button>Kør</button>""",
    )
    page.click("#read")
    marked = ["Røveri", "Gå til\nbanken.", "Tag pengene!", "Vink", "Tæl", "x = 1", "print(x)"]
    assert heard(page, "marked") == marked
    expect(page.locator("#read")).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("CSS.highlights.size") == 0


def test_it_begins_on_the_screen_and_follows_the_text(page):
    show(page, "".join(f'<p style="margin: 0 0 400px">{word}</p>' for word in ("En", "To", "Tre")))
    page.evaluate("document.querySelector('main').scrollTo(0, 300)")
    page.click("#read")
    assert heard(page) == ["To", "Tre"]
    expect(page.get_by_text("Tre")).to_be_in_viewport()


@pytest.mark.parametrize("how", ["read.click()", "document.querySelector('p').remove()"])
def test_it_stops_at_a_second_press_and_when_the_text_goes(page, how):
    show(page, "<p>En.</p><p>To.</p>")
    page.click("#read")
    page.evaluate(how)
    expect(page.locator("#read")).to_have_attribute("aria-pressed", "false")
    assert [said["text"] for said in page.evaluate("speechSynthesis.finish()")] == ["En."]
    assert page.get_by_role("alert").count() == 0


@pytest.mark.parametrize(("lang", "voice"), [("da", "Dansk"), ("en", "Daniel")])
def test_a_local_voice_is_waited_for(page, lang, voice):
    show(page, "<p>Hej</p>", lang)
    page.evaluate(
        """() => {
            const local = speechSynthesis.voices.splice(1);
            read.click();
            speechSynthesis.voices.push(...local);
        }"""
    )
    assert heard(page, "voice") == [voice]


def test_a_remote_or_foreign_voice_is_never_used_and_the_child_is_told(page):
    show(page, "<p>Hej Emma</p>")
    page.evaluate("speechSynthesis.voices.pop()")
    page.click("#read")
    expect(page.get_by_role("dialog")).to_contain_text("ingen dansk stemme")
    expect(page.get_by_role("dialog")).to_contain_text("Til den voksne")
    assert page.evaluate("speechSynthesis.said") == []


def test_a_voice_that_fails_says_so(page):
    show(page, "<p>Hej</p>")
    page.click("#read")
    page.evaluate("speechSynthesis.fail('synthesis-failed')")
    expect(page.get_by_role("alert")).to_contain_text("Stemmen virkede ikke")
