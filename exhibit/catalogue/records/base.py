"""The base class that declares a kind of record, and validation for any record."""

import re
from typing import Annotated, ClassVar, Literal, NamedTuple, TypeVar, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Struct

from exhibit.catalogue.records.fields import Field
from exhibit.errors import ExhibitError


class RecordError(ExhibitError):
    """A record is invalid, or breaks a constraint of the catalogue."""


class Owner(NamedTuple):
    kind: type["Record"]
    field: str  # the owned record's field that holds the owner's id


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Subclass this to declare a kind of record.

    The store, history, undo, bulk writes, translations and harvesting all read these class variables.
    """

    table: ClassVar[str]
    noun: ClassVar[str]  # for one record, in a sentence at the desk
    heading: ClassVar[str] = ""  # for several, on the translations page; by default the table's name
    # A record is in its owner's history, and is translated and harvested with it.
    owner: ClassVar[Owner | None] = None
    # The field that a new record's `slug` is made from. Slugs are unique in the table, or for each owner.
    slug_source: ClassVar[str] = ""
    slug_is_per_owner: ClassVar[bool] = False
    # SQL for whether the public sees the row named by `{row}`, given that its owner is public.
    visible_when: ClassVar[str] = "(NOT {row}.deleted)"
    is_immutable: ClassVar[bool] = False  # if so, histories and undo leave it out

    id: int = 0  # 0 until the first save
    modified: Annotated[str, Field(auxiliary=True)] = ""
    deleted: bool = False


AnyRecord = TypeVar("AnyRecord", bound=Record)
AnyStruct = TypeVar("AnyStruct", bound=Struct)


def build_validated(kind: type[AnyStruct], values: dict[str, object]) -> AnyStruct:
    """Build a record from plain values. Raise `RecordError` for a wrong type or an exceeded limit."""
    try:
        record = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).replace("`", "").partition(" - at $.")
        field_type = get_type_hints(kind).get(place)
        if get_origin(field_type) is Literal:
            choices = ", ".join(map(str, get_args(field_type)))
            raise RecordError(
                f"The field “{place}” must be one of {choices}, not “{values[place]}”."
            ) from error
        subject = f"The field “{place}”" if place else "The record"
        if limit := re.fullmatch(r"Expected array of length <= (\d+)", cause):
            raise RecordError(f"{subject} has more than the limit of {int(limit[1]):,} entries.") from error
        raise RecordError(f"{subject} is not valid ({cause[0].lower()}{cause[1:]}).") from error
    for name in getattr(record, "supplied", ()):
        if name not in kind.__struct_fields__:
            raise RecordError(f"“{name}” is listed as supplied, but there is no such field.")
    return record
