"""Check that a wheel and a git URL each install a complete exhibit in a clean environment.

The git URL installs the last commit, not the working tree. With `--checkout` it tries `run.py` instead.
"""

import argparse
import re
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.running import RunningServer, free_port, serving

CHECKOUT = Path(__file__).resolve().parents[1]
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"


def run_pip(python: Path | str, *arguments: Path | str) -> None:
    subprocess.run([python, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments], check=True)


def check_install(name: str, requirement: Path | str, environment: Path, data: Path) -> None:
    """Install, check and uninstall the exhibit. Its dependencies are slow to install, so they stay."""
    programs = environment / PROGRAMS
    run_pip(programs / "python", "install", requirement)
    with serving(data, free_port(), command=[str(programs / "exhibit")]) as exhibit:
        check_packaged_files(exhibit)
    run_pip(programs / "python", "uninstall", "--yes", "exhibit-kiosk")
    print(
        f"Installed from {name}: the first page came {exhibit.seconds_to_first_page:.1f} s after the start."
    )


def check_packaged_files(exhibit: RunningServer) -> None:
    """Request each kind of file that has to be packaged. A missing one raises an HTTP error."""
    kiosk = exhibit.fetch(exhibit.printed["Kiosk"]).decode()
    assets = re.findall(r'"(/static/[^"]+)"', kiosk)
    folder = "/".join(assets[0].split("/")[:3])
    for asset in (*assets, f"{folder}/fonts/slab-latin.woff2", f"{folder}/players/sam-calm.svg"):
        exhibit.fetch(asset)
    for page in ("/curate", "/fr/objects", "/api/openapi.json"):
        exhibit.fetch(page)

    objects = exhibit.json("/api/objects")["results"]
    if len(objects) != len(list(CHECKOUT.glob("catalogue/*/object.toml"))):
        sys.exit(f"Only {len(objects)} of the starting objects were installed.")
    for found in objects:
        exhibit.fetch(found["url"])
        exhibit.fetch(exhibit.json(found["api_url"])["scans"][0]["iiif"] + "/full/max/0/default.jpg")
    for game in exhibit.json("/play/games")["games"]:
        token = exhibit.json("/play/tables", {"game": game["slug"]})["token"]
        exhibit.fetch(f"/play/tables/{token}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.check_install", description=__doc__)
    parser.add_argument("--checkout", action="store_true")
    with TemporaryDirectory() as name:
        scratch = Path(name)
        if parser.parse_args().checkout:
            command = [sys.executable, str(CHECKOUT / "run.py")]
            with serving(scratch / "data", free_port(), command=command) as exhibit:
                check_packaged_files(exhibit)
            return
        venv.create(environment := scratch / "environment", with_pip=True)
        run_pip(environment / PROGRAMS / "python", "wheel", "--no-deps", "--wheel-dir", scratch, CHECKOUT)
        check_install("a wheel", next(scratch.glob("*.whl")), environment, scratch / "from-wheel")
        check_install("a git URL", f"git+{CHECKOUT.as_uri()}", environment, scratch / "from-git")


if __name__ == "__main__":
    main()
