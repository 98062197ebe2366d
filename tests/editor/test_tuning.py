import asyncio
from pathlib import Path

import pytest
from bots.small_towns import town
from pressing import press, texts

import fangtyven as ft
from fangtyven import editor as towns
from fangtyven.match import lineup
from fangtyven.simulation import playing, tuning
from fangtyven.text import words

SAMPLE = Path(__file__).parents[1] / "data" / "formats" / "town-2.toml"
RING = "#H#B#A#T# #.......# #.#####.# #.......# ####P####"


def tuned(board, thieves=2, games=6):
    search = tuning.Tuning(board, thieves, games)
    assert sum(1 for _ in search.steps) <= search.most_games
    return search


@pytest.fixture
def police_win(monkeypatch):
    """In place of real games: the police win as often as a function of the settings says."""

    settings = playing.Settings(town(RING, d5=7000), 1, 1, ft.HouseRules(round_limit=1))
    real = playing.play(settings, ["random"], playing.Fixture(1, 0, 0))

    def use(share, exits=1.0):
        def play(settings, _players, fixture):
            luck = fixture.seed % 1000 / 1000
            winner = "police" if luck < share(settings) else "thief1"
            scores = dict.fromkeys(settings.game(1).state.players, 0) | {winner: 1000}
            row = {"winners": [winner], "scores": scores, "exits": ["h5"] * (luck < exits)}
            return real._replace(row=row | {"banks": ["d5"], "arrests": ["c4"]})

        monkeypatch.setattr(tuning, "play", play)

    return use


@pytest.mark.parametrize("fair", range(len(tuning.LADDER)))
def test_the_search_finds_the_one_fair_rung(police_win, fair):
    board = town(RING.replace("T", "O"), d5=7000, h5=1000)
    rungs = {(rung.town(board), rung.rules): number for number, rung in enumerate(tuning.LADDER)}
    police_win(lambda settings: 0.375 + 0.4 * (fair - rungs.get((settings.board, settings.rules), -9)))
    search = tuned(board, games=60)
    assert rungs[search.after.settings.board, search.after.rules] == fair
    assert search.cause is None


def test_a_fair_town_is_left_as_it_is(police_win):
    police_win(lambda _: 0.375)
    search = tuned(town(RING, d5=7000), games=60)
    assert tuning.is_fair(search.before) and search.after is search.cause is None


@pytest.mark.parametrize(
    ("share", "exits", "rows", "cause"),
    [
        (1, 1, RING, ("one_bank", "d5", 0)),
        (0, 1, RING, ("no_telegraph", "", 0)),
        (0, 0, RING, ("easy_bank", "d5", 9)),
        (0.375, 0, RING, ("long_way_out", "f5", 8)),
        (0.375, 0, "#H#BAT### #.......# #.#####.# #.......# ####P####", ("police_near", "e5", 10)),
        (0.375, 0, RING.replace("T", "#"), ("no_way_out", "", 0)),
    ],
)
def test_the_cause_in_the_map_is_named(police_win, share, exits, rows, cause):
    police_win(lambda _: share, exits)
    search = tuned(town(rows, d5=7000), games=60)
    assert (search.after, search.cause) == (None, cause)
    assert cause[0] in words.catalog("tuning")


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (town("H.P"), "no_bank"),
        (town("H.#.P ..#.B", e1=1000), "no_bank"),
        (town("H.#.P B.#.#", a1=1000), "no_police"),
    ],
)
def test_a_broken_town_is_told_without_a_game(board, cause):
    search = tuning.Tuning(board, 2)
    assert (list(search.steps), search.cause.kind) == ([], cause)


def test_real_games_lean_to_the_thieves_further_up_the_ladder():
    search = tuning.Tuning(ft.Board.load("village"), 2)
    low, high = (tuning.finished(search.try_rung(number, 10, seed=1)) for number in (0, -1))
    assert low.win_rate().share > 0.6 > 0.3 > high.win_rate().share


@pytest.fixture
def editor(police_win):
    police_win(lambda settings: 0.375 if settings.rules.round_limit == 20 else 1)
    editor = towns.draw("en")
    editor.change(town(RING, d5=7000).text)
    press(editor, "Tune my town")
    yield editor
    assert editor.failure is editor.visited.failure is None
    editor.close()


def test_nothing_changes_until_the_proposal_is_accepted_and_then_it_is_played(editor):
    before = editor.text
    press(editor, "Find a fair game")
    assert "This makes your town fair" in texts(editor) and "The police win 100 games" in texts(editor)
    assert editor.text == before
    proposal = editor.visited.search.after.settings
    press(editor, "Yes, change my town")
    game = lineup.new_game(ft.Board.load(editor.sheet.stem), 2)
    assert (game.board.loot, game.rules) == (proposal.board.loot, proposal.rules)
    press(editor, "Change it back")
    assert editor.text == before


@pytest.mark.parametrize("button", ["Stop", "← Back to drawing"])
def test_the_search_can_be_stopped(editor, monkeypatch, button):
    monkeypatch.setattr("fangtyven.editor.tuner.AT_A_TIME", -1)

    async def stop_it():
        press(editor, "Find a fair game")
        press(editor, button)
        await asyncio.sleep(0.1)

    asyncio.run(stop_it())
    assert editor.visited.bar.value == 1


def test_a_town_with_its_own_short_game_opens_and_keeps_it_while_drawn_on():
    board = ft.Board.load(SAMPLE)
    assert board.short_game == ft.HouseRules(round_limit=20, leftover_percent=10)
    assert board.text == SAMPLE.read_text(encoding="utf-8")
    drawn = towns.draft.Draft.read(board.text).painted(["a1"], ".")
    assert ft.Board.parse(drawn.text).short_game == board.short_game


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("round_limit = 0", "round_limit must be a whole number from 1 to 100"),
        ("leftover_percent = 0.5", "leftover_percent must be a whole number"),
        ("round_limit = true", "round_limit must be"),
        ("roundlimit = 9", "round_limit"),
    ],
)
def test_a_wrong_short_game_is_named(lines, message):
    with pytest.raises(ft.BoardError) as caught:
        ft.Board.parse(f"{town(RING, d5=7000).text}[short_game]\n{lines}")
    assert message in caught.value.text("en")
