import csv
import json
import multiprocessing
import os
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import fangtyven as ft
from fangtyven.model.errors import UserError
from fangtyven.simulation import Rate, SimulationError, playing, workers
from fangtyven.storage import spreadsheet

SHORT = {"board": "village", "round_limit": 12, "leftover_percent": 50, "police": "easy"}

# It draws on the random module and remembers between calls, which are the two ways to lose a seed.
RESTLESS = """
from random import choice
visits = {}
def seen(move):
    return visits.get(move.square, 0)
def bot(view, moves):
    move = min([choice(moves), view.towards(view.nearest_bank())], key=seen)
    visits[move.square] = seen(move) + 1
    return move
"""
NO_BANKS = ft.Board.parse('name = "<b>$Ø$"\nmap = """\n#P##\nH...\n....\n"""')


@pytest.fixture(scope="module")
def results():
    return ft.simulate(games=20, **SHORT | {"round_limit": 30})


def test_every_row_tells_of_the_game_that_is_rebuilt(results):
    for row in results.rows:
        game = results.game(row["game"])
        events = [event for step in game.history for event in step.events]
        assert (game.over, game.winners(), game.scores()) == (True, row["winners"], row["scores"])
        assert row["rounds"] == game.state.round <= 30
        assert row["arrests"] == [e.square for e in events if e.rule in ("6.2", "6.3", "6.4", "9.3")]
        assert len(row["lines"]) == sum(step.move.kind == "ride" for step in game.history)
        assert row["banks"] == [e.square for e in events if e.rule == "5.1"]
        assert row["exits"] == [e.square for e in events if e.rule == "9.2"]
    assert all(results.count(what) for what in ("arrests", "banks", "exits", "lines"))
    assert results.win_rate() == (sum("police" in row["winners"] for row in results.rows), 20)
    assert json.loads(json.dumps(results.rows)) == results.rows


def test_a_rebuilt_game_can_be_saved(results, tmp_path):
    results.game(3).save(tmp_path / "game.json")
    assert ft.Game.load(tmp_path / "game.json").scores() == results.rows[2]["scores"]


def test_the_seed_decides_and_more_games_begin_alike():
    three, five, other = (
        ft.simulate(games, seed=seed, thief=RESTLESS, **SHORT).rows
        for games, seed in [(3, 1), (5, 1), (3, 2)]
    )
    assert three == five[:3] != other
    assert not any(row["faults"] for row in five)


def test_threads_give_the_same_rows():
    with ThreadPoolExecutor(3) as threads:
        rows = ft.simulate(6, thief=RESTLESS, executor=threads, **SHORT).rows
    assert rows == ft.simulate(6, thief=RESTLESS, **SHORT).rows


def test_a_game_that_cannot_end_is_unfinished_and_nobodys_win():
    results = ft.simulate(1, NO_BANKS, thieves=1, police="random", thief="random")
    (row,) = results.rows
    assert (row["finished"], row["winners"], row["rounds"]) == (False, [], 1000)
    assert (results.win_rate().hits, results.win_rate("thieves").hits) == (0, 0)
    assert not results.game(1).over
    assert "Unfinished" in results.html("en")
    assert "<b>$" not in results.html("en")


def test_a_round_limit_lifts_the_safety_limit(monkeypatch):
    monkeypatch.setattr(playing, "GIVE_UP", 5)
    results = ft.simulate(1, NO_BANKS, thieves=1, police="random", thief="random", round_limit=9)
    assert (results.rows[0]["rounds"], results.game(1).over) == (9, True)


def test_faults_are_counted_and_shown_and_the_games_go_on():
    def bot(view, moves):
        print("<hello>")
        return moves[1000]

    results = ft.simulate(3, thief=bot, lang="en", **SHORT)
    (mishap,) = results.faults["thief"]
    assert (mishap.times, mishap.game) == (sum(row["faults"] for row in results.rows), 1)
    assert all(row["finished"] for row in results.rows)
    assert "return moves[1000]" in repr(results)
    assert "return moves[1000]" in results._repr_html_()
    assert "&lt;hello&gt;" in results._repr_html_()


def test_a_looping_bot_is_stopped_once_a_game():
    results = ft.simulate(1, thieves=2, thief="def bot(view, moves):\n while True: pass", **SHORT)
    assert (results.rows[0]["faults"], results.rows[0]["finished"]) == (1, True)


def test_a_bot_that_starts_a_simulation_is_told_so():
    source = RESTLESS + "import fangtyven as ft\nft.simulate(thief=bot)"
    assert "cannot start" in ft.simulate(1, thief=source, **SHORT).faults["thief"][0].fault.text("en")


@pytest.mark.parametrize(
    "wrong",
    [
        *({"games": games} for games in (0, 10**9, 1.5, "10")),
        {"thieves": 6},
        {"police": "hrad"},
        {"thief": None},
        {"board": "nowhere"},
        {"seed": "a"},
        {"workers": 0},
        {"executor": 4},
        {"lang": "de"},
    ],
)
def test_bad_settings_are_refused_in_both_languages(wrong):
    with pytest.raises(UserError) as error:
        ft.simulate(**wrong)
    assert error.value.text("da") != error.value.text("en")


