"""What a simulation and a tournament share: rows, faults, replays and files."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fangtyven.engine.game import Game
from fangtyven.model.errors import whole_number
from fangtyven.model.house_rules import HouseRules
from fangtyven.simulation import pages
from fangtyven.simulation.playing import Mishap, Played, Row, Settings, SimulationError, rebuild
from fangtyven.storage import spreadsheet
from fangtyven.storage.files import AnyPath, write_text
from fangtyven.text import words
from fangtyven.text.pages import macros

LARGEST_LINK = 2_000_000  # bytes; a download link is stored in the notebook
LISTS = ("arrests", "banks", "exits", "lines")


class SavedFile:
    """A path. In a notebook it shows as a download link, since the browser hides its own files."""

    def __init__(self, path: AnyPath, lang: str | None) -> None:
        self.path, self.lang = Path(path), lang

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return words.say("simulation.saved", self.lang, file=self.path)

    def _repr_html_(self) -> str | None:
        if not self.path.is_file() or self.path.stat().st_size > LARGEST_LINK:
            return None
        label = words.say("simulation.download", self.lang)
        link = macros("text/links", self.lang).download(label, self.path.name, self.path.read_bytes())
        return pages.render("saved", self.lang, path=self.path, link=link)


class Shown(ABC):
    """Shows itself in a notebook, and can be saved as a page."""

    lang: str | None

    @abstractmethod
    def _page(self, lang: str | None, whole: bool) -> str: ...

    def _repr_html_(self) -> str:
        return self._page(self.lang, whole=False)

    def html(self, lang: str | None = None) -> str:
        """A whole web page, which needs no other file and no network."""
        return self._page(lang or self.lang, whole=True)

    def save(self, path: AnyPath, lang: str | None = None) -> SavedFile:
        """Write `html()` to a file."""
        if Path(path).suffix.lower() not in (".html", ".htm"):
            raise SimulationError("simulation.ending", file=path, ending=".html")
        write_text(path, self.html(lang), SimulationError)
        return SavedFile(path, lang or self.lang)


class Series(Shown):
    def __init__(self, settings: Settings, lang: str | None) -> None:
        self.settings = settings
        self.lang = None if lang is None else words.language(lang)
        self.rows: list[Row] = []
        self._choices: list[str] = []
        self._mishaps: dict[str, dict[tuple[str, int], Mishap]] = {}

    def _add(self, played: Played, names: dict[str, str], **columns: str) -> None:
        """`names` says whom each side's faults belong to."""
        number = len(self.rows) + 1
        self.rows.append({"game": number, **columns, **played.row})
        self._choices.append(played.choices)
        for (side, kind, line), mishap in played.mishaps.items():
            known = self._mishaps.setdefault(names[side], {})
            first = known.get((kind, line), Mishap(mishap.fault, 0, number))
            known[kind, line] = first._replace(times=first.times + mishap.times)

    @property
    def rules(self) -> HouseRules:
        return self.settings.rules

    @property
    def faults(self) -> dict[str, list[Mishap]]:
        """For each bot that had any: each `.fault`, how many `.times`, and its first `.game`."""
        return {
            name: sorted(known.values(), key=lambda mishap: -mishap.times)
            for name, known in self._mishaps.items()
        }

    def game(self, number: int) -> Game:
        """A game as it was played. They are numbered from 1, as in the rows' "game"."""
        whole_number("game", number, 1, len(self.rows))
        return rebuild(self.settings, self.rows[number - 1]["seed"], self._choices[number - 1])

    def replay(self, number: int) -> Any:
        """Step through a game on the board."""
        return self._replay(self.game(number))

    def _replay(self, game: Game) -> Any:
        from fangtyven.scenes import replay

        return replay(game, lang=self.lang)

    def to_csv(self, path: AnyPath, lang: str | None = None, danish: bool = True) -> SavedFile:
        """A line a game, for a Danish spreadsheet. `danish=False` gives commas between the cells."""
        if Path(path).suffix.lower() not in ("", ".csv", ".txt"):
            raise SimulationError("simulation.ending", file=path, ending=".csv")
        spreadsheet.write(path, self._cells(lang or self.lang), danish)
        return SavedFile(path, lang or self.lang)

    def _cells(self, lang: str | None) -> Iterator[list[object]]:
        seats = {seat: words.name_of(seat, lang) for seat in self.rows[0]["scores"]}
        plain = [key for key in self.rows[0] if key not in ("winners", "scores", *LISTS)]

        def heading(key: str, who: str = "") -> str:
            return words.capitalised(words.say(f"column.{key}", lang, who=who))

        yield [
            *map(heading, [*plain, "winners"]),
            *(heading(key, who) for key in ("won", "score") for who in seats.values()),
            *map(heading, ["arrest_count", *LISTS]),
        ]
        for row in self.rows:
            yield [
                *(row[key] for key in plain),
                ", ".join(seats[winner] for winner in row["winners"]),
                *(seat in row["winners"] for seat in seats),
                *row["scores"].values(),
                len(row["arrests"]),
                *(", ".join(row[key]) for key in LISTS),
            ]
