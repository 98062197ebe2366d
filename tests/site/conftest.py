import pytest

from fangtyven.site.contents import write_manifest


def small_site(folder, page="<p>Hej</p>" * 100):
    (folder / "notebooks").mkdir(parents=True)
    (folder / "index.html").write_text(page)
    (folder / "notebooks" / "index.html").write_text("notebook")
    (folder / "notebooks" / "røveri.ipynb").write_text("{}")
    (folder / "wasm.0123456789abcdef.bin").write_bytes(bytes(range(256)) * 1000)
    write_manifest(folder)
    return folder


@pytest.fixture
def make_site():
    """Makes a few files with a manifest: all that the server and the replacing of a build look at."""
    return small_site
