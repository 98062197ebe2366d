"""The notebook pages: JupyterLite, set up for children, with our scripts from web/ added."""

import json
import shutil
import sys
from pathlib import Path

from fangtyven.site import downloads
from fangtyven.site.contents import MANIFEST, SiteError

WEB = Path(__file__).with_name("web")
EXTENSION = Path(__file__).parent.with_name("extension")
APPS = ("notebooks", "tree", "edit")  # a notebook, the list of files, a text file
EXTENSIONS = ("ipycanvas", "jupyterlab_widgets", "jupyterlite_pyodide_kernel")

DISABLED = (
    # Browsers allow no service worker over plain http, so files take another way everywhere.
    "@jupyterlite/application-extension:service-worker-manager",
    "@jupyter-notebook/help-extension",  # links to other hosts
    "@jupyterlab/help-extension",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:kernel-logo",
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyter-notebook/console-extension:scratchpad-console",
    "@jupyterlite/notebook-application-extension:logo",
)
SETTINGS = {
    "@jupyter-notebook/notebook-extension:full-width-notebook": {"fullWidthNotebook": True},
    "@jupyter-notebook/notebook-extension:scroll-output": {"autoScrollOutputs": False},
    "@jupyterlab/docmanager-extension:plugin": {"autosave": False},  # web/notebook.js saves sooner
    "@jupyterlab/notebook-extension:tracker": {"windowingMode": "none"},
}
# IndexedDB, or else memory: where nothing can be stored, the page still works, and warns.
STORAGE = ("asyncStorage", "memoryStorageDriver")
# The kernel installs these one by one unless it is told that they are there already.
PRELOADED = ("comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel")

# The manifest is always checked with the host, so that a kept page still finds the newest scripts.
LITE_STARTS = "await import("
OURS_FIRST = f"""const answer = await fetch("../{MANIFEST}", {{ cache: "no-cache" }});
        const site = await answer.json();
        await (await import(`../${{site.scripts}}/page.js`)).start(site);
        {LITE_STARTS}"""


def configuration(scripts: str) -> dict[str, object]:
    kernel = {
        "pyodideUrl": f"./{scripts}/worker.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": PRELOADED},
    }
    settings = {
        "appName": "Fang tyven",
        "appUrl": "./tree",
        "disabledExtensions": DISABLED,
        "enableMemoryStorage": True,
        **{f"{store}StorageDrivers": STORAGE for store in ("contents", "settings", "workspaces")},
        "exposeAppInBrowser": True,
        "litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel},
        "settingsOverrides": SETTINGS,
    }
    return {"jupyter-lite-schema-version": 0, "jupyter-config-data": settings}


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


def write(site: Path, source: Path, wheels: Path) -> str:
    """Build from `source`, whose `files` folder holds the notebooks. Returns our scripts' folder."""
    scripts = f"scripts.{digest_of(WEB)}"
    options = {
        "apps": APPS,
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
    (source / "jupyter-lite.json").write_text(json.dumps(configuration(scripts)))
    (source / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    downloads.run("site.build_failed", sys.executable, "-m", "jupyterlite_core", "build", folder=source)

    shutil.copytree(WEB, site / scripts)
    for app in APPS:
        page = site / app / "index.html"
        html = page.read_text(encoding="utf-8")
        if html.count(LITE_STARTS) != 1:
            raise SiteError("site.no_extra", python=sys.executable)  # some other JupyterLite
        page.write_text(html.replace(LITE_STARTS, OURS_FIRST), encoding="utf-8")
    return scripts
