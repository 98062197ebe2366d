"""What lets the zip serve itself, or be a class, on a computer that has only Python."""

from importlib import metadata
from pathlib import Path

from fangtyven.site import runtime
from fangtyven.text import pages
from fangtyven.text.words import LANGUAGES, say

# Each script, and the module whose `main` it hands the site's folder and its own arguments to.
STARTERS = {"serve.py": "fangtyven.site.serve", "start-class.py": "fangtyven.live.starter"}
WHEELS = ("charset_normalizer", "cloudpickle", "jinja2", "markupsafe", "pure_eval", "segno", "tqdm")


def tornado() -> dict[str, bytes]:
    """The installed one, which needs none of its compiled parts. The browser has no use for it."""
    return {
        file.as_posix(): file.read_binary()
        for file in metadata.files("tornado") or ()
        if (file.suffix == ".py" and "test" not in file.parts) or file.name == "LICENSE"
    }


def write(site: Path, wheels: Path) -> None:
    files = runtime.package(without=("kit",)) | tornado()
    for library in WHEELS:
        files |= runtime.wheel_files(next(wheels.glob(f"{library}-*.whl")))
    for name, data in files.items():
        (site / "server" / name).parent.mkdir(parents=True, exist_ok=True)
        (site / "server" / name).write_bytes(data)
    for name, module in STARTERS.items():
        script = pages.source("site/starter.py.txt").format(name=name, module=module)
        (site / name).write_text(script, encoding="utf-8")
    readme = "\n\n".join(dict.fromkeys(say("site.readme", lang) for lang in LANGUAGES))
    (site / "README.txt").write_text(readme, encoding="utf-8-sig")  # or Notepad may misread æ, ø and å
