import html

import pytest
from pressing import press, texts

import fangtyven as ft
from fangtyven import invent, tutor
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.overview import Overview
from fangtyven.engine.sliders import slid
from fangtyven.invent import experiment, workbook
from fangtyven.invent.screens import code, measure
from fangtyven.match import shelf
from fangtyven.model.errors import UserError
from fangtyven.storage import handin, inventions, progress
from fangtyven.storage.answers import FAILED, Step
from fangtyven.tutor import link


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(measure, "Experiment", lambda rules, _: experiment.Experiment(rules, 1, 20))
    monkeypatch.setattr(workbook, "RUN", {})
    progress.switch_to("Åse")


def step(name, code=False):
    return invent.show(name, "en", code=code)


def slide(**notches):
    screen = step("sliders")
    for name, notch in notches.items():
        screen.sliders[name].value = notch
    return screen


def guess(code=False):
    screen = step("guess", code)
    press(screen, "Shorter")
    press(screen, "More often")


def measure_it(code=False):
    press(screen := step("measure", code), "Let the computer play")
    assert screen.failure is None
    return screen


def held(name=inventions.WITH_SLIDERS):
    return [each for _, each in inventions.held_in(progress.current().answer(name))]


def test_from_a_slider_to_the_teacher(tmp_path):
    assert "Stop after round 4" in texts(slide(round_limit=4, sentence=300))
    guess()
    press(play := step("play"), "Be the police")
    match = play.app.table.match
    while not match.ended:
        match.play(match.game.suggest("easy"))
    assert match.game.rules.sentence(2) == 6
    assert "The game got shorter!" in texts(measure_it())
    title, comment = (poster := step("poster")).body.children[0].children[0].children[:2]
    title.value, comment.value = "<b>Quick", "Yes"
    page = html.unescape(poster.sheet.value)
    for words in "&lt;b&gt;Quick", "A rule by Åse", "more than chance", "It fits", "My own game took":
        assert words in page

    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.json").write_text(progress.hand_in(progress.current(), "en").text(), "utf-8")
    overview = Overview(Pile(tmp_path / "in"), "en")
    assert "&lt;b&gt;Quick</h1>" in overview.html() and "<b>Quick" not in overview.html()
    assert "<b>Quick. Length: shorter (guess: shorter)." in list(overview.rows())[1][-1]
    assert overview.columns == [] and overview.say("nothing_passed") not in overview.html()


def test_each_step_says_what_must_come_first():
    assert "You need a rule first" in texts(step("poster"))
    slide(fare=0)
    assert "Guess first" in texts(step("play")) and "Guess first" in texts(step("measure"))
    guess()
    assert "let the computer measure" in texts(step("poster"))


def test_a_guess_cannot_be_changed_after_measuring_and_a_new_rule_keeps_the_old_poster():
    slide(sentence=300)
    guess()
    left_open = step("guess")
    measure_it()
    press(left_open, "Longer")
    slide(sentence=400), slide(sentence=500)
    first, draft = held()
    assert first.measured and first.guess == {"length": "less", "police": "more"}
    assert (draft.rule.sliders, draft.guess) == ({"sentence": 500}, {})
    press(step("poster"), "Jail \N{MULTIPLICATION SIGN} 3")
    assert held() == [draft, first]


def test_a_measurement_that_ends_after_the_rule_was_changed_is_not_the_new_rules():
    slide(sentence=300)
    guess()
    left_running = step("measure")
    slide(sentence=0)
    press(left_running, "Let the computer play")
    assert [(each.rule.sliders, each.measured) for each in held()] == [({"sentence": 0}, None)]
    assert "changed your rule" in texts(left_running) and "Guess first" in texts(left_running)


def test_a_stopped_measurement_has_no_verdict_and_goes_on_where_it_was(monkeypatch):
    slide(sentence=300)
    guess()
    screen = step("measure")
    monkeypatch.setattr(screen, "later", lambda *_: True)
    press(screen, "Let the computer play")
    press(screen, "Stop")
    assert 0 < len(screen.experiment.so_far.mine.rounds) < 20 and not held()[-1].measured
    monkeypatch.setattr(screen, "later", lambda *_: False)
    press(screen, "Go on")
    assert len(held()[-1].measured.mine.rounds) == 20


def test_the_game_comes_back_and_every_new_one_has_the_rule():
    slide(car_steps=50)
    guess()
    press(first := step("play"), "Be a thief")
    again = step("play")
    assert again.app.table.game.seed == first.app.table.game.seed
    again.app.leave()
    press(again, "Play together")
    assert again.app.table.game.rules.car_steps(4) == 4
    assert not any(shelf.missing_rules(ft.Game.load(file)) for file in shelf.saved_games())


def test_a_saved_game_of_the_same_name_with_more_rules_is_not_taken_for_the_pupils():
    slide(car_steps=50)
    guess()
    press(step("play"), "Be a thief")
    (file,) = shelf.saved_games()
    ft.Game("village", 2, rules=slid({"car_steps": 50, "haul": 0})).save(file)
    press(play := step("play"), "Be a thief")
    assert list(play.app.table.game.rules.formulas) == ["car_steps"]


