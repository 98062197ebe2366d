from itertools import product

import pytest

from fangtyven.scenes.jailbreak import chance, serve
from fangtyven.scenes.screens import dice
from fangtyven.scenes.screens.dice import Dice
from fangtyven.storage import progress
from fangtyven.tutor import link


@pytest.fixture(params=["da", "en"])
def screen(request):
    panel = Dice(request.param, seed=1)
    yield panel
    assert panel.failure is None
    panel.close()


def hidden(widget):
    return "ft-hidden" in widget._dom_classes


def guess(screen, sentence, value=50):
    screen.sentences[sentence].click()
    screen.slider.value = value
    screen.guess.click()


@pytest.mark.parametrize("sentence", [1, 2, 3, 4])
def test_the_chance_is_the_share_of_all_rolls_that_the_rules_let_out(sentence):
    stays = [serve(sentence, rolls) for rolls in product(range(1, 7), repeat=sentence)]
    assert all(stay.over for stay in stays)
    assert sum(stay.broke_out for stay in stays) / len(stays) == pytest.approx(chance(sentence))


def test_a_fugitive_runs_six_squares_and_a_served_thief_stays_in_the_station():
    assert serve(3, [1, 6]).state.square_of("thief1") == "g2"
    assert serve(2, [1, 5]).state.square_of("thief1") == "a2"
    assert not serve(3, [1, 5]).over


def test_each_sentence_needs_a_guess_before_any_roll(screen):
    assert hidden(screen.rolling) and not hidden(screen.guessing)
    guess(screen, 1, 23)
    assert hidden(screen.guessing) and not hidden(screen.rolling)
    assert "23" in screen.table.value
    screen.sentences[2].click()
    assert hidden(screen.rolling)


def test_a_thief_counts_only_when_the_stay_is_over(screen):
    guess(screen, 6)
    finished = []
    for _ in range(60):
        screen.roll.click()
        if screen.stay.over:
            finished.append(6 in screen.stay.rolls)
    assert screen.experiment.outcomes == finished
    assert set(finished) == {True, False}


def test_a_crowd_begins_with_the_thief_who_is_halfway(screen, monkeypatch):
    guess(screen, 2)
    rolls = iter([1, 1, *[6] * 9])
    monkeypatch.setattr(screen.random, "choice", lambda _: next(rolls))
    screen.roll.click()
    screen.crowds[10].click()
    assert screen.experiment.outcomes == [False] + [True] * 9


def test_the_chance_is_hidden_until_enough_have_tried(screen):
    guess(screen, 6)
    screen.crowds[10].click()
    assert screen.reveal.disabled
    for _ in range(3):
        screen.crowds[1000].click()
    assert screen.experiment.frequency == pytest.approx(0.665, abs=0.04)
    assert screen.table.value.count("?") == 6
    screen.reveal.click()
    assert {"da": "66,5", "en": "66.5"}[screen.lang] in screen.news.value
    assert screen.table.value.count("?") == 5


def test_the_limit_holds_and_starting_again_clears_only_this_sentence(screen, monkeypatch):
    monkeypatch.setattr(dice, "MOST", 150)
    guess(screen, 1)
    screen.crowds[10].click()
    guess(screen, 3, 40)
    screen.crowds[1000].click()
    assert len(screen.experiment.outcomes) == 150 and screen.roll.disabled
    screen.again.click()
    assert (screen.experiment.outcomes, screen.experiment.guess) == ([], 40)
    assert len(screen.experiments[1].outcomes) == 10 and not screen.roll.disabled


def test_in_pupil_mode_a_pupils_steps_share_one_table(monkeypatch):
    guess(Dice(), 1, 23)
    assert "23" not in Dice().table.value
    monkeypatch.setattr(link, "ADDRESS", "http://localhost:8888/")
    guess(Dice(), 1, 23)
    later = Dice(turns=6)
    assert "23" in later.table.value and later.experiment.sentence == 6
    progress.switch_to("Bo")
    assert "23" not in Dice().table.value
