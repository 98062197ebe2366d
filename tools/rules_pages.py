"""Write the rule book into docs/, a page a language: python tools/rules_pages.py"""

from pathlib import Path

from fangtyven.text import rulebook
from fangtyven.text.words import FALLBACK, LANGUAGES, say

DOCS = Path(__file__).resolve().parent.parent / "docs"
NOTE = "<!-- Written by tools/rules_pages.py from fangtyven/text/*/rule.toml. -->"


def file_name(lang: str) -> str:
    """A language that has not named its page must not write over the English one."""
    own, english = say("rule.page_file", lang), say("rule.page_file", FALLBACK)
    return own if lang == FALLBACK or own != english else f"{lang}-{own}"


PAGES = {lang: DOCS / file_name(lang) for lang in LANGUAGES}


def page(lang: str) -> str:
    def marked(texts: list[tuple[str, str]]) -> str:
        return "\n".join(f"- **{rulebook.mark_label(mark, lang)}:** {text}" for mark, text in texts)

    blocks = [
        NOTE,
        f"# {say('rule.page_title', lang)}",
        say("rule.page_intro", lang),
        marked([(mark, rulebook.mark_meaning(mark, lang)) for mark in rulebook.MARKS]),
        say("rule.page_scenes", lang),
    ]
    for chapter in rulebook.CHAPTERS:
        blocks.append(f"## {chapter} {rulebook.chapter_title(chapter, lang)}")
        for number in rulebook.numbers_in(chapter):
            blocks += [
                f"### {number} {rulebook.title(number, lang)}",
                marked(rulebook.parts(number, lang)),
            ]
    return "\n\n".join(blocks) + "\n"


if __name__ == "__main__":
    for lang, path in PAGES.items():
        path.write_text(page(lang), encoding="utf-8", newline="\n")
