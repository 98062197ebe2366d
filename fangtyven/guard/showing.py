"""A value from a pupil's code, shown in a sentence."""

import reprlib

SHORT = reprlib.Repr()
SHORT.maxlist = SHORT.maxtuple = SHORT.maxset = SHORT.maxfrozenset = 14
SHORT.maxdict, SHORT.maxlevel = 8, 3
SHORT.maxstring = SHORT.maxother = 120


def shown(value: object) -> str:
    """A value as it would be typed, cut to fit in a sentence.

    >>> shown(["a1", 2.5]), shown(10**9999)
    ('["a1", 2.5]', '...')
    """
    try:
        text = SHORT.repr(value)
    except ValueError:  # Python refuses to write out a number of thousands of digits
        return "..."
    if "digits" in text and isinstance(value, int):
        return "..."
    text = text if '"' in text else text.replace("'", '"')  # the quotes that the lessons use
    return text if len(text) <= 200 else f"{text[:200]}..."
