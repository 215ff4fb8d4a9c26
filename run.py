"""Sets the exhibit up in .venv, then runs it. Needs nothing but Python 3.11 or later.

python3 run.py [OPTIONS]          serve the exhibit
python3 run.py test [OPTIONS]     run the tests
python3 run.py COMMAND [OPTIONS]  any `exhibit` command
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path, quietly: bool = False) -> bool:
    try:
        return subprocess.run(command, capture_output=quietly, check=False).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version", quietly=True):
        return
    if not os.access(CHECKOUT, os.W_OK):
        sys.exit(f"Cannot write to {CHECKOUT}: move the exhibit to a folder of your own.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV, quietly=True):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python cannot make a virtual environment: on Debian or Ubuntu, install python3-venv.")


def install(*, for_tests: bool) -> None:
    """Install the checkout, unless it is already installed from here with these requirements."""
    wanted = hashlib.sha256(os.fsencode(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / "installed", *([VENV / "installed-for-tests"] if for_tests else [])]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing what the exhibit needs. This uses the network, once.", flush=True)
    make_environment()
    project = f"{CHECKOUT}[test]" if for_tests else CHECKOUT
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", project):
        sys.exit("The installation failed: check the network connection and pip's message above.")
    for stamp in stamps:
        stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The exhibit needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    install(for_tests=testing)
    if testing:
        os.chdir(CHECKOUT)
        command = [
            "pytest",
            *(arguments[1:] or ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]),
        ]
    elif arguments and (not arguments[0].startswith("-") or arguments[0] == "--version"):
        command = ["exhibit", *arguments]
    else:
        command = ["exhibit", "serve", *arguments]
    if os.name == "nt":  # Windows has no real exec: the prompt would return while the server ran.
        sys.exit(subprocess.call([PYTHON, "-m", *command]))
    os.execv(PYTHON, [str(PYTHON), "-m", *command])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
