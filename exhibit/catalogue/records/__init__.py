"""The kinds of record and their fields. Importing a `Record` subclass here registers it."""

from typing import NamedTuple

from exhibit.catalogue.records.authorities import Authority, MakerRecord, TermRecord
from exhibit.catalogue.records.base import AnyRecord, Record, RecordError, build_validated
from exhibit.catalogue.records.exhibitions import Attachment, Entry, Exhibition, Page, Screen
from exhibit.catalogue.records.fields import Field, list_fields
from exhibit.catalogue.records.games import GameRecord
from exhibit.catalogue.records.measurements import Measurement
from exhibit.catalogue.records.objects import Maker, MuseumObject, NumberTakenError
from exhibit.catalogue.records.parts import Part, PartKind
from exhibit.catalogue.records.relations import Relation
from exhibit.catalogue.records.scans import Original, PictureView, Placement, Point, Scan
from exhibit.catalogue.records.setting import Setting
from exhibit.catalogue.records.stories import Detail, Fact, Region, Step, StepKind, Story
from exhibit.catalogue.records.translation import Translation

__all__ = [
    "KINDS",
    "AnyRecord",
    "Attachment",
    "Authority",
    "Detail",
    "Entry",
    "Exhibition",
    "Fact",
    "GameRecord",
    "Maker",
    "MakerRecord",
    "Measurement",
    "MuseumObject",
    "NumberTakenError",
    "Original",
    "Page",
    "Part",
    "PartKind",
    "PictureView",
    "Placement",
    "Point",
    "Record",
    "RecordError",
    "Region",
    "Relation",
    "Root",
    "Scan",
    "Screen",
    "Setting",
    "Step",
    "StepKind",
    "Story",
    "TermRecord",
    "Translation",
    "build_validated",
    "find_field",
    "get_object_id",
    "get_root",
    "list_owned_kinds",
]

KINDS: dict[str, type[Record]] = {kind.table: kind for kind in Record.__subclasses__()}


class Root(NamedTuple):
    """A record that nothing owns, such as an object or a story. It has a history and translations."""

    kind: type[Record]
    id: int


def get_root(record: Record) -> Root:
    """Return the record's owner, or the record itself if it has none."""
    if record.owner and (owner_id := getattr(record, record.owner.field)):
        return Root(record.owner.kind, owner_id)
    return Root(type(record), record.id)


def list_owned_kinds(owner: type[Record]) -> list[tuple[type[Record], str]]:
    """Return the kinds that belong to `owner`, each with the field that holds its owner's id."""
    return [(kind, kind.owner.field) for kind in KINDS.values() if kind.owner and kind.owner.kind is owner]


def find_field(name: str) -> Field:
    """Return the declaration of a field of any kind. Fields that share a name share a label."""
    fields = (field for kind in KINDS.values() for field in list_fields(kind) if field.name == name)
    return next(fields, Field(name=name, label=name.replace("_", " ").capitalize()))


def get_object_id(record: Record) -> int | None:
    """Return the id of the object that the record is, or that it belongs to."""
    if isinstance(record, MuseumObject):
        return record.id
    return getattr(record, record.owner.field) if record.owner and record.owner.kind is MuseumObject else None
