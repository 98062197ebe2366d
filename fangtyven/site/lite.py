"""JupyterLite's `lab` app with our extension, cut down and packed to start fast."""

import json
import shutil
import sys
import tomllib
from pathlib import Path
from typing import Any

from fangtyven.site import downloads
from fangtyven.site.parts import pack

EXTENSION = Path(__file__).parent.with_name("extension")
EXTENSIONS = ("ipycanvas", "jupyterlab_widgets", "jupyterlite_pyodide_kernel")
CHUNKS = Path(__file__).with_name("chunks.toml")
# Jupyter asks for each of these many times as it starts, or whenever a file is saved.
LISTS = ("build/schemas/all*.json", "api/**/*.json")

UNWANTED = (
    *("audio", "celltags", "console", "help", "inspector", "logconsole", "lsp", "mathjax", "mermaid"),
    *("metadataform", "pdf", "settingeditor", "statusbar", "terminal", "toc", "video", "workspaces"),
)
UNWANTED_PARTS = {  # most of them need one of the above
    "apputils": ("kernel-status", "notification", "running-sessions-status", "splash"),
    "fileeditor": ("language-server",),
    "notebook": ("kernel-status", "language-server", "toc", "update-raw-mimetype"),
    "tooltip": ("consoles",),
}
DISABLED = (
    *(f"@jupyterlab/{name}-extension" for name in UNWANTED),
    *(
        f"@jupyterlab/{name}-extension:{part}"
        for name, parts in UNWANTED_PARTS.items()
        for part in parts
    ),
    "@jupyterlite/application-extension:about",  # links to other hosts
    "@jupyterlite/application-extension:lsp-connection-manager",
    # Browsers allow no service worker over plain http, so files take another way everywhere.
    "@jupyterlite/application-extension:service-worker-manager",
    "@jupyterlite/pyodide-kernel-extension:kernel",  # the extension's kernels.js has its own
)
# IndexedDB, or else memory: where nothing can be stored, the page still works, and warns.
STORAGE = ("asyncStorage", "memoryStorageDriver")
CONFIGURATION = {
    "appName": "Fang tyven",
    "disabledExtensions": DISABLED,
    "enableMemoryStorage": True,
    **{f"{store}StorageDrivers": STORAGE for store in ("contents", "settings", "workspaces")},
    "exposeAppInBrowser": True,
    "settingsOverrides": {
        "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # ordinary.js saves sooner
        "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
    },
}


def digest_of(folder: Path) -> str:
    return downloads.digest(
        *(file.read_bytes() for file in sorted(folder.rglob("*")) if file.is_file())
    )


def our_extension(folder: Path) -> Path:
    """A copy whose scripts lie in a folder named by their hash, so that no browser mixes two builds."""
    scripts = f"scripts.{digest_of(EXTENSION)}"
    shutil.copytree(EXTENSION, folder / scripts, ignore=shutil.ignore_patterns("package.json"))
    package = json.loads((EXTENSION / "package.json").read_bytes())
    build = package["jupyterlab"]["_build"]
    build["load"] = f"{scripts}/{build['load']}"
    (folder / "package.json").write_text(json.dumps(package))
    return folder


def settings_in(folder: Path) -> dict[str, Any]:
    return dict(json.loads((folder / "jupyter-lite.json").read_bytes())["jupyter-config-data"])


def is_disabled(plugin: str) -> bool:
    return plugin in DISABLED or plugin.partition(":")[0] in DISABLED


def pack_start(site: Path) -> None:
    """What Jupyter would fetch as it starts, as three parts instead of some hundred files."""
    numbers = tomllib.loads(CHUNKS.read_text(encoding="utf-8"))
    patterns = (f"{folder}/{number}.*.js" for folder in numbers for number in numbers[folder].split())
    chunks = [file for pattern in patterns for file in site.glob(pattern)]
    scripts = [*chunks, site / "build/lab/bundle.js"]
    pack(site, "jupyter", b"\n;".join(file.read_bytes() for file in scripts))
    pack(site, "kernel", next(site.glob("extensions/**/comlink.worker.*.js")).read_bytes())

    schemas = site / "build/schemas/all.json"  # each of them is compiled, used or not
    wanted = [schema for schema in json.loads(schemas.read_bytes()) if not is_disabled(schema["id"])]
    schemas.write_text(json.dumps(wanted))
    files = sorted(file for pattern in LISTS for file in site.glob(pattern))
    lists = {file.relative_to(site).as_posix(): file.read_text(encoding="utf-8") for file in files}
    configuration = settings_in(site) | settings_in(site / "lab") | CONFIGURATION
    pack(site, "lists", json.dumps({"configuration": configuration, "lists": lists}).encode())


def write(site: Path, source: Path, wheels: Path) -> str:
    """Build from `source`, whose `files` folder holds the notebooks. Returns our scripts' folder."""
    options = {
        "apps": ["lab"],
        "disable_addons": [
            f"jupyterlite-pyodide-kernel-{name}" for name in ("pyodide", "piplite", "lock")
        ],
        "federated_extensions": [
            *(str(next(wheels.glob(f"{name}-*.whl"))) for name in EXTENSIONS),
            str(our_extension(source / "extension")),
        ],
        "ignore_sys_prefix": True,  # whatever else is installed here stays out
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(site),
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    downloads.run("site.build_failed", sys.executable, "-m", "jupyterlite_core", "build", folder=source)
    pack_start(site)
    return next(site.glob("extensions/fangtyven/scripts.*")).relative_to(site).as_posix()
