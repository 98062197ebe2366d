"""Save files: the town, the settings, the seed and the moves. Loading plays the moves again."""

from pathlib import Path
from typing import Any

from fangtyven.engine import sliders
from fangtyven.engine.game import Game
from fangtyven.model.board import Board
from fangtyven.model.errors import SettingError, UserError
from fangtyven.model.house_rules import CHANGES, Formula, HouseRuleError, HouseRules, gathered
from fangtyven.rules import setting_up
from fangtyven.storage import file_names, positions
from fangtyven.storage.files import AnyPath, changing, read_text, saved_folder, write_text
from fangtyven.storage.records import Format

FORMAT = "fangtyven game"
VERSION = 3
MAX_BYTES = 2_000_000
FIELDS: dict[str, Any] = {
    "board": str,
    "thieves": int,
    "seed": int,
    "round_limit": int | None,
    "leftover_percent": int,
    "names": dict,
    "bots": dict,
    "moves": list,
}


class SaveError(UserError):
    """A game that cannot be saved, or a file that cannot be opened as one."""


GAME = Format(FORMAT, VERSION, SaveError, "save")


def games_folder() -> Path:
    """Where the play table saves."""
    return saved_folder() / "games"


def folders() -> tuple[Path, ...]:
    return saved_folder(), games_folder()


def find(source: AnyPath) -> Path:
    return file_names.find(source, ".json", *folders())


def text_of(game: Game) -> str:
    """A game is written in the oldest version that can hold it, for older releases to open."""
    start, rules = game.start, game.rules
    record = {
        "board": game.board.text,
        "thieves": len(start.thieves),
        "seed": game.seed,
        "round_limit": rules.round_limit,
        "leftover_percent": rules.leftover_percent,
        "names": game.names,
        "bots": game.bots,
        "moves": [step.move for step in game.history],
    }
    more: dict[str, object] = {}
    if start != setting_up.new_game(game.board, len(start.thieves))._replace(rules=rules):
        more["position"] = positions.record_of(start)
    if rules.formulas:
        more["rules"] = {name: list(each.answers.items()) for name, each in rules.formulas.items()}
    if percents := sliders.percents_in(rules):
        more["sliders"] = percents
    if game.figures:
        more["figures"] = game.figures
    return GAME.text(record | more, version=3 if game.figures or percents else 2 if more else 1)


def save(game: Game, path: AnyPath) -> None:
    text = text_of(game)
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise SaveError("file.too_large", file=Path(path).name, limit=MAX_BYTES // 1000)
    keep_other_files(Path(path))
    write_text(path, text, SaveError)


def keep_other_files(file: Path) -> None:
    """A save may replace an earlier save, but no file that this version cannot read."""
    with changing(file, SaveError):
        try:
            if file.is_file() and file.stat().st_size:
                read_record(file)
        except SaveError as cause:
            raise SaveError("save.in_the_way", cause=cause) from cause


def read_record(path: AnyPath) -> dict[str, Any]:
    return record_in(read_text(path, MAX_BYTES, SaveError), Path(path).name)


def record_in(text: str, file: str) -> dict[str, Any]:
    record = GAME.record(text, file)
    for field, kind in FIELDS.items():
        if field not in record or not isinstance(record[field], kind):
            raise GAME.damaged(file, field)
    for field in "names", "bots", "figures":
        by_player = record.setdefault(field, {})
        if not isinstance(by_player, dict) or not all(
            isinstance(each, str) for each in by_player.values()
        ):
            raise GAME.damaged(file, field)
    # A level that is not recognised would leave its seat to a person. A pupil's bot has brackets.
    record["bots"] = {
        seat: bot if "()" in bot else bot.strip().lower() for seat, bot in record["bots"].items()
    }
    return record


def load(path: AnyPath, rules: HouseRules | None = None) -> Game:
    path = find(path)
    return game_in(read_record(path), path.name, rules)


def game_in(record: dict[str, Any], file: str, rules: HouseRules | None = None) -> Game:
    formulas = stored_formulas(record.get("rules", {}), file)
    formulas = with_sliders(formulas, record.get("sliders", {}), file)
    if rules is not None:
        formulas = given_again(formulas, gathered(rules).formulas)
    try:
        changes: dict[str, Any] = formulas
        house_rules = gathered(HouseRules(**changes), record["round_limit"], record["leftover_percent"])
        game = Game(Board.parse(record["board"]), record["thieves"], record["seed"], rules=house_rules)
    except UserError as cause:
        raise SaveError("save.damaged", file=file, cause=cause) from cause
    if "position" in record:
        if not (position := positions.position_in(record["position"], game.state)):
            raise GAME.damaged(file, "position")
        game = Game.from_position(position, game.seed)
    for number, move in enumerate(record["moves"], start=1):
        try:
            game.redo(move)
        except UserError as cause:
            raise SaveError("save.bad_move", file=file, number=number, cause=cause) from cause
    game.names, game.bots, game.figures = record["names"], record["bots"], record["figures"]
    return game


def stored_formulas(stored: Any, file: str) -> dict[str, Formula]:
    try:
        formulas = {name: Formula(name, None) for name in CHANGES if name in stored}
        for name, answers in stored.items():
            formula = formulas[name]
            for given, answer in answers:
                formula.learn(given, answer)
    except (AttributeError, KeyError, TypeError, ValueError) as cause:
        raise GAME.damaged(file, "rules") from cause
    return formulas


def with_sliders(stored: dict[str, Formula], percents: Any, file: str) -> dict[str, Formula]:
    """These rules need no code to go on. They must give the answers that the game was played with."""
    try:
        if not percents.keys() <= sliders.SLIDERS.keys():
            raise GAME.damaged(file, "sliders")
        return given_again(stored, sliders.slid(percents).formulas)
    except (AttributeError, KeyError, TypeError, SettingError) as cause:
        raise GAME.damaged(file, "sliders") from cause


def given_again(stored: dict[str, Formula], given: dict[str, Formula]) -> dict[str, Formula]:
    """The functions must be the ones that the game was played with, or its moves would change."""
    for name, formula in given.items():
        if name not in stored:
            raise HouseRuleError("house_rule.not_in_game", name=name)
        for value, before in stored[name].answers.items():
            if (answer := formula(value)) != before:
                raise HouseRuleError(
                    "house_rule.differs", name=name, given=value, before=before, answer=answer
                )
    return stored | given