def test_the_next_pupil_gets_their_own_rule():
    screen = slide(haul=200)
    progress.switch_to("Bo")
    screen.sliders["fare"].value = 0  # on a screen that has not been told yet
    assert held() == [] and screen.sliders["haul"].value == 100
    progress.switch_to("Åse")
    link.update_panels()
    assert screen.sliders["haul"].value == 200


def sentence(die):
    return die + 10


def use(cell="", **functions):
    return code.Code(ft.HouseRules(**functions), cell, "en")


def test_a_function_that_is_no_longer_used_may_stay_in_the_cell():
    cell = "def haul(loot): ...\ndef sentence(die): ...\nHouseRules(sentence = sentence)"
    assert "Your rule works" in texts(use(cell, sentence=sentence))


def answer_lesson_6(source):
    progress.add(progress.current(), "reward", [Step(source, FAILED)])


def test_the_table_pays_with_the_reward_from_lesson_6():
    press(screen := use(sentence=sentence), "Use my reward from lesson 6 too")
    assert "not written reward yet" in texts(screen)
    answer_lesson_6("def half(n):\n    return n // 2\ndef reward(loot):\n    return half(loot)")
    press(use(sentence=sentence), "Use my reward from lesson 6 too")
    use(sentence=sentence)  # the cell is run again
    guess(code=True)
    press(play := step("play", code=True), "Be a thief")
    rules = play.app.table.game.rules
    assert (rules.reward(7000), rules.sentence(1)) == (3500, 11)
    assert "return half(loot)" in held(inventions.WITH_CODE)[-1].rule.code


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True: pass", "round and round"),
        ("def reward(:", "failed on reward(0)"),
        ("def belonning(loot): return 1", "does not know"),
        ("def reward(loot): print(loot)", "gave nothing back"),
    ],
)
def test_a_broken_answer_from_lesson_6_is_explained_and_not_used(source, words):
    answer_lesson_6(source)
    press(screen := use(sentence=sentence), "Use my reward from lesson 6 too")
    assert words in texts(screen) and screen.failure is None
    assert held(inventions.WITH_CODE)[-1].rule.parts == ["sentence"]


def forever(die):
    while True:
        pass


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: use(sentence=forever), "round and round"),
        (lambda: use(sentence=lambda die: die / 2), "Divide with //"),
        (lambda: use(fare=lambda ticket: 2 * ticket), "'traintrain'"),
        (lambda: use(jail=sentence), "no house rule called jail"),
        (lambda: ft.HouseRules(sentence), "sentence=sentence"),
        (lambda: use("def haul(loot): ...", sentence=sentence), "haul=haul"),
        (lambda: use("def haul(loot): ...\nHouseRules(haul=sentence)", haul=sentence), "haul=haul"),
        (lambda: use(), "change nothing"),
        (lambda: invent.use(sentence), "must be made with"),
    ],
)
def test_a_function_that_cannot_be_used_is_explained(call, words):
    with pytest.raises(UserError) as caught:
        call()
    assert words in caught.value.text("en") and held(inventions.WITH_CODE) == []


def test_a_function_that_fails_only_in_a_game_stops_the_measuring():
    use(reward=lambda loot: {0: 0, 1000: 0, 5000: 0, 12_000: 0}[loot])
    guess(code=True)
    screen = measure_it(code=True)
    assert "failed on reward(" in texts(screen) and "Let the computer play" in texts(screen)


def test_saved_code_is_shown_but_never_run():
    use(sentence=sentence)
    guess(code=True)
    workbook.RUN.clear()  # Python has been started anew
    assert "import pytest" in texts(screen := step("play", code=True))  # this file is its cell
    assert "press Run again" in texts(screen)


def test_a_poster_goes_with_the_hand_in_to_another_computer(tmp_path, monkeypatch):
    slide(round_limit=4)
    guess()
    measure_it()
    made, work = held(), handin.parse(progress.hand_in(progress.current(), "en").text(), "a.json")
    monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path / "other"))
    progress.load(work)
    assert held() == made and "Last round 4" in step("poster").sheet.value
    assert "Invent a rule: 1 poster" in texts(tutor.my_page("en"))


def test_a_poster_made_at_home_outlives_a_later_change_to_its_draft_at_school(tmp_path, monkeypatch):
    slide(round_limit=4)
    guess()
    from_school = progress.hand_in(progress.current(), "en")
    with monkeypatch.context() as at_home:
        at_home.setenv("FANGTYVEN_FOLDER", str(tmp_path / "home"))
        progress.load(from_school)
        measure_it()
        (poster,), from_home = held(), progress.hand_in(progress.current(), "en")
    slide(round_limit=6)
    progress.load(from_home)
    assert poster.measured and poster in held()
