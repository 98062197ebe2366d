"""CSV that opens correctly with a double click in a spreadsheet, and where text stays text."""

import csv
import io
import re
from collections.abc import Iterable

from fangtyven.model.errors import UserError
from fangtyven.storage.files import AnyPath, write_text

FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]")
# A spreadsheet that expects the other separator starts a new cell in the middle of the text.
AFTER_SEPARATOR = re.compile(r'[,;\t\n](?="?[=+\-@])')
NUMBER_OR_DATE = re.compile(r"\s*\d[\d\s.,:/%eE+-]*")


class SpreadsheetError(UserError):
    """A spreadsheet that cannot be written, perhaps because it is open."""


def cell(value: object, decimal_comma: bool = True) -> str:
    """Numbers stay numbers. Text that would be read as a formula, number or date gets an apostrophe.

    >>> cell(-2.5), cell(True), cell(None), cell("=1+1"), cell("1-2"), cell("Åse")
    ('-2,5', '1', '', "'=1+1", "'1-2", 'Åse')
    """
    if value is None:
        return ""
    if isinstance(value, int):
        return str(int(value))  # TRUE and SAND each work in one language only
    if isinstance(value, float):
        return repr(value).replace(".", "," if decimal_comma else ".")
    words = AFTER_SEPARATOR.sub(r"\g<0>'", str(value).replace("\0", ""))
    return f"'{words}" if FORMULA.match(words) or NUMBER_OR_DATE.fullmatch(words) else words


def text(rows: Iterable[Iterable[object]], decimal_comma: bool = True) -> str:
    """The file's text: semicolons and decimal commas, as in Danish, or else commas and points.

    It begins with a byte-order mark, without which Excel garbles æ, ø and å. Save it as UTF-8.
    """
    stream = io.StringIO()
    writer = csv.writer(stream, delimiter=";" if decimal_comma else ",")
    writer.writerows([cell(value, decimal_comma) for value in row] for row in rows)
    return "\ufeff" + stream.getvalue()


def write(path: AnyPath, rows: Iterable[Iterable[object]], decimal_comma: bool = True) -> None:
    write_text(path, text(rows, decimal_comma), SpreadsheetError)
