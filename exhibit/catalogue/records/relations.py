"""A link from one object to another, and the kinds of link."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from exhibit.catalogue.records.fields import MAX_LIST_LENGTH, Id

RelationKind = Literal[
    "same_series",
    "other_edition",
    "advertised_on",
    "advertises",
    "part_of",
    "includes",
    "based_on",
    "basis_for",
    "see_also",
]

# For each kind: its label, which goes through gettext, and the kind that it is from the other end.
RELATION_KINDS: dict[RelationKind, tuple[str, RelationKind]] = {
    "same_series": ("Same series", "same_series"),
    "other_edition": ("Another edition", "other_edition"),
    "advertised_on": ("Advertised on", "advertises"),
    "advertises": ("Advertises", "advertised_on"),
    "part_of": ("Part of", "includes"),
    "includes": ("Includes", "part_of"),
    "based_on": ("Based on", "basis_for"),
    "basis_for": ("Basis for", "based_on"),
    "see_also": ("See also", "see_also"),
}


class Relation(Struct, frozen=True, forbid_unknown_fields=True):
    kind: RelationKind
    object_id: Id

    @property
    def label(self) -> str:
        return RELATION_KINDS[self.kind][0]


Relations = Annotated[tuple[Relation, ...], Meta(max_length=MAX_LIST_LENGTH)]
