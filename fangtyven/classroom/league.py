"""`fangtyven tournament`: the class's bots play each other. This runs the pupils' code."""

from collections.abc import Iterable, Mapping

from fangtyven.bots import LEVELS
from fangtyven.bots.players import Entry
from fangtyven.bots.pupil import Bot
from fangtyven.classroom import ClassroomError
from fangtyven.classroom.collecting import Pile
from fangtyven.classroom.pupils import Pupil, sorted_out
from fangtyven.model.board import Board
from fangtyven.simulation import League, tournament
from fangtyven.simulation.league import MAX_BOTS
from fangtyven.storage.answers import NOT_STARTED, Answer
from fangtyven.storage.files import AnyPath
from fangtyven.storage.handin import tidy_name
from fangtyven.text import words
from fangtyven.text.terminal import Command

EXERCISE = "my_bot"


def bot_of(pupil: Pupil) -> str:
    """The latest code that passed, or else the latest that was tried. A bare starter is no bot."""
    answer = pupil.work.answers.get(EXERCISE, Answer())
    return answer.passed_source or ("" if answer.status == NOT_STARTED else answer.source)


def play(
    sources: Mapping[str, str],
    lang: str,
    computer: Iterable[str] = (),
    board: Board | AnyPath = "village",
    games: int | None = None,
    seed: int = 1,
) -> League:
    """`sources` has each pupil's code by name, and `computer` the levels that play too."""
    # As a Bot, an answer that says only "hard" is code, and not the computer's best level.
    bots: dict[str, Entry] = {name: Bot(source, name) for name, source in sources.items()}
    if not bots:
        raise ClassroomError("class_league.no_bots", exercise=EXERCISE)
    for level in list(computer) or ["easy"] * (len(bots) == 1):
        name = words.say(f"setup.{level}", lang)
        while name in sources:
            name += "*"
        bots[name] = level
    if len(bots) > MAX_BOTS:
        raise ClassroomError("class_league.too_many", n=len(bots), limit=MAX_BOTS)
    return tournament(bots, games, board, seed=seed, lang=lang)


def without(pupils: list[Pupil], names: list[str]) -> list[Pupil]:
    known = {pupil.name.casefold() for pupil in pupils}
    left_out = {tidy_name(name).casefold(): name for name in names}
    for key, name in left_out.items():
        if key not in known:
            everybody = ", ".join(pupil.name for pupil in pupils)
            raise ClassroomError("setting.choice", name="--without", value=name, known=everybody)
    return [pupil for pupil in pupils if pupil.name.casefold() not in left_out]


def main(argv: list[str]) -> int:
    command = Command("tournament", "class_league.about", argv)
    add, say, lang = command.add_argument, command.say, command.lang
    add("folder", metavar="DIR", help=words.say("overview.help_folder", lang))
    command.add_file("out", ".html", default=say("file_name") + ".html")
    add("--board", default="village", metavar="TOWN", help=words.say("paper.help_board", lang))
    add("--games", type=int, metavar="N", help=say("help_games"))
    add("--seed", type=int, default=1, metavar="N", help=say("help_seed"))
    add("--computer", action="append", default=[], choices=LEVELS, help=say("help_computer"))
    add("--without", action="append", default=[], metavar="NAME", help=say("help_without"))
    given = command.parse_args(argv)
    if not given.out.parent.is_dir():  # found out now, and not after all the games
        raise ClassroomError("overview.no_folder", folder=given.out.parent)
    pile = Pile(given.folder, ignore=[given.out])
    pupils, repeats = sorted_out(pile, lang)
    for file, cause in *repeats, *pile.skipped:
        print(f"{file}: {cause.text(lang)}")
    sources = {pupil.name: bot_of(pupil) for pupil in without(pupils, given.without)}
    if botless := [name for name, source in sources.items() if not source]:
        print(say("botless", names=", ".join(botless)))
    print(words.say("league.no_sandbox", lang), flush=True)
    sources = {name: source for name, source in sources.items() if source}
    league = play(sources, lang, given.computer, given.board, given.games, given.seed)
    # A fault's message is the pupil's text, and a terminal obeys some characters.
    print("".join(letter for letter in repr(league) if letter.isprintable() or letter == "\n"))
    print(league.save(given.out))
    return 0
