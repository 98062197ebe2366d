import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fangtyven.storage import handin
from fangtyven.storage.answers import Answer
from fangtyven.storage.handin import HandIn, HandInError
from fangtyven.text.words import LANGUAGES

WORK = HandIn(
    "Søren Å", {"reward": Answer("dusør = 1\n", "failed", "no_function", {"blank": 2}, 3, 1)}, "da"
)
TEXT = WORK.text()


def changed(answer=None, **fields):
    record = json.loads(TEXT)
    record["answers"]["reward"] |= answer or {}
    return json.dumps(record | fields)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_reads_back_however_it_was_saved(encoding, tmp_path):
    (file := tmp_path / "anna (1).json").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert handin.read(file) == WORK


def test_fields_from_a_later_release_are_passed_over():
    assert handin.parse(changed({"medals": 3}, school="x"), "a.json") == WORK


@pytest.mark.parametrize(
    ("text", "key"),
    [
        (" \n", "handin.empty"),
        (TEXT[:90], "handin.cut_off"),
        ("Dear teacher", "handin.other"),
        ("[" * 100_000, "handin.other"),
        ("[]", "handin.other"),
        ('{"cells": [], "nbformat": 4}', "handin.notebook"),
        ('{"format": "fangtyven game"}', "handin.game"),
        (changed(version=handin.VERSION + 1), "handin.newer"),
        (changed(version="1"), "handin.damaged"),
        (changed(name=None), "handin.damaged"),
        (changed(answers=[]), "handin.damaged"),
        (changed(answers={str(n): {} for n in range(1001)}), "handin.damaged"),
        (changed({"status": "brilliant"}), "handin.damaged"),
        (changed({"attempts": -1}), "handin.damaged"),
        (changed({"history": [{"source": "no id"}]}), "handin.damaged"),
        (changed({"history": [{"id": "1", "order": -1}]}), "handin.damaged"),
        (changed({"history": ["a step"]}), "handin.damaged"),
        (changed({"moved": [1]}), "handin.damaged"),
        (changed(ids="one"), "handin.damaged"),
        (changed({"hints": True}), "handin.damaged"),
        (changed({"mistakes": {"a": "b"}}), "handin.damaged"),
        (" " * (handin.MAX_BYTES + 1), "file.too_large"),
    ],
    ids=lambda value: value if "." in value[:8] else "",
)
def test_a_file_that_cannot_be_read_says_why(text, key):
    with pytest.raises(HandInError) as caught:
        handin.parse(text.encode(), "anna.json")
    assert caught.value.key == key
    assert all("anna.json" in caught.value.text(lang) for lang in LANGUAGES)


@given(
    st.sampled_from(sorted(handin.FIELDS)),
    st.sampled_from([None, 1.5, -1, "\ud83d", [], {"\ud83d": 1}, 10**30]),
)
def test_whatever_is_read_can_be_written_again(field, value):
    try:
        work = handin.parse(changed({field: value}), "a.json")
    except HandInError as error:
        assert error.key == "handin.damaged"
    else:
        assert handin.parse(work.text().encode(), "a.json") == work
