"""The kit's pages, by the titles that a teacher knows them by."""

from fangtyven.text import rulebook, words
from fangtyven.tutor import library

HOME = ""


def numbered(number: int) -> list[str]:
    """A chapter's notebook comes before that of the lesson with the same number."""
    return [stem for stem in words.catalog("notebook") if stem.startswith(f"{number:02}-")]


def activities(lang: str) -> dict[str, str]:
    """The title of every page, by the name that `words.notebook` takes."""

    def named(*pages: str) -> dict[str, str]:
        return {page: words.say(f"link.{page.partition('/')[2] or 'home'}", lang) for page in pages}

    chapters = {
        f"notebooks/{numbered(n)[0]}": words.say(
            "link.chapter", lang, n=n, title=rulebook.chapter_title(n, lang)
        )
        for n in rulebook.CHAPTERS
    }
    lessons = {
        f"exercises/{numbered(n)[-1]}": words.say(
            "plan.heading", lang, number=n, title=words.say(f"progress.lesson_{n}", lang)
        )
        for n in sorted({exercise.lesson for exercise in library.course()})
    }
    others = "exercises/my-page", "notebooks/town", "notebooks/lab", "notebooks/teacher"
    return (
        named(HOME, "notebooks/start") | chapters | named("notebooks/dice") | lessons | named(*others)
    )
