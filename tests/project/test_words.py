import string

import pytest

from fangtyven import words

AREAS = sorted(file.stem for file in words.LOCALE.glob("*.toml"))


def gaps(texts):
    texts = [texts] if isinstance(texts, str) else texts
    return {name for text in texts for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize("area", AREAS)
def test_every_message_is_in_both_languages_with_the_same_gaps(area):
    for key, message in words.catalog(area).items():
        assert set(message) == set(words.LANGUAGES), key
        assert message["da"] and message["en"], key
        assert gaps(message["da"]) == gaps(message["en"]), key


def test_the_language_is_the_argument_then_the_folder_then_the_command(tmp_path, monkeypatch):
    assert words.language() == "da"
    monkeypatch.setenv("FANGTYVEN_LANG", "en")
    assert words.language() == "en"
    (tmp_path / "da").mkdir()
    monkeypatch.chdir(tmp_path / "da")
    assert (words.language(), words.language("EN")) == ("da", "en")
    with pytest.raises(words.SettingError, match="dk"):
        words.language("dk")
