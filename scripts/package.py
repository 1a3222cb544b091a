"""Write dist/lithostrat-VERSION.zip, by the rules of the official QGIS plugin repository."""

import configparser
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CONTENTS = ("metadata.txt", "LICENSE", "README.md", "*.py", "core/**/*.py", "ui/**/*.py", "resources/**/*", "i18n/*.qm")
PUBLISHERS_FIELDS = ("author", "email", "homepage", "repository", "tracker")
MOST_BYTES = 25_000_000


def metadata() -> configparser.SectionProxy:
    """Return the plugin's metadata, read as QGIS reads it."""
    parser = configparser.ConfigParser()
    parser.read(ROOT / "metadata.txt", encoding="utf-8")
    return parser["general"]


def zip_path() -> Path:
    """Return where this version's ZIP goes."""
    return ROOT / "dist" / f"lithostrat-{metadata()['version']}.zip"


def write_zip(path: Path) -> None:
    """Write the plugin. The same source always gives the same bytes."""
    files = {file.relative_to(ROOT).as_posix() for pattern in CONTENTS for file in ROOT.glob(pattern) if file.is_file()}
    with zipfile.ZipFile(path, "w") as archive:
        for name in sorted(name for name in files if "/." not in f"/{name}"):
            entry = zipfile.ZipInfo(f"lithostrat/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, (ROOT / name).read_bytes(), zipfile.ZIP_DEFLATED)


def faults(path: Path) -> list[str]:
    """Return what would make the repository block the ZIP."""
    found = ["The ZIP is larger than 25 MB."] if path.stat().st_size > MOST_BYTES else []
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(path, folder)
        bandit = _scan(folder, "bandit", "--quiet", "--format", "json", "--exit-zero", "--recursive", ".")
        secrets = _scan(folder, "detect_secrets", "scan", "--all-files", "--no-verify", ".")
    found += [f"{error['filename']}: {error['reason']}" for error in bandit["errors"]]
    found += [f"{hit['filename']}:{hit['line_number']}: {hit['issue_text']}" for hit in bandit["results"]]
    found += [
        f"{file}:{hit['line_number']}: {hit['type']}" for file, hits in secrets["results"].items() for hit in hits
    ]
    return found


def _scan(folder: str, *command: str) -> dict:
    done = subprocess.run([sys.executable, "-m", *command], cwd=folder, check=True, capture_output=True)
    return json.loads(done.stdout)


def main() -> None:
    """Write and check the ZIP, and say what a publisher has still to fill in."""
    path = zip_path()
    path.parent.mkdir(exist_ok=True)
    write_zip(path)
    if found := faults(path):
        path.unlink()
        sys.exit("\n".join(found))
    print(
        f"Wrote {path.relative_to(ROOT)} ({path.stat().st_size // 1000} kB). Bandit and detect-secrets found nothing."
    )
    if blank := [name for name in PUBLISHERS_FIELDS if not metadata()[name]]:
        print(f"It installs as it is. To publish it, first fill in {', '.join(blank)} in metadata.txt.")


if __name__ == "__main__":
    main()
