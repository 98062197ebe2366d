"""The editor's list of towns: the saved ones, ways to begin one, and those that can be had back."""

from pathlib import Path

from fangtyven.editor import drawer, wastebasket
from fangtyven.editor.recognising import name_in
from fangtyven.model.board import Board
from fangtyven.storage.boardfile import TOWNS
from fangtyven.text.words import say

Choice = tuple[str, object]  # what kind of town, and which


def towns(lang: str, stranded: list[str]) -> list[tuple[str, Choice]]:
    def name(text: str) -> str:
        return name_in(text) or say("editor.nameless", lang)

    def name_on_disk(files: list[Path]) -> str:
        text = drawer.glance(files)
        return name(text) if text or not files else files[0].stem

    labels: dict[Choice, str] = {}

    def offer(choice: Choice, label: str) -> None:
        free, number = label, 1
        while free in labels.values():  # a dropdown mixes up two that read the same
            number += 1
            free = f"{label} ({number})"
        labels[choice] = free

    for stem in sorted(drawer.stems()):  # so that namesakes keep their numbers
        offer(("saved", stem), name_on_disk(drawer.files_of(stem)))
    for text in stranded:
        offer(("stranded", text), say("editor.stranded", lang, name=name(text)))
    offer(("new", ""), say("editor.new", lang))
    for town in TOWNS:
        offer(("new", town), say("editor.new_from", lang, name=Board.load(town).name))
    for bag in wastebasket.bags():
        offer(
            ("deleted", bag),
            say("editor.deleted_town", lang, name=name_on_disk(wastebasket.contents(bag))),
        )
    return [(label, choice) for choice, label in labels.items()]
