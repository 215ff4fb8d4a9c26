"""Exports objects as CSV, xlsx or JSON, and a pack's card list as CSV or xlsx."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import msgspec

from exhibit.catalogue import bulk, relations, search
from exhibit.catalogue.authorities import transfer
from exhibit.catalogue.records import (
    Fact,
    GameRecord,
    MuseumObject,
    Part,
    PictureView,
    Record,
    Scan,
    Translation,
)
from exhibit.catalogue.records.fields import list_public_names
from exhibit.catalogue.rows import to_plain_values
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Picture, build_shown_object
from exhibit.data_folder import DataFolder
from exhibit.desk.importer import cells, stamps, structured_cells
from exhibit.desk.importer.columns import CARDS, OBJECTS, TRAIT_PREFIX
from exhibit.desk.importer.json_objects import CARD_LISTS, NOT_EXPORTED
from exhibit.desk.importer.plan import Values
from exhibit.desk.importer.stamps import Stamps
from exhibit.desk.importer.table_reader import OTHER_PREFIX
from exhibit.desk.importer.table_writer import Cell, replace_atomically, write_table
from exhibit.desk.jobs import Progress
from exhibit.errors import ExhibitError

FORMATS = ("xlsx", "csv", "json")

_OBJECT_COLUMNS = [name for name in OBJECTS.fields if name not in (*OBJECTS.pictures, stamps.FIELD)]
_CARD_COLUMNS = [name for name in CARDS.fields if name not in (*CARDS.pictures, stamps.FIELD)]
_SCAN_FIELDS = ("width", "height", *list_public_names(Scan, first=["stand_in"]))


def find_object_ids(catalogue: Catalogue, words: str, status: str) -> list[int]:
    """Return the ids of the objects that the desk’s list shows for this search, in number order."""
    if not words and not status:
        return bulk.list_object_ids(catalogue)
    states = tuple(state for state in search.STATES if state == status) or ("draft", "public")
    return search.find_all_ids(catalogue.db, search.Search(words, sort="number", states=states))


def export_search_results(
    data: DataFolder, _author: str, progress: Progress, path: str, words: str, status: str
) -> dict[str, Any]:
    """Job: export the objects that a search finds to `path`."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        catalogue.begin_read()
        export_objects(catalogue, find_object_ids(catalogue, words, status), Path(path), progress)
    return {}


def export_objects(catalogue: Catalogue, ids: Sequence[int], path: Path, progress: Progress) -> None:
    """Write the objects to `path`, in the format that its suffix names.

    Call this in a read transaction, so that the file is a consistent snapshot.
    """

    def items() -> Iterator[MuseumObject]:
        for done, object_id in enumerate(ids):
            progress(done, len(ids), "Writing the records")
            yield catalogue.get(MuseumObject, object_id)

    stamp = Stamps(catalogue).write
    if path.suffix.lower() == ".json":
        _write_json(catalogue, items(), path, stamp)
    else:
        others = bulk.list_other_column_names(catalogue, ids)
        names = [*_OBJECT_COLUMNS, *(OTHER_PREFIX + name for name in others), stamps.FIELD]
        write_table(
            path,
            names,
            lambda: ([*_build_object_row(catalogue, item, others), stamp(item.id)] for item in items()),
        )


def export_cards(catalogue: Catalogue, pack: MuseumObject, path: Path) -> int:
    """Write a pack's card list to `path`, and return the number of cards."""
    if path.suffix.lower() == ".json":
        raise ExhibitError(
            "A card list is exported as .csv or .xlsx. An export as JSON holds every card anyway."
        )
    stamp, parts = Stamps(catalogue).write, catalogue.find(Part, object_id=pack.id)
    traits = list(dict.fromkeys(name for part in parts for name in part.traits))
    others = list(dict.fromkeys(name for part in parts for name in part.other_columns))

    def row(part: Part) -> list[Cell]:
        own = [_format_cell(getattr(part, "slug" if name == "key" else name)) for name in _CARD_COLUMNS]
        return [*own[:2], *map(part.traits.get, traits), *own[2:], *map(part.other_columns.get, others)]

    names = [*_CARD_COLUMNS[:2], *(TRAIT_PREFIX + name for name in traits), *_CARD_COLUMNS[2:]]
    names += [*(OTHER_PREFIX + name for name in others), stamps.FIELD]
    write_table(path, names, lambda: ([*row(part), stamp(part.id)] for part in parts))
    return len(parts)


