"""`fangtyven paper`: a board, a rule card and pieces on A4, for the day the network is down.

The lessons on chance have a sheet each, for real dice.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from typing import NamedTuple

from fangtyven.art import pieces, svg, town
from fangtyven.art.shapes import Box, put
from fangtyven.chance import lessons
from fangtyven.classroom import ClassroomError, plans
from fangtyven.model.board import Board
from fangtyven.model.house_rules import SHORT_GAME
from fangtyven.model.state import SEATS
from fangtyven.rules import setting_up
from fangtyven.rules.arrest import LAST_ARREST
from fangtyven.rules.setting_up import new_game
from fangtyven.rules.walking import PIPS
from fangtyven.storage import chances
from fangtyven.storage.files import write_text
from fangtyven.table.guide import guide
from fangtyven.text import pages, rulebook, words
from fangtyven.text.terminal import Command

SHEETS = (1, 2, 4)
ROOM = 190, 266  # millimetres for the board on a sheet, below its heading
LARGEST_SQUARE = 30
# Rulings that seldom come up at a table. Without them, the card fits one page in readable type.
FINE_PRINT = ("1.2", "1.4", "3.1", "6.4", "6.7", "7.1", "8.2", "8.3", "8.4", "10.1")


class Layout(NamedTuple):
    square: float  # its side, in millimetres
    upright: bool  # false: the board lies on its side on the paper
    tiles: list[Box]  # the part of the board on each sheet, row by row
    across: int


def spans(squares: int, parts: int, start: float) -> list[tuple[float, float]]:
    """Where each part begins, and its length. Cuts fall between squares; the ends get the margin."""
    cuts = [start + round(squares * part / parts) for part in range(1, parts)]
    edges = [start - town.MARGIN, *cuts, start + squares + town.MARGIN]
    return [(low, high - low) for low, high in pairwise(edges)]


def layouts(board: Board, sheets: int) -> Iterator[Layout]:
    for across, down, upright in product(SHEETS, SHEETS, (True, False)):
        if across * down <= sheets and across <= board.width and down <= board.height:
            columns, rows = spans(board.width, across, 0), spans(board.height, down, -board.height)
            tiles = [Box(x, y, width, height) for y, height in rows for x, width in columns]
            wide, high = ROOM if upright else reversed(ROOM)
            square = min(min(wide / tile.width, high / tile.height) for tile in tiles)
            yield Layout(min(square, LARGEST_SQUARE), upright, tiles, across)


def layout(board: Board, sheets: int) -> Layout:
    """The largest squares that so many sheets allow, on no more paper than they need."""
    if type(sheets) is not int or sheets not in SHEETS:
        known = ", ".join(map(str, SHEETS))
        raise ClassroomError("setting.choice", name="sheets", value=sheets, known=known)
    return max(layouts(board, sheets), key=lambda each: (each.square, -len(each.tiles), each.upright))


def cut_outs(board: Board) -> list[str]:
    """The pieces for the largest game. Each thief comes twice: plain, and marked as catchable."""
    police = [piece.name for piece in setting_up.new_police(board, len(SEATS)) if piece.name != "car"]
    looks = [
        *map(pieces.token, [*SEATS, *police]),
        put(pieces.car((1, 0)), (-0.1, 0), 0.85),
        *(pieces.token(thief) + pieces.ALARM for thief in SEATS),
    ]
    return [svg.icon(look) for look in looks]


def card(number: str, lang: str) -> list[tuple[str, str]]:
    parts = rulebook.parts(number, lang)
    return [(mark, text) for mark, text in parts if mark != "R" or number not in FINE_PRINT]


def page(board: Board, lang: str | None = None, sheets: int = 1) -> str:
    """The board, then the rule card, then one sheet with the key, the pieces and the accounts."""
    lang, chosen = words.language(lang), layout(board, sheets)
    drawing = svg.empty_town(board)
    return pages.page(
        "classroom/paper",
        lang,
        board=board,
        layout=chosen,
        tiles=[(tile, svg.document(drawing, tile, 100, board.name)) for tile in chosen.tiles],
        rulebook=rulebook,
        card=card,
        fine_print=", ".join(FINE_PRINT),
        short_game=vars(SHORT_GAME),
        key=guide(new_game(board, 1), lang),
        pieces=cut_outs(board),
        players=[words.capitalised(words.name_of(seat, lang)) for seat in (*SEATS, "police")],
        arrests=LAST_ARREST,
    )


def dice_sheets(lang: str | None = None, chosen: Iterable[str] = chances.LESSONS) -> str:
    """A sheet for each of the chosen lessons on chance."""
    lang = words.language(lang)

    def picture(name: str) -> str:
        state = lessons.load(name).state
        return svg.position(state) if state else ""

    return pages.page(
        "classroom/dice",
        lang,
        headings={lesson: chances.heading(lesson, lang) for lesson in chosen},
        dice={pips: svg.icon(pieces.die(pips), 40) for pips in PIPS},
        picture=picture,
    )


def main(argv: list[str]) -> int:
    command = Command("paper", "paper.about", argv)
    add, say, lang = command.add_argument, command.say, command.lang
    add("board", nargs="?", default="village", metavar="TOWN", help=say("help_board"))
    command.add_file("out", ".html")
    add("--sheets", type=int, choices=SHEETS, default=1, help=say("help_sheets"))
    add("--plans", action="store_true", help=say("help_plans"))
    add("--dice", action="store_true", help=say("help_dice"))
    given = command.parse_args(argv)
    if given.plans:
        text, name = plans.page(lang), "plan.file_name"
    elif given.dice:
        text, name = dice_sheets(lang), "sheet.file_name"
    else:
        text, name = page(Board.load(given.board), lang, given.sheets), "paper.file_name"
    file = given.out or words.say(name, lang) + ".html"
    write_text(file, text, ClassroomError)
    print(words.say("simulation.saved", lang, file=file), say("print"), sep="\n")
    return 0