@pytest.mark.parametrize("rate", [Rate(81, 263), Rate(0, 20), Rate(1, 29), Rate(5, 5)])
def test_an_interval_ends_where_the_result_is_1_96_standard_errors_away(rate):
    assert 0 <= rate.low <= rate.share <= rate.high <= 1
    for chance in rate.low, rate.high:
        error = (chance * (1 - chance) / rate.games) ** 0.5
        assert abs(rate.share - chance) == pytest.approx(1.96 * error, abs=1e-4)
    assert rate.low < rate.high


def test_a_comparison_tells_a_real_difference_from_none(results):
    weak = ft.simulate(20, thief="random", **SHORT | {"leftover_percent": 0})
    idle = ft.simulate(20, **SHORT | {"police": "random", "leftover_percent": 100})
    assert "less often in B" in weak.compare(idle).html("en")
    assert "more often in B" in idle.compare(weak).verdicts("en")[0]
    assert "kan være tilfældigt" in repr(results.compare(results))
    with pytest.raises(SimulationError):
        results.compare("easy")


def test_csv_is_for_a_danish_spreadsheet(results, tmp_path):
    saved = results.to_csv(tmp_path / "spil.csv")
    data = saved.path.read_bytes()
    assert data.startswith("\ufeffSpil;Seed;Færdigt;Runder".encode())
    lines = list(csv.DictReader(data.decode("utf-8-sig").split("\r\n"), delimiter=";"))
    assert sum(int(line["Politiet vandt"]) for line in lines) == results.win_rate().hits
    assert [int(line["Tyv 2 (kr)"]) for line in lines] == [r["scores"]["thief2"] for r in results.rows]
    assert 'download="spil.csv"' in saved._repr_html_()


def test_no_notebook_is_written_over(results, tmp_path):
    for write in results.to_csv, results.save:
        with pytest.raises(SimulationError):
            write(tmp_path / "lab.ipynb")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("text", ["=1+1", " +1", "-A1", "@SUM(A1)", "\t=1", "a,=1", 'a;"=1', "a\n=1"])
@pytest.mark.parametrize("written_danish", [True, False])
@pytest.mark.parametrize("separator", ";,")
def test_text_is_no_formula_whichever_separator_is_expected(text, written_danish, separator):
    written = spreadsheet.text([["x", text]], written_danish)[1:]
    cells = [cell for line in csv.reader(written.splitlines(), delimiter=separator) for cell in line]
    assert not any(cell.lstrip(' \t"').startswith(tuple("=+-@")) for cell in cells)


def test_the_stop_button_names_who_was_playing():
    with pytest.raises(KeyboardInterrupt, match=r"0 af 2 spil.*easy.*Åse"):
        ft.tournament({"Bo": "easy", "Åse": "raise KeyboardInterrupt"}, games=1)


def test_the_browser_plays_on_one_core(monkeypatch):
    rows = ft.simulate(2, **SHORT).rows
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.setitem(sys.modules, "fangtyven.simulation.processes", None)
    monkeypatch.setattr(workers, "shared_out", None)
    assert ft.simulate(2, workers=4, progress=False, **SHORT).rows == rows


def script(folder, text, **env):
    (folder / "script.py").write_text(f"import fangtyven as ft, json, os\n{text}", encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "script.py"],
        cwd=folder,
        env=os.environ | env,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(("count", "hash_seed"), [(1, "1"), (2, "2"), (3, "random")])
def test_an_unguarded_script_gives_the_same_rows_with_any_workers(tmp_path, count, hash_seed):
    settings = SHORT | {"police": "hard", "games": 6}
    call = f"print(json.dumps(ft.simulate(thief=bot, workers={count}, **{settings}).rows))"
    printed = script(tmp_path, RESTLESS + call, PYTHONHASHSEED=hash_seed)
    assert json.loads(printed) == ft.simulate(thief=RESTLESS, **settings).rows


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_a_pool_of_ones_own_gives_the_same_rows_however_it_starts(method):
    bots = {"Restless": RESTLESS, "Last": lambda view, moves: moves[-1], "Easy": "easy"}
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as pool:
        assert ft.tournament(bots, 1, executor=pool).rows == ft.tournament(bots, 1, workers=1).rows


@pytest.mark.slow
def test_long_work_moves_to_other_processes_by_itself(monkeypatch):
    rows, pools, new_pool = ft.simulate(6, workers=1, **SHORT).rows, [], workers.new_pool
    for name, value in {"TRIAL": -1, "WORTH_IT": -1, "cores": lambda: 2}.items():
        monkeypatch.setattr(workers, name, value)
    monkeypatch.setattr(workers, "new_pool", lambda *how: pools.append(new_pool(*how)) or pools[0])
    assert ft.simulate(6, **SHORT).rows == rows
    assert pools[0] is not None


@pytest.mark.slow
def test_a_process_that_dies_gives_a_plain_error():
    with pytest.raises(SimulationError, match="gik ned"):
        ft.simulate(4, thief="import os\nos._exit(1)", workers=2, **SHORT)


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_rows():
    distributed = pytest.importorskip("distributed")
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    # With no dashboard, Dask still serves its health checks, by default on every interface.
    quiet = {"scheduler_kwargs": {"dashboard": False, "dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=1, threads_per_worker=2, **loopback, **quiet) as cluster,
        distributed.Client(cluster) as client,
    ):
        rows = ft.simulate(8, thief=RESTLESS, executor=client.get_executor(), **SHORT).rows
        assert ft.simulate(2, thief=RESTLESS, executor=client, **SHORT).rows == rows[:2]
    assert rows == ft.simulate(8, thief=RESTLESS, **SHORT).rows
