"""Prepare a data folder: migrate its catalogue, then merge in the seed data that ships with the exhibit."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from exhibit import resources
from exhibit.catalogue import translating
from exhibit.catalogue.offers import Offers
from exhibit.catalogue.records import (
    GameRecord,
    MuseumObject,
    NumberTakenError,
    Part,
    PictureView,
    Placement,
    Scan,
    checked,
)
from exhibit.catalogue.rows import plain_values
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.data_folder import DataFolder
from exhibit.desk import intake, starting_folder, starting_translations
from exhibit.desk.starting_files import Entry, StartingObject, blaming, read_objects
from exhibit.errors import ExhibitError
from exhibit.scans.originals import KeptFile

AUTHOR = "Starting records"
_TRAIT_COLUMN = "trait:"
_SCAN_COLUMNS = ("alt_text", "credit", "rights", "stand_in", "on_kiosk", "on_web", "downloadable", "rotation")

log = logging.getLogger(__name__)


def prepare(
    data: DataFolder, records: Path = resources.STARTING_RECORDS, scans: Path = resources.STARTING_SCANS
) -> None:
    """Open and upgrade the data folder, and merge in the seed data.

    It writes only if something has changed, so it is safe and quick while others hold the write lock.
    """
    with starting_folder.explained(data):
        starting_folder.enter(data)
        starting_folder.upgrade(data)
        with closing(Catalogue(data.catalogue)) as catalogue:
            objects = read_objects(records, scans)
            paths = [seed.scan_folder / scan.key for seed in objects for scan in seed.scans]
            files = {path: intake.receive(data, catalogue, path) for path in paths}
            if _would_write(data, objects, files):
                with catalogue.edit(AUTHOR) as edit:
                    _offer_all(edit, objects, files)


def _would_write(data: DataFolder, objects: list[StartingObject], files: dict[Path, KeptFile]) -> bool:
    """Return whether merging the seed data would change anything, by trying it on a read-only connection."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        catalogue.hold_still()
        try:
            _offer_all(Edit(catalogue, AUTHOR), objects, files)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
                raise
            return True
    return False


def _offer_all(edit: Edit, objects: list[StartingObject], files: dict[Path, KeptFile]) -> None:
    offers = Offers(edit)
    for seed in objects:
        _offer_object(edit, offers, seed, files)


def _offer_object(edit: Edit, offers: Offers, seed: StartingObject, files: dict[Path, KeptFile]) -> None:
    """Merge one seed object with its scans, parts, placements, games and translations."""
    prefix = seed.item.key
    with blaming(seed.item.place):
        try:
            item = offers.offer(prefix, checked(MuseumObject, seed.item.values))
        except NumberTakenError as error:
            log.warning("The starting record %s is left as it was. %s", prefix, error)
            return

    scans: dict[str, int] = {}
    for entry in seed.scans:
        file = files[seed.scan_folder / entry.key]
        with blaming(entry.place):
            scan = _scan(entry, intake.whole_scan(edit, file))
            scans[entry.key] = offers.offer(f"{prefix}/{entry.key}", scan).id

    parts: dict[str, int] = {}
    for position, entry in enumerate(seed.parts):
        with blaming(entry.place):
            part = offers.offer(f"{prefix}/{entry.key}", _part(entry, item.id, position))
            parts[entry.key] = part.id
            for order, view in enumerate(get_args(PictureView)):
                if view in entry.values:
                    scan_id = _look_up(scans, entry.values[view], "scans.csv")
                    placement = Placement(
                        scan_id=scan_id, object_id=item.id, part_id=part.id, view=view, position=order
                    )
                    offers.offer(f"{prefix}/{entry.key}/{view}", placement)

    offers.withdraw_the_rest(Part, f"{prefix}/")
    offers.withdraw_the_rest(Placement, f"{prefix}/")

    for entry in seed.games:
        with blaming(entry.place):
            offers.offer(entry.key, _game(entry, item.id, parts))

    starting_translations.offer(offers, seed.folder, item.id, translating.passages(edit.catalogue, item))


def _scan(entry: Entry, whole: Scan) -> Scan:
    if unknown := entry.values.keys() - _SCAN_COLUMNS:
        raise ExhibitError(f"The column “{min(unknown)}” is not one of file, {', '.join(_SCAN_COLUMNS)}.")
    scan = checked(Scan, plain_values(whole) | entry.values)
    return replace(scan, width=scan.height, height=scan.width) if scan.rotation % 180 else scan


def _part(entry: Entry, object_id: int, position: int) -> Part:
    values: dict[str, object] = {"object_id": object_id, "slug": entry.key, "position": position}
    traits: dict[str, str] = {}
    for column, cell in entry.values.items():
        if column.startswith(_TRAIT_COLUMN):
            traits[column.removeprefix(_TRAIT_COLUMN).strip()] = cell
        elif column not in get_args(PictureView):
            values[column] = cell.split() if column == "supplied" else cell
    return checked(Part, values | {"traits": traits})


def _game(entry: Entry, object_id: int, parts: dict[str, int]) -> GameRecord:
    values = entry.values | {"object_id": object_id, "slug": entry.key}
    for name in ("left_out", "cover"):
        if isinstance(keys := values.get(name), list):
            values[name] = [_look_up(parts, key, "parts.csv") for key in keys]
    if isinstance(traits := values.get("match_traits"), list):  # lower case, like the CSV column names
        values["match_traits"] = [str(trait).lower() for trait in traits]
    if "back_of" in values:
        values["back_of"] = _look_up(parts, values["back_of"], "parts.csv")
    return checked(GameRecord, values)


def _look_up(ids: dict[str, int], key: object, file_name: str) -> int:
    if not isinstance(key, str) or key not in ids:
        raise ExhibitError(f"“{key}” is not listed in {file_name}.")
    return ids[key]
