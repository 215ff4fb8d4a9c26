"""Finds every module's pictures, so that adding one needs no shared list."""

import pkgutil
import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from tools.drawing.picture import Picture, Pictures


@dataclass(frozen=True)
class Discovery:
    """The pictures found, and a sentence about each thing that had to be skipped."""

    pictures: Pictures
    problems: tuple[str, ...]


def discover() -> Discovery:
    """Collect `PICTURES` from every module of this package that will load."""
    pictures: dict[str, Callable[[], Picture]] = {}
    problems: list[str] = []
    for module_name in _module_names(Path(__file__).parent, "tools.drawing"):
        try:
            offered: Pictures = getattr(import_module(module_name), "PICTURES", {})
        except Exception as error:
            # One unfinished module must not stop work on the others.
            problems.append(f"Skipped {module_name}: {traceback.format_exception_only(error)[-1].strip()}")
            continue
        for name, draw in offered.items():
            if pictures.setdefault(name, draw) is not draw:
                problems.append(f"Skipped a second {name}, in {module_name}.")
    return Discovery(pictures, tuple(problems))


def _module_names(folder: Path, package: str) -> Iterator[str]:
    for module in pkgutil.iter_modules([str(folder)]):
        if not module.name.startswith("_"):
            yield f"{package}.{module.name}"
            if module.ispkg:
                yield from _module_names(folder / module.name, f"{package}.{module.name}")
