"""Runs the JavaScript's own tests, as `npm test` does."""

import shutil
import subprocess
from pathlib import Path

import pytest


def test_the_scripts_pass_their_node_tests():
    node = shutil.which("node")
    if not node:
        pytest.skip("the JavaScript's unit tests need node on PATH.")
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    run = subprocess.run(
        [node, "--test", *files], capture_output=True, encoding="utf-8", timeout=300, check=False
    )
    assert run.returncode == 0, run.stdout + run.stderr
