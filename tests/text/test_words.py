import pytest

from fangtyven.text import words


def test_the_language_is_the_argument_then_the_folder_then_the_command(tmp_path, monkeypatch):
    assert words.language() == "da"
    monkeypatch.setenv("FANGTYVEN_LANG", "en")
    assert words.language() == "en"
    (tmp_path / "da").mkdir()
    monkeypatch.chdir(tmp_path / "da")
    assert (words.language(), words.language("EN")) == ("da", "en")
    with pytest.raises(words.SettingError, match="dk"):
        words.language("dk")
