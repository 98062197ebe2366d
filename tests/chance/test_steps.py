"""Every step, in both languages, with every kind of wrong answer."""

import re
from itertools import product

import pytest
from pressing import buttons, click, press, texts

from fangtyven import chance
from fangtyven.bots.danger import danger
from fangtyven.chance import fair, lessons, trying
from fangtyven.chance.steps import Experiment, Question
from fangtyven.launch import pages
from fangtyven.model.errors import SettingError
from fangtyven.scenes.jailbreak import chance as chance_of
from fangtyven.scenes.jailbreak import serve
from fangtyven.storage import chances, progress
from fangtyven.text import register, words
from fangtyven.ui.dice import Dice

STEPS = {name: step for lesson in chances.LESSONS for name, step in lessons.steps_of(lesson).items()}
QUESTIONS = [name for name, step in STEPS.items() if isinstance(step, Question)]
EXPERIMENTS = [name for name, step in STEPS.items() if isinstance(step, Experiment)]
# Counted square by square on the pictures, apart from the engine.
RIGHT = {
    "bank-near": "possible",
    "bank-far": "impossible",
    "bank-door": "certain",
    "bank-count": "3 4 5 6",
    "bank-why": "no_exact_roll",
    "bank-ways": "4 6",
    "bank-town": "h3",
    "jail-next": "1/6",
    "jail-pairs": "1-6 2-6 3-6 4-6 5-6 6-1 6-2 6-3 6-4 6-5 6-6",
    "jail-town": "thief2",
    "safe-officer": "3 5",
    "safe-car": "3",
    "safe-stops": "e2 g2 i2 k2 m2",
    "safe-both": "2 4 6",
    "safe-map": "4 6",
    "safe-town": "e1",
    "fair-luck": "luck",
    "fair-few": "cannot_tell",
}


def finished(screen):
    assert screen.failure is None
    return "ft-finished" in screen._dom_classes


def answer(screen, options):
    for option in (
        sorted(screen.chosen ^ set(options.split())) if screen.question.several else [options]
    ):
        screen.options[option].click()
    if screen.question.several:
        screen.check.click()


def carry_out(screen, guess):
    screen.options[guess].click()
    while len(screen.results) < screen.experiment.by_hand:
        assert "ft-hidden" in screen.crowd._dom_classes and screen.failure is None
        screen.hand.click()
    screen.crowd.click()


def saved():
    return chances.guesses(progress.current().scenes())


def test_each_page_has_its_lessons_steps_in_the_order_of_their_texts():
    for lesson, page in chances.LESSONS.items():
        tasks = list(pages.page(register.entry(page), "da").tasks.values())
        assert tasks == chances.steps_in(lesson)[: len(tasks)] and len(tasks) >= 6
        assert set(chances.steps_in(lesson)) == set(lessons.steps_of(lesson))


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_question_has_feedback_on_each_slip_and_then_explains(name):
    question, right = STEPS[name], set(RIGHT[name].split())
    slips = [right ^ {option} if question.several else {option} for option in question.options]
    for lang in words.LANGUAGES:
        progress.switch_to(lang)
        screen = chance.step(name, lang)
        for slip in (slip for slip in slips if slip and slip != right):
            answer(screen, " ".join(slip))
            assert screen.text("try_again") in texts(screen) and not finished(screen)
            assert question.mistake(frozenset(slip)) in words.catalog("chance")["mistake"]
        answer(screen, RIGHT[name])
        assert finished(screen) and screen.text("why") in texts(screen)


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_an_experiment_judges_every_guess(name):
    experiment, screen = STEPS[name], chance.step(name, "en", seed=1)
    carry_out(screen, experiment.options[0])
    assert len(screen.results) == experiment.in_all and screen.failure is None
    mistakes = {guess: experiment.mistake(guess, screen.results) for guess in experiment.options}
    assert 1 <= list(mistakes.values()).count("") <= 3
    for lang, mistake in product(words.LANGUAGES, set(mistakes.values())):
        assert lessons.text(name, mistake or "why", lang, **experiment.found(screen.results, lang))
        assert not mistake or mistake in words.catalog("chance")["mistake"]
    if "chance" in (facts := experiment.facts("en")):
        assert abs(experiment.found(screen.results, "en")["frequency"] - facts["chance"]) <= 4


