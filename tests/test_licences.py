"""The manual keeps up with pyproject.toml."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def test_every_dependency_has_its_licence_in_the_manual():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    requirements = [*project["dependencies"], *project["optional-dependencies"]["read"]]
    names = {re.match(r"[\w.-]+", requirement)[0].lower() for requirement in requirements}
    rows = re.findall(r"(?m)^\| (`.+?`) \|", (ROOT / "docs/licences.md").read_text(encoding="utf-8"))
    assert set(re.findall(r"`(.+?)`", " ".join(rows))) == names
