"""What the site hands out of the kit: the notebooks, the one page, and the ways to it."""

import json
import shutil
from pathlib import Path

from fangtyven.art.emblems import emblem
from fangtyven.launch import kit
from fangtyven.launch.pages import description, languages
from fangtyven.site.contents import MANIFEST
from fangtyven.text import pages

KERNEL = {"display_name": "Python", "language": "python", "name": "python"}
# The pages of version 0.1.0, and what the one page calls their ?path=.
FORMER = {"notebooks": "path", "edit": "path", "tree": "folder"}


def copy_notebooks(folder: Path) -> None:
    """Copy everything that a pupil gets."""
    for name in kit.files():
        source, target = kit.root() / name, folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if name.suffix == ".ipynb":
            notebook = json.loads(source.read_bytes())
            notebook["metadata"]["kernelspec"] = KERNEL
            target.write_text(json.dumps(notebook))
        else:
            shutil.copyfile(source, target)


def described(lang: str) -> str:
    """The kit as pupil mode knows it, with the site's notes on the home page."""
    known = description(lang)
    home = known["lists"][""] + pages.render("site/notes", lang)
    return json.dumps(known | {"lists": known["lists"] | {"": home}}, ensure_ascii=False)


def write(site: Path, default: str) -> None:
    files = {
        "lab/index.html": pages.page("site/lab", default, manifest=MANIFEST),
        "icon.svg": emblem("play"),
    }
    for lang in languages():
        files[f"fangtyven/{lang}.json"] = described(lang)
        files[f"{lang}.html"] = pages.page("site/onward", lang, root=".", path="path", home=lang)
    files["index.html"] = pages.page("site/onward", default, root=".", path="path", home=default)
    for app, path in FORMER.items():
        files[f"{app}/index.html"] = pages.page("site/onward", default, root="..", path=path, home="")
    for name, text in files.items():
        (site / name).parent.mkdir(exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