@pytest.mark.parametrize(
    ("name", "guess", "mistake"),
    [
        ("bank-try", "20%", ""),
        ("bank-try", "50%", "half"),
        ("bank-try", "70%", "overshoot"),
        ("bank-try", "40%", "high"),
        ("jail-try4", "40%", "low"),  # the chance is about half, so that belief is no mistake here
        ("jail-try3", "60%", "high"),  # adding up gives 50
        ("bank-home", "20%", "exact"),
        ("jail-due", "larger", "due"),
        ("jail-try6", "100%", "added"),
        ("jail-try6", "70%", ""),
        ("safe-two", "twice", "twice"),
        ("safe-two", "same", ""),
    ],
)
def test_a_guess_is_known_by_its_misconception(name, guess, mistake):
    assert STEPS[name].mistake(guess, []) == mistake


@pytest.mark.parametrize(
    ("name", "given", "mistake"),
    [
        ("bank-count", "3", "exact"),
        ("bank-ways", "4", "other_way"),
        ("bank-ways", "4 5 6", "overshoot"),
        ("bank-far", "possible", "looks_near"),
        ("jail-next", "3/10", "frequency"),
        ("jail-town", "thief1", "due"),
        ("safe-car", "6", "not_doubled"),
        ("safe-both", "2 6", "missed"),  # 4 is officer 2's shortest way
        ("safe-both", "2 4", "other_way"),
        ("safe-map", "4", "missed"),
    ],
)
def test_an_answer_is_saved_with_its_misconception(name, given, mistake):
    answer(chance.step(name, "en"), given)
    assert saved() == {name: (given, mistake, False)}


def test_a_guess_about_games_is_known_by_its_misconception():
    def ten(wins):
        return ["police"] * wins + ["thief1"] * (10 - wins)

    classes, change = [ten(5), ten(3), ten(6), ten(7)], [(ten(5), ten(8))] * 100
    guesses = [STEPS["fair-ten"].mistake(guess, classes) for guess in ("0%", "30%", "40%", "50%")]
    assert guesses == ["low", "", "high", "evens_out"]
    guesses = [STEPS["fair-change"].mistake(guess, change) for guess in ("police", "nobody", "thief")]
    assert guesses == ["", "no_effect", "other_side"]


def test_the_counted_danger_is_the_danger_maps():
    aim, hiding = STEPS["safe-map"].aim, STEPS["safe-town"]
    assert float(danger(aim.state, "thief1")["f3"]) == aim.chance
    shown = danger(hiding.state, "thief1")
    assert {at: float(shown[at]) for at in hiding.options} == {
        at: aim.chance for at, aim in hiding.aims.items()
    }


@pytest.mark.parametrize("sentence", [1, 2, 3, 4])
def test_the_chance_is_the_share_of_all_rolls_that_the_rules_let_out(sentence):
    stays = [serve(sentence, rolls) for rolls in product(range(1, 7), repeat=sentence)]
    assert all(stay.over for stay in stays)
    assert sum(stay.broke_out for stay in stays) / len(stays) == pytest.approx(chance_of(sentence))


def test_a_fugitive_runs_six_squares_and_a_served_thief_stays_in_the_station():
    assert serve(3, [1, 6]).state.square_of("thief1") == "g2"
    assert serve(2, [1, 5]).state.square_of("thief1") == "a2"
    assert not serve(3, [1, 5]).over


def test_no_probability_is_typed_into_a_text():
    typed = re.compile(r"\d ?%|\d/\d|\d (out of|of|ud af|af) (6|36|100)\b")
    for lang in words.LANGUAGES:
        stems = [register.entry(page).stem for page in chances.LESSONS.values()]
        names = ["chance*.toml", "chance/*", "sheet.toml", "lessons/chance-*", "lessons/08-dice.toml"]
        names += [f"notebooks/{stem}.md" for stem in stems]
        files = [file for name in names for file in (words.FOLDER / lang).glob(name)]
        assert len(files) > 8
        assert [file.name for file in files if typed.search(file.read_text("utf-8"))] == []


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_there_are_few_words_before_the_pupil_does_something(lang):
    for name in STEPS:
        said = " ".join(lessons.text(name, key, lang) for key in ("title", "story", "ask"))
        assert len(said.split()) <= 45, said


def test_the_first_answer_is_kept_and_the_step_is_as_it_was_left():
    progress.switch_to("Anna")
    screen = chance.step("bank-town", "en")
    click(screen, "a1")  # no square that is offered
    assert saved() == {}
    click(screen, "g2")
    again = chance.step("bank-town", "en")
    assert "From g2, the chance is 2 of 6" in texts(again) and not finished(again)
    click(again, "h3")
    click(again, "d3")
    assert saved() == {"bank-town": ("g2", "better_square", True)} and finished(again)
    assert "Your first answer: g2" in texts(chance.step("bank-town", "en"))
    progress.switch_to("Bo")
    assert not finished(chance.step("bank-town", "en"))


