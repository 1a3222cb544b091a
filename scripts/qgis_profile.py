"""Make a QGIS profile that has this checkout as a plugin: python scripts/qgis_profile.py FOLDER"""

import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

# With these, QGIS starts without touching the network.
_OFFLINE = """\
[core]
httpsfeedqgisorg\\disabled=true
[fonts]
downloadMissingFonts=false
[qgis]
checkVersion=false
[plugin-manager]
automatically-check-for-updates=false
"""


def make_profile(folder: Path, with_plugin: bool = True) -> Path:
    """Set up `folder` for `qgis --profiles-path`, keeping any settings in it, and return its folder of plugins."""
    profile = folder / "profiles" / "default"
    plugins, settings = profile / "python" / "plugins", profile / "QGIS" / "QGIS3.ini"
    plugins.mkdir(parents=True, exist_ok=True)
    settings.parent.mkdir(exist_ok=True)
    if not settings.exists():
        settings.write_text(_OFFLINE + ("[PythonPlugins]\nlithostrat=true\n" if with_plugin else ""))
    if with_plugin:
        (plugins / "lithostrat").unlink(missing_ok=True)
        (plugins / "lithostrat").symlink_to(ROOT)
    return plugins


if __name__ == "__main__":
    make_profile(Path(sys.argv[1]))
