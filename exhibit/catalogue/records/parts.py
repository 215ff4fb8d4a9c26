"""The record of one physical card, box, leaflet or instructions card."""

from typing import Annotated, Literal

from msgspec import Meta

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Columns, Count, Field, Id, Line, Lines, Name, Prose, Slug
from exhibit.catalogue.records.objects import MuseumObject

PartKind = Literal["card", "box", "leaflet", "instructions"]
PartState = Literal["present", "damaged", "missing", "facsimile"]


class Part(Record, frozen=True, kw_only=True):
    table = "parts"
    noun = "part"
    heading = "Cards and other parts"
    owner = Owner(MuseumObject, "object_id")
    slug_source = "title"
    slug_is_per_owner = True

    object_id: Annotated[Id, Field(label="Object", refers_to="objects", affects_public=True)]
    slug: Slug = ""
    kind: Annotated[PartKind, Field(section="main", public=True)] = "card"
    title: Annotated[
        Line,
        Field(
            section="main",
            public=True,
            translatable=True,
            import_names="card title,card name,name,card,caption,label",
        ),
    ] = ""
    position: Annotated[Count, Field(affects_public=True, import_names="order")] = 0
    description: Annotated[Prose, Field(section="main", public=True, translatable=True)] = ""
    inscriptions: Annotated[
        Prose, Field(help="As printed.", section="main", public=True, import_names="inscription")
    ] = ""
    dimensions: Annotated[
        Line,
        Field(
            section="main", public=True, translatable=True, searchable=False, import_names="measurements,size"
        ),
    ] = ""
    state: Annotated[
        PartState,
        Field(
            help="A missing or damaged card is still dealt, as its twin or a marked stand-in.",
            section="main",
            public=True,
        ),
    ] = "present"
    state_note: Annotated[
        Prose,
        Field(
            label="Note on its state",
            help="Visitors can read this.",
            section="main",
            public=True,
            translatable=True,
        ),
    ] = ""
    traits: Annotated[dict[Name, Name], Meta(max_length=100), Field(public=True)] = {}
    supplied: Annotated[Lines, Field(label="Supplied by us", public=True, auxiliary=True)] = ()
    other_columns: Annotated[Columns, Field(label="Imported columns")] = {}
