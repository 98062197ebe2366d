import pytest


@pytest.fixture(autouse=True)
def names_for_examples(request, doctest_namespace):
    """Children read the examples in rules/, so those spend no line on an import."""
    if isinstance(request.node, pytest.DoctestItem):
        from fangtyven.scenes import position

        doctest_namespace["position"] = position
