"""The writes to interrupt. Each step ends where a user would be told that it succeeded."""

import random
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from exhibit import cli
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder

Step = Callable[[DataFolder], None]

_NUMBER = "1981.10"
_CARDS = [f"Card {letter}" for letter in "ABCDEFGHI"]


def create_pack(data: DataFolder) -> None:
    with closing(Catalogue(data.catalogue)) as catalogue, catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number=_NUMBER, title="A pack", status="public"))
        for position, title in enumerate(_CARDS):
            edit.save(Part(object_id=item.id, title=title, position=position))


def build_edit_steps(_files: Path) -> list[Step]:
    def save(number: int, data: DataFolder) -> None:
        text = f"Draft {number} " * 400
        with closing(Catalogue(data.catalogue)) as catalogue, catalogue.edit("A curator") as edit:
            edit.save(replace(catalogue.find(MuseumObject)[0], description=text))
            for part in catalogue.find(Part):
                edit.save(replace(part, description=text))

    return [partial(save, number) for number in range(5)]


def build_upload_steps(files: Path) -> list[Step]:
    paths = [files / f"{title}.png" for title in _CARDS]
    for path in paths:
        Image.frombytes("RGB", (100, 150), random.Random(path.name).randbytes(45_000)).save(path)
    return [_build_command_step("scans", "add", _NUMBER, *paths[first::3]) for first in range(3)]


def build_import_steps(files: Path) -> list[Step]:
    """Return three imports. Each changes half of the previous one's records and adds as many."""
    paths = [files / f"{number}.csv" for number in range(3)]
    for number, path in enumerate(paths):
        rows = (f"T.{row},Thing {row} from file {number}\n" for row in range(number * 30, number * 30 + 60))
        path.write_text("accession number,title\n" + "".join(rows))
    return [_build_command_step("import", path) for path in paths]


WORK = {"edits": build_edit_steps, "uploads": build_upload_steps, "imports": build_import_steps}


def _build_command_step(*arguments: str | Path) -> Step:
    def run(data: DataFolder) -> None:
        sys.argv = ["exhibit", *map(str, arguments), "--data", str(data.root)]
        cli.main()

    return run
