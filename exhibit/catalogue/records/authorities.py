"""The records of makers and terms. An object holds their names as text, and the name is the pointer."""

from typing import Annotated, Literal

from msgspec import Meta

from exhibit.catalogue.records.base import Record
from exhibit.catalogue.records.fields import (
    MAX_LINE_LENGTH,
    MAX_LIST_LENGTH,
    Field,
    Line,
    Lines,
    Prose,
    Slug,
    TermKind,
    Vocabulary,
    list_fields,
)
from exhibit.catalogue.records.objects import MuseumObject

Spelling = Annotated[str, Meta(min_length=1, max_length=MAX_LINE_LENGTH)]
OtherSpellings = Annotated[
    tuple[Spelling, ...],
    Meta(max_length=MAX_LIST_LENGTH),
    Field(
        label="Other spellings",
        public_label="Also written",
        item_label="Spelling",
        help="Typed or imported, each is saved as the name. Visitors can see them, and search by them.",
        public=True,
    ),
]
NotSameAs = Annotated[Lines, Field(label="Not the same as")]  # names that only look like its own


class MakerRecord(Record, frozen=True, kw_only=True):
    """A person or a firm. `Maker` is its name on one object, with its role there."""

    table = "makers"
    noun = "maker"
    heading = "The maker"
    slug_source = "name"

    slug: Slug = ""
    name: Annotated[Spelling, Field(public=True)]
    maker_type: Annotated[
        Literal["", "person", "group"],
        Field(
            label="Person or firm",
            help="Linked Art needs this to link the maker to its identifiers.",
            public=True,
        ),
    ] = ""
    dates: Annotated[
        Line, Field(help="As you would write them: 1870-1956, active 1920s.", public=True, translatable=True)
    ] = ""
    place: Annotated[Line, Field(help="Where they worked.", public=True, translatable=True)] = ""
    note: Annotated[
        Prose, Field(help="Leave a blank line between paragraphs.", public=True, translatable=True)
    ] = ""
    other_names: OtherSpellings = ()
    wikidata: Annotated[str, Meta(pattern=r"^(Q[1-9][0-9]{0,11})?\Z"), Field(public=True)] = ""
    ulan: Annotated[str, Meta(pattern=r"^(500[0-9]{6})?\Z"), Field(label="ULAN", public=True)] = ""
    not_same_as: NotSameAs = ()

    @property
    def vocabulary(self) -> Literal["maker"]:
        return "maker"

    @property
    def title(self) -> str:
        return self.name


class TermRecord(Record, frozen=True, kw_only=True):
    """An object name, material, technique, place or subject."""

    table = "terms"
    noun = "term"
    heading = "The term"

    vocabulary: Annotated[TermKind, Field(label="Kind of term")]
    name: Annotated[Spelling, Field(public=True)]
    note: Annotated[
        Prose, Field(help="Leave a blank line between paragraphs.", public=True, translatable=True)
    ] = ""
    other_names: OtherSpellings = ()
    aat: Annotated[str, Meta(pattern=r"^(300[0-9]{6})?\Z"), Field(label="AAT", public=True)] = ""
    not_same_as: NotSameAs = ()

    @property
    def title(self) -> str:
        return self.name


Authority = MakerRecord | TermRecord

# The fields of an object that hold the names of makers or terms, each with its vocabulary.
NAME_FIELDS: dict[str, Vocabulary] = {
    field.name: field.vocabulary for field in list_fields(MuseumObject) if field.vocabulary
}
