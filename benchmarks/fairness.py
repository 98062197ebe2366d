"""Are the games fair? python benchmarks/fairness.py [search | recommended | towns]

`search` proposes the recommended settings, with the search of "Tune my town". `recommended` measures
them with other dice, and `towns` measures our towns as they are. Each writes its part of
fangtyven/storage/fairness.json. With no word, it prints the tables of docs/figures.md.
"""

import argparse
import json
from itertools import product
from typing import Any

import fangtyven as ft
from fangtyven.model.house_rules import PUBLISHED
from fangtyven.simulation import Rate, tuning
from fangtyven.storage import fairness
from fangtyven.storage.fairness import Entry

SEED = 2026  # the search uses 0 and 1
GAMES, GAMES_IN_TOWNS = 1000, 100
FULL_LADDER = [*dict.fromkeys(rung._replace(rules=PUBLISHED) for rung in tuning.LADDER)]
FIGURES = "police win | each thief wins | a thief reaches an exit | median rounds"


def measure(setting: dict[str, Any], level: str, games: int, workers: int | None) -> Entry:
    results = ft.simulate(
        games, police=level, thief=level, seed=SEED, workers=workers, progress=False, **setting
    )
    return {
        "fingerprint": fairness.fingerprint(setting["board"]),
        "games": games,
        "wins": {player: results.win_rate(player).hits for player in results.players},
        "unfinished": results.unfinished.hits,
        "median_rounds": results.median_rounds,
        "games_with_exit": tuning.escapes(results).hits,
    }


def search(town: str, short: bool, thieves: int, games: int) -> Entry:
    ladder = tuning.LADDER if short else FULL_LADDER
    found = tuning.finished(tuning.Tuning(ft.Board.load(town), thieves, games, ladder).search())
    print(
        town, short, thieves, found.win_rate().text("en"), tuning.escapes(found).text("en"), flush=True
    )
    board, _, _, rules = found.settings
    return {
        "loot": dict(board.loot),
        "round_limit": rules.round_limit,
        "leftover_percent": rules.leftover_percent,
    }


def save(which: str, new: Entry) -> None:
    """Put the entry among those in the file now, so that a run can be split up or cut short."""
    fairness.measured.cache_clear()
    parts = {name: fairness.measured(name) for name in ("recommended", "settings")}
    keys = ("town", "short", "thieves") if which == "settings" else ("short", "thieves")
    entries = {tuple(entry[key] for key in keys): entry for entry in (*parts[which], new)}
    parts[which] = [entries[key] for key in sorted(entries)]
    lists = (
        f'"{name}": [\n' + ",\n".join(map(json.dumps, part)) + "\n]" for name, part in parts.items()
    )
    fairness.FIGURES.write_text("{" + ",\n".join(lists) + "}\n", encoding="utf-8", newline="\n")
    fairness.measured.cache_clear()


def figures(entry: Entry) -> str:
    games, (police, *thieves) = entry["games"], entry["wins"].values()
    seats = ", ".join(f"{wins / games:.0%}" for wins in thieves)
    exits = f"{entry['games_with_exit'] / games:.0%}"
    return f"{Rate(police, games).text('en')} | {seats} | {exits} | {entry['median_rounds']:g}"


def tables() -> list[str]:
    def table(heading: str, rows: list[str]) -> str:
        return "\n".join(
            f"| {row} |" for row in [heading, " | ".join("---" for _ in heading.split("|")), *rows]
        )

    def group(entry: Entry) -> str:
        return f"{'short' if entry['short'] else 'full'} | {entry['thieves']}"

    def setting(entry: Entry) -> str:
        rules = (
            entry["round_limit"] and f", {entry['round_limit']} rounds, {entry['leftover_percent']}%"
        )
        return f"{entry['town']}, sums up to {max(entry['loot'].values())}{rules or ''}"

    fair, rate = fairness.measured("recommended"), fairness.police_win_rate
    return [
        table(
            f"game | thieves | setting | {FIGURES}",
            [f"{group(e)} | {setting(e)} | {figures(e)}" for e in fair],
        ),
        table(f"game | thieves | {FIGURES}", [f"{group(e)} | {figures(e['easy'])}" for e in fair]),
        table(
            "town | game | 1 thief | 2 | 3 | 4 | 5",
            [
                " | ".join(
                    [town, length, *(f"{rate(town, length == 'short', n):.0%}" for n in range(1, 6))]
                )
                for town, length in product(("village", "city"), fairness.LENGTHS)
            ],
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", nargs="?", choices=("search", "recommended", "towns"))
    parser.add_argument("--town", default="harbour", help="where to search, or what `towns` measures")
    parser.add_argument("--game", nargs="+", choices=fairness.LENGTHS, default=fairness.LENGTHS)
    parser.add_argument("--thieves", nargs="+", type=int, choices=range(1, 6), default=range(1, 6))
    parser.add_argument("--games", type=int, help="for each rung or setting")
    parser.add_argument("--workers", type=int, help="processes; all cores if left out")
    options = parser.parse_args()
    if not options.job:
        print(*tables(), sep="\n\n")
    for thieves, length in product(options.thieves, options.game if options.job else ()):
        short, board = length == "short", ft.Board.load(options.town)
        entry = {"town": options.town, "short": short, "thieves": thieves}
        if options.job == "search":
            save("recommended", entry | search(options.town, short, thieves, options.games or 100))
        elif options.job == "towns":
            setting = {"board": board, "thieves": thieves, "rules": board.short_game if short else None}
            save(
                "settings",
                entry | measure(setting, "hard", options.games or GAMES_IN_TOWNS, options.workers),
            )
        else:
            setting, entry = ft.recommended(thieves, length), fairness.recommendation(thieves, length)
            hard, easy = (
                measure(setting, level, options.games or GAMES, options.workers)
                for level in ("hard", "easy")
            )
            save("recommended", entry | hard | {"easy": easy})


if __name__ == "__main__":
    main()
