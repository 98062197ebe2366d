import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=30,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def work_folder(tmp_path, monkeypatch):
    """Whatever a test saves goes in its own folder, and the default language is Danish."""
    monkeypatch.setenv("FANGTYVEN_FOLDER", str(tmp_path))
    monkeypatch.delenv("FANGTYVEN_LANG", raising=False)
    return tmp_path
