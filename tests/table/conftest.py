import pytest

import fangtyven as ft
from fangtyven.ui.panel import Panel


@pytest.fixture
def play():
    """`ft.play` in English. No callback may have failed by the end of the test."""
    apps = []

    def play(*arguments, **options):
        apps.append(ft.play(*arguments, **{"lang": "en", **options}))
        return apps[-1]

    yield play
    for app in apps:
        screens = [app, *(child for child in app.children if isinstance(child, Panel))]
        assert [screen.failure for screen in screens if screen.failure] == []
        app.close()
