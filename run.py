"""Sets the exhibit up in .venv, then runs it. Needs nothing but Python 3.11 or later.

python3 run.py [OPTIONS]          serve the exhibit
python3 run.py test [OPTIONS]     run the tests
python3 run.py test -m slow       run the long soaks, crash rounds and random trials
python3 run.py install-reader     add the optional card reader
python3 run.py COMMAND [OPTIONS]  any `exhibit` command
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parent
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
READER_STAMP = VENV / "installed-with-reader"
# Pure Python, but published without a wheel. Nothing else is built from source: it could take hours.
SOURCE_ONLY = ("pyvips", "bagit", "iiif-validator")
# One more worker than there are cores, since some tests mostly wait.
IN_PARALLEL = (f"--numprocesses={min(4, (os.cpu_count() or 1) + 1)}", "--dist=worksteal")


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def make_environment() -> None:
    if succeeds(PYTHON, "-m", "pip", "--version"):
        return
    if not os.access(CHECKOUT, os.W_OK):
        sys.exit(f"Cannot write to {CHECKOUT}: move the exhibit to a folder of your own.")
    if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit("Python cannot make a virtual environment: on Debian or Ubuntu, install python3-venv.")


def run_pip(*arguments: str) -> subprocess.CompletedProcess[str]:
    wheels_only = ["--only-binary=:all:", f"--no-binary={','.join(SOURCE_ONLY)}"]
    return subprocess.run(
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", *wheels_only, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={**os.environ, "PYTHONIOENCODING": "utf-8"},
        encoding="utf-8",
        errors="replace",
        check=False,
    )


def is_only_for_other_computers(requirement: str) -> bool:
    """pip's error is the same with no network. Only its verbose log shows that it refused some files."""
    log = run_pip("-vv", "--no-deps", requirement).stdout
    refused = re.search("none of the wheel's tags|No sources permitted|requires a different Python", log)
    return bool(refused) and "No matching distribution" in log and "Could not fetch URL" not in log


def install_with_pip(*arguments: str) -> None:
    done = run_pip("--quiet", *arguments)
    if done.returncode == 0:
        return
    missing = re.search(r"No matching distribution found for (([\w.-]+)[^\s;]*)", done.stdout)
    if missing and is_only_for_other_computers(missing[1]):
        python = f"{64 if sys.maxsize > 2**32 else 32}-bit Python {platform.python_version()}"
        sys.exit(
            f"The exhibit cannot be installed here: {missing[2]} has no ready-made package (wheel) "
            f"for {python} on {platform.platform()}."
        )
    print(done.stdout, end="", file=sys.stderr)
    sys.exit("The installation failed: see pip's message above, and check the network connection.")


def install(*, for_tests: bool, with_reader: bool = False) -> None:
    """Install the checkout, unless it is already installed from here with these requirements."""
    wanted = hashlib.sha256(os.fsencode(CHECKOUT) + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamps = [VENV / "installed", *([VENV / "installed-for-tests"] if for_tests else [])]
    if with_reader or READER_STAMP.exists():  # once added, it is upgraded with the rest
        stamps.append(READER_STAMP)
    is_current = PYTHON.exists() and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps)
    if is_current and not with_reader:
        return
    print("Installing what the exhibit needs. This uses the network, once.", flush=True)
    make_environment()
    extras = "[test,read]" if for_tests else "[read]" if READER_STAMP in stamps else ""
    install_with_pip("-e", f"{CHECKOUT}{extras}")
    for stamp in stamps:
        stamp.write_text(wanted)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"The exhibit needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments == ["install-reader"]:
        install(for_tests=False, with_reader=True)
        print("The card reader is installed. At the desk, look under a pack's Cards tab.")
        return
    testing = arguments[:1] == ["test"]
    install(for_tests=testing)
    if testing:
        os.chdir(CHECKOUT)
        # The tests start many processes, each of which would compile every module again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        command = ["pytest", *(IN_PARALLEL if arguments[1:] in ([], ["-m", "slow"]) else ()), *arguments[1:]]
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
