"""Describe the hardware and software that the benchmark runs on."""

import os
import platform
import re
import sqlite3
from pathlib import Path

from tools.benchmark.programs import run
from tools.chromium import chromium_on_path


def describe_machine() -> str:
    model = re.search(r"(?m)^model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    chromium = chromium_on_path()
    return ", ".join(
        [
            f"{os.cpu_count()} cores of {model[1] if model else platform.machine()}",
            f"{gigabytes:.0f} GB",
            f"Python {platform.python_version()}",
            f"SQLite {sqlite3.sqlite_version}",
            " ".join(run([chromium, "--version"]).split()[:2]) if chromium else "no Chromium on the path",
        ]
    )