def _build_object_row(catalogue: Catalogue, item: MuseumObject, others: list[str]) -> list[Cell]:
    values = msgspec.structs.asdict(item)
    if cells.looks_damaged(item.number.lstrip("'")):
        values["number"] = f"'{item.number}"
    values["makers"] = cells.format_list([maker.name for maker in item.makers], cells.split_list)
    values["maker_roles"] = _format_maker_details([maker.role for maker in item.makers])
    values["maker_addresses"] = _format_maker_details([maker.address for maker in item.makers])
    values["measured_values"] = item.measured_values and structured_cells.format_measurements(
        item.measured_values
    )
    values["related_objects"] = tuple(
        structured_cells.format_relation(kind, other.number)
        for kind, other in relations.list_stated(catalogue, item)
    )
    return [*(_format_cell(values[name]) for name in _OBJECT_COLUMNS), *map(item.other_columns.get, others)]


def _format_maker_details(values: list[str]) -> str:
    """Format the makers' roles, or their addresses, as one cell."""
    if len(values) == 1 and not values[0].startswith('["'):
        return values[0]
    return cells.format_list(values, cells.split_list) if any(values) else ""


def _format_cell(value: Any) -> Cell:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return cells.format_list(value) if value else ""
    cell: Cell = value
    return cell


def _write_json(
    catalogue: Catalogue, items: Iterator[MuseumObject], path: Path, stamp: Callable[[int], str]
) -> None:
    owners, authorities = bulk.list_owner_ids(catalogue), transfer.Exporter(catalogue)
    with replace_atomically(path) as temp_path, temp_path.open("wb") as file:
        file.write(b"[")
        for index, item in enumerate(items):
            document = _serialize_record(item) | {
                "related_objects": [
                    {"kind": kind, "number": other.number}
                    for kind, other in relations.list_stated(catalogue, item)
                ],
                "url": f"/objects/{item.slug}",
                "api_url": f"/api/objects/{item.slug}",
                stamps.FIELD: stamp(item.id),
            }
            document |= {
                "manifest": None,
                "translations": [],
                "games": [],
                "facts": [],
                "pictures": [],
                "parts": [],
                "scans": [],
            }
            if item.id in owners:
                document |= _serialize_related(catalogue, item)
            if described := authorities.serialize(item):
                document[transfer.KEY] = described
            file.write(b",\n" if index else b"\n")
            file.write(msgspec.json.encode(document))
        file.write(b"\n]\n")


def _serialize_related(catalogue: Catalogue, item: MuseumObject) -> Values:
    """Return the JSON for an object's translations, games, facts, pictures, parts and scans."""
    shown = build_shown_object(catalogue, item, None)
    translations = catalogue.find(Translation, object_id=item.id)
    slugs = {each.part.id: each.part.slug for each in shown.parts}

    def translated(record: Record) -> Values:
        own = (
            each for each in translations if (each.record_table, each.record_id) == (record.table, record.id)
        )
        return {"translations": [_serialize_record(each) for each in own]}

    def game(record: GameRecord) -> Values:
        cards = {
            name: [slugs[card] for card in getattr(record, name) if card in slugs] for name in CARD_LISTS
        }
        return (
            _serialize_record(record)
            | cards
            | {"back_of": slugs.get(record.back_of or 0)}
            | translated(record)
        )

    def fact(record: Fact) -> Values:
        values = _serialize_record(record)
        return {"card": slugs.get(values.pop("part_id"))} | values | translated(record)

    facts = catalogue.find(Fact, object_id=item.id)
    return translated(item) | {
        "manifest": f"/iiif/objects/{item.slug}/manifest.json" if shown.pictures else None,
        "games": [game(each) for each in catalogue.find(GameRecord, object_id=item.id)],
        "facts": [fact(each) for each in facts if not each.part_id or each.part_id in slugs],
        "pictures": _serialize_placements(shown.own_pictures),
        "parts": [
            _serialize_record(each.part)
            | {"set": each.set_name, "pictures": _serialize_placements(each.pictures)}
            | translated(each.part)
            for each in shown.parts
        ],
        "scans": [
            {name: getattr(picture.scan, name) for name in _SCAN_FIELDS} | {"iiif": f"/iiif/{picture.key}"}
            for picture in shown.pictures
        ],
    }


def _serialize_record(record: Record) -> Values:
    """Return a record's values without its ids or modified time, which mean nothing to another catalogue."""
    return {
        name: value
        for name, value in to_plain_values(record).items()
        if name not in (*NOT_EXPORTED, "modified")
    }


def _serialize_placements(pictures: list[tuple[PictureView, Picture]]) -> list[Values]:
    return [{"view": view, "iiif": f"/iiif/{picture.key}"} for view, picture in pictures]