def test_checking_nothing_does_not_use_up_the_first_answer():
    screen = chance.step("bank-count", "en")
    screen.check.click()
    assert "at least one" in texts(screen) and saved() == {}


def test_an_experiment_comes_back_with_its_guess_and_its_very_rolls():
    progress.switch_to("Anna")
    screen = chance.step("jail-try6", "en")
    screen.hand.click()
    assert screen.under_way == screen.results == []
    press(screen, "100")
    screen.options["0%"].click()  # a double tap
    assert saved() == {"jail-try6": ("100%", "", False)}
    screen = chance.step("jail-try6", "en")
    assert "Your guess: 100 of 100" in texts(screen) and "Chance" not in texts(screen)
    carry_out(screen, "0%")
    assert saved() == {"jail-try6": ("100%", "added", True)} and "Chance: 67" in texts(screen)
    again = chance.step("jail-try6", "en")
    assert again.results == screen.results and finished(again)
    press(again, "Try it all again")
    assert again.results == [] and again.guess == "100%"


def test_the_computer_goes_on_with_the_thief_who_is_halfway():
    whole, halfway = (chance.step("jail-try6", "en", seed=2) for _ in range(2))
    for screen in whole, halfway:
        screen.options["50%"].click()
    while len(halfway.results) < 5 or not halfway.under_way:
        halfway.hand.click()
    halfway.crowd.click()
    whole.grow(1000)
    assert halfway.results == whole.results


@pytest.mark.parametrize(
    ("first", "end"), [("<b>", "x"), ("20%", "20% 1 0"), ("20%", "? 1 9999"), ("", "")]
)
def test_what_an_edited_file_holds_does_no_harm(first, end):
    for name in "bank-try", "bank-count":
        progress.note_scene(chances.first(name), False, first)
        progress.note_scene(name, True, end)
        screen = chance.step(name, "en")
        assert "<b>" not in texts(screen) and len(getattr(screen, "results", ())) <= 1000


def test_two_answers_where_one_is_asked_for_count_as_none():
    progress.note_scene(chances.first("safe-two"), False, "same twice")
    screen = chance.step("safe-two", "en")
    carry_out(screen, "same")
    assert finished(screen) and screen.guess == "same"


def test_the_chart_grows_in_lots_and_a_tap_meanwhile_does_nothing(monkeypatch):
    due = []
    monkeypatch.setattr(trying.Trying, "later", lambda _, __, action: due.append(action) or True)
    screen, charts = chance.step("bank-try", "en"), set()
    carry_out(screen, "20%")
    while due:
        charts.add(screen.chart.value)
        screen.hand.click()
        screen.crowd.click()
        assert len(due) == 1 and not finished(screen)
        due.pop()()
    assert len(charts) == trying.SPURTS - 1 and len(screen.results) == 1000 and finished(screen)


def test_the_judge_must_play_until_the_bands_part():
    screen = chance.step("fair-judge", "en", seed=1)
    assert "The thief" not in [button.description for button in buttons(screen)]
    press(screen, "Play 10 games")
    press(screen, "The thief")
    assert "cannot know that yet" in texts(screen) and not finished(screen)
    while not fair.apart(fair.rate(screen.results), fair.rate(screen.results, "thief1")):
        press(screen, "Play 10 games")
        assert not finished(screen)
    press(screen, "The police")
    assert not finished(screen)
    press(screen, "The thief")
    assert finished(screen) and saved() == {"fair-judge": ("thief", "too_few", True)}
    assert finished(again := chance.step("fair-judge", "en")) and again.results == screen.results


def test_the_police_win_about_half_as_the_text_says_and_a_round_more_helps_them():
    screen = chance.step("fair-change", "en", seed=3)
    carry_out(screen, "police")
    old, new = screen.experiment.rates(screen.results)
    assert 0.44 < old.share < 0.56 and new.low > old.high + 0.08 and saved()["fair-change"].right


def test_the_released_dice_screen_takes_any_number_of_tries():
    screen = Dice("en", 1)
    press(screen, "4")
    assert "100 thieves get 4 tries each" in texts(screen)
    carry_out(screen.place.children[0], "50%")
    assert "the chance is about 52 of 100" in texts(screen) and saved()["jail-try4"].right


def test_an_unknown_step_is_named():
    with pytest.raises(SettingError, match="bank-tri"):
        chance.step("bank-tri")
