"""Running `exhibit` commands in the test's own process, which saves importing the package each time."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest import mock

from exhibit.cli import main


class Result(NamedTuple):
    status: int
    stdout: str
    stderr: str


def run_command(*arguments):
    """Call the console script's entry point, and treat `SystemExit` as the interpreter does."""
    stdout, stderr, status = io.StringIO(), io.StringIO(), 0
    command = ["exhibit", *map(str, arguments)]
    with mock.patch.object(sys, "argv", command), redirect_stdout(stdout), redirect_stderr(stderr):
        try:
            main()
        except SystemExit as stop:
            status = stop.code or 0
    if isinstance(status, str):
        return Result(1, stdout.getvalue(), f"{stderr.getvalue()}{status}\n")
    return Result(status, stdout.getvalue(), stderr.getvalue())
