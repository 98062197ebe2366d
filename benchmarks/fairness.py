"""Are the towns fair? Hard bots in every seat: python benchmarks/fairness.py

It writes the figures to fangtyven/bots/fairness.json, for the set-up screen, and prints the tables
of docs/figures.md. Run it after any change to a town or to the hard bot.
"""

import argparse
import json
from itertools import product
from typing import Any

import fangtyven as ft
from fangtyven.bots import fairness
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.simulation import Rate
from fangtyven.storage.boardfile import TOWNS

SEED = 2026  # the towns were tuned on other seeds
TUNED = {("city", False, 3), ("village", True, 3)}  # town, short game, thieves
GAMES_TUNED, GAMES_SHORT, GAMES_FULL = 1000, 200, 100

Entry = dict[str, Any]


def measure(town: str, short: bool, thieves: int, workers: int | None) -> Entry:
    games = GAMES_TUNED if (town, short, thieves) in TUNED else GAMES_SHORT if short else GAMES_FULL
    rules = SHORT_GAME if short else None
    results = ft.simulate(
        games, town, thieves, "hard", "hard", SEED, workers=workers, progress=False, rules=rules
    )
    return {
        "town": town,
        "short": short,
        "thieves": thieves,
        "fingerprint": fairness.fingerprint(ft.Board.load(town)),
        "games": games,
        "wins": {player: results.win_rate(player).hits for player in results.players},
        "shared": results.shared.hits,
        "unfinished": results.unfinished.hits,
        "median_rounds": results.median_rounds,
        "games_with_exit": sum(bool(row["exits"]) for row in results.rows),
        "used": {
            what: dict(sorted(results.count(what).items())) for what in ("banks", "exits", "lines")
        },
    }


def setting(entry: Entry) -> tuple[str, bool, int]:
    return entry["town"], entry["short"], entry["thieves"]


def save(new: Entry) -> None:
    """Put the entry among those in the file now, so that a run can be split up or cut short."""
    fairness.measured.cache_clear()
    entries = {setting(entry): entry for entry in (*fairness.measured(), new)}
    lines = ",\n".join(json.dumps(entries[key]) for key in sorted(entries))
    text = f'{{"version": 1, "settings": [\n{lines}\n]}}\n'
    fairness.FIGURES.write_text(text, encoding="utf-8", newline="\n")
    fairness.measured.cache_clear()


def table(entries: list[Entry]) -> str:
    lines = [
        "| town | game | thieves | games | police win | each thief wins | median rounds | finished "
        "| a thief reaches an exit |",
        "|---|---|---|---|---|---|---|---|---|",
    ]
    for entry in sorted(entries, key=setting):
        games, (police, *thieves) = entry["games"], entry["wins"].values()
        cells = [
            entry["town"],
            "short" if entry["short"] else "full",
            entry["thieves"],
            games,
            Rate(police, games).text("en"),
            ", ".join(f"{wins / games:.0%}" for wins in thieves),
            f"{entry['median_rounds']:g}",
            f"{1 - entry['unfinished'] / games:.1%}",
            f"{entry['games_with_exit'] / games:.0%}",
        ]
        lines.append("| " + " | ".join(map(str, cells)) + " |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--town", nargs="+", choices=TOWNS, default=TOWNS)
    parser.add_argument("--game", nargs="+", choices=("short", "full"), default=("short", "full"))
    parser.add_argument("--thieves", nargs="*", type=int, choices=range(1, 6), default=range(1, 6))
    parser.add_argument("--workers", type=int, help="processes; all cores if left out")
    options = parser.parse_args()
    for thieves, town, game in product(options.thieves, options.town, options.game):
        save(measure(town, game == "short", thieves, options.workers))
    entries = {setting(entry): entry for entry in fairness.measured()}
    print(table(list(entries.values())))
    for town, short, thieves in sorted(TUNED & entries.keys()):
        print(f"\nUses in {town}: {entries[town, short, thieves]['used']}")


if __name__ == "__main__":
    main()
