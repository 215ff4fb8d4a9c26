"""Prepare a data folder: migrate its catalogue, then merge in the seed data that ships with the exhibit."""

import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from exhibit import resources
from exhibit.catalogue import record_translations
from exhibit.catalogue.records import (
    Fact,
    GameRecord,
    MuseumObject,
    NumberTakenError,
    Part,
    PictureView,
    Placement,
    Scan,
    build_validated,
)
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.seed_merge import SeedMerge
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import Picture
from exhibit.data_folder import DataFolder
from exhibit.desk import startup
from exhibit.desk.games.validation import check_rule_set
from exhibit.desk.scans import ingest
from exhibit.desk.seed import translation_file
from exhibit.desk.seed.exhibition_files import SeedKeys, merge_exhibition
from exhibit.desk.seed.object_files import SeedEntry, SeedObject, look_up, prefix_errors, read_seed_objects
from exhibit.errors import ExhibitError
from exhibit.scans.originals import StoredFile

AUTHOR = "Starting records"
_TRAIT_COLUMN = "trait:"
_SCAN_COLUMNS = ("alt_text", "credit", "rights", "stand_in", "on_kiosk", "on_web", "downloadable", "rotation")

log = logging.getLogger(__name__)


def prepare_data_folder(
    data: DataFolder, records: Path = resources.SEED_RECORDS, scans: Path = resources.SEED_SCANS
) -> None:
    """Open and upgrade the data folder, and merge in the seed data.

    It writes only if something has changed, so it is safe and quick while others hold the write lock.
    """
    with startup.explain_errors(data):
        startup.open_folder(data)
        startup.upgrade_catalogue(data)
        with closing(Catalogue(data.catalogue)) as catalogue:
            objects = read_seed_objects(records, scans)
            paths = [seed.scan_folder / scan.key for seed in objects for scan in seed.scans]
            files = {path: ingest.store_file(data, catalogue, path) for path in paths}
            if _would_write(data, records, objects, files):
                with catalogue.edit(AUTHOR) as edit:
                    _merge_all(edit, records, objects, files)


def _would_write(
    data: DataFolder, records: Path, objects: list[SeedObject], files: dict[Path, StoredFile]
) -> bool:
    """Return whether merging the seed data would change anything, by trying it on a read-only connection."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        catalogue.begin_read()
        try:
            _merge_all(Edit(catalogue, AUTHOR), records, objects, files)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_READONLY:
                raise
            return True
    return False


def _merge_all(edit: Edit, records: Path, objects: list[SeedObject], files: dict[Path, StoredFile]) -> None:
    offers, keys = SeedMerge(edit), SeedKeys({}, {}, {})
    for seed in objects:
        _merge_object(edit, offers, seed, files, keys)
    merge_exhibition(edit, offers, records, keys)


def _merge_object(
    edit: Edit, offers: SeedMerge, seed: SeedObject, files: dict[Path, StoredFile], keys: SeedKeys
) -> None:
    """Merge one seed object with all that it owns, and add its keys to `keys`."""
    prefix = seed.item.key
    with prefix_errors(seed.item.place):
        try:
            item = offers.offer(prefix, build_validated(MuseumObject, seed.item.values))
        except NumberTakenError as error:
            log.warning("The starting record %s is left as it was. %s", prefix, error)
            return

    keys.objects[prefix] = item.id
    scans: dict[str, int] = {}
    fingerprints: dict[str, str] = {}
    for entry in seed.scans:
        file = files[seed.scan_folder / entry.key]
        with prefix_errors(entry.place):
            scan = _build_scan(entry, ingest.build_page_scan(edit, file))
            scans[entry.key] = offers.offer(f"{prefix}/{entry.key}", scan).id
            fingerprints[entry.key] = Picture(scan, file.sha256).fingerprint

    parts: dict[str, int] = {}
    for position, entry in enumerate(seed.parts):
        with prefix_errors(entry.place):
            part = offers.offer(f"{prefix}/{entry.key}", _build_part(entry, item.id, position))
            parts[entry.key] = keys.parts[f"{prefix}/{entry.key}"] = part.id
            for order, view in enumerate(get_args(PictureView)):
                if view in entry.values:
                    scan_id = look_up(scans, entry.values[view], "scans.csv")
                    placement = Placement(
                        scan_id=scan_id, object_id=item.id, part_id=part.id, view=view, position=order
                    )
                    offers.offer(f"{prefix}/{entry.key}/{view}", placement)
                    keys.details[f"{prefix}/{entry.key}/{view}"] = {
                        "object_id": item.id,
                        "part_id": part.id,
                        "view": view,
                        "chosen_on": fingerprints[entry.values[view]],
                    }

    offers.delete_unoffered(Part, f"{prefix}/")
    offers.delete_unoffered(Placement, f"{prefix}/")

    for entry in seed.games:
        with prefix_errors(entry.place):
            offers.offer_for_review(entry.key, _build_game(entry, item.id, parts))
    for entry in seed.facts:
        with prefix_errors(entry.place):
            offers.offer_for_review(f"{prefix}/{entry.key}", _build_fact(entry, item.id, parts))

    translation_file.merge_translations(
        offers, seed.folder, item.id, record_translations.list_passages(edit.catalogue, item)
    )


def _build_scan(entry: SeedEntry, whole: Scan) -> Scan:
    if unknown := entry.values.keys() - _SCAN_COLUMNS:
        raise ExhibitError(f"The column “{min(unknown)}” is not one of file, {', '.join(_SCAN_COLUMNS)}.")
    scan = build_validated(Scan, to_plain_values(whole) | entry.values)
    return replace(scan, width=scan.height, height=scan.width) if scan.rotation % 180 else scan


def _build_part(entry: SeedEntry, object_id: int, position: int) -> Part:
    values: dict[str, object] = {"object_id": object_id, "slug": entry.key, "position": position}
    traits: dict[str, str] = {}
    for column, cell in entry.values.items():
        if column.startswith(_TRAIT_COLUMN):
            traits[column.removeprefix(_TRAIT_COLUMN).strip()] = cell
        elif column not in get_args(PictureView):
            values[column] = cell.split() if column == "supplied" else cell
    return build_validated(Part, values | {"traits": traits})


def _build_game(entry: SeedEntry, object_id: int, parts: dict[str, int]) -> GameRecord:
    values = entry.values | {"object_id": object_id, "slug": entry.key}
    for name in ("left_out", "cover"):
        if isinstance(keys := values.get(name), list):
            values[name] = [look_up(parts, key, "parts.csv") for key in keys]
    if isinstance(traits := values.get("match_traits"), list):  # lower case, like the CSV column names
        values["match_traits"] = [str(trait).lower() for trait in traits]
    if "back_of" in values:
        values["back_of"] = look_up(parts, values["back_of"], "parts.csv")
    check_rule_set(values)
    return build_validated(GameRecord, values)


def _build_fact(entry: SeedEntry, object_id: int, parts: dict[str, int]) -> Fact:
    values = {"status": "public"} | entry.values | {"object_id": object_id}
    if "card" in values:
        values["part_id"] = look_up(parts, values.pop("card"), "parts.csv")
    return build_validated(Fact, values)
