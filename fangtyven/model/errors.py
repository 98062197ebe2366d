"""Mistakes that a user can put right. Like events, they are data until they are shown."""


class UserError(Exception):
    """`key` names its sentence. A notebook shows that, with no traceback."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts

    def text(self, lang: str | None = None) -> str:
        from fangtyven.text import words

        return words.explain(self, lang)

    def __str__(self) -> str:
        return self.text()

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class SettingError(UserError, ValueError):
    """An argument that makes no sense, such as nine thieves."""


def whole_number(name: str, value: object, least: int, most: int) -> int:
    """`value`, if it is a whole number in the range; else an error that names the argument."""
    if not isinstance(value, int) or isinstance(value, bool) or not least <= value <= most:
        raise SettingError("setting.range", name=name, value=value, least=least, most=most)
    return value
