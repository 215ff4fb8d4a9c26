"""Measurements, relations, rights statements and shapes as the text of a cell, and back again."""

import re
from collections.abc import Callable, Iterable
from typing import Any, get_args

from exhibit.catalogue.records import Measurement, RecordError, measurements
from exhibit.catalogue.records.fields import MAX_LIST_LENGTH
from exhibit.catalogue.records.objects import CardShape
from exhibit.catalogue.records.relations import RELATION_KINDS, RelationKind
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.desk.importer import cells

NamedRelation = tuple[RelationKind, str]  # with the other object's number

_MEASUREMENT = re.compile(r"([a-z]+):?\s+([0-9.,]+)\s*([a-z]+)(?:\s*\((.*)\))?", re.IGNORECASE | re.DOTALL)


def _squeeze(name: str) -> str:
    """Reduce a name or a URI, so that case, punctuation and the form of an address do not matter."""
    return re.sub(r"^https?://(www\.)?|[\W_]", "", name.casefold().replace("/page/", "/vocab/"))


_KINDS = {_squeeze(name): kind for kind, (label, _) in RELATION_KINDS.items() for name in (kind, label)}
_RIGHTS = {
    _squeeze(name): uri
    for uri, each in RIGHTS_STATEMENTS.items()
    # A licence's name alone, such as “Attribution”, does not say which version it is.
    for name in (uri, each.code, each.full_name)
} | {"cc0": "http://creativecommons.org/publicdomain/zero/1.0/"}


def format_measurements(values: Iterable[Measurement]) -> str:
    return cells.format_list([each.describe() for each in values])


def parse_measurements(cell: str) -> list[dict[str, Any]] | None:
    """Return the plain values of “height 9.2 cm (box); weight 80 g”, or None if any cannot be read."""
    values = []
    for entry in cells.parse_list(cell):
        if not (found := _MEASUREMENT.fullmatch(entry)):
            return None
        try:
            values.append(
                measurements.parse_pieces(found[1].lower(), found[2], found[3].lower(), found[4] or "")
            )
        except RecordError:
            return None
    return values


def format_relation(kind: RelationKind, number: str) -> str:
    return f"{RELATION_KINDS[kind][0].lower()}: {number}"


def parse_relations(cell: str) -> list[NamedRelation] | None:
    """Return the relations in “same series: A.1; advertised on: A.2”, or None if any cannot be read."""
    pairs = [entry.partition(":")[::2] for entry in cells.parse_list(cell)]
    if len(pairs) > MAX_LIST_LENGTH or not all(_squeeze(kind) in _KINDS and number for kind, number in pairs):
        return None
    return [(_KINDS[_squeeze(kind)], number.removeprefix(" ")) for kind, number in pairs]


def parse_rights(cell: str) -> str | None:
    """Return the URI of the statement that the cell names, "" for a blank, or None if it is not known."""
    return cell and _RIGHTS.get(_squeeze(cell))


def parse_card_shape(cell: str) -> str | None:
    return cell.casefold() if cell.casefold() in get_args(CardShape) else None


# For each field: how to read its cell, and what to say of one that cannot be read.
PARSERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "measured_values": (parse_measurements, "is not written like “height 9.2 cm (box); weight 80 g”"),
    "related_objects": (parse_relations, "is not written like “same series: A.1; advertised on: A.2”"),
    "card_shape": (parse_card_shape, "is not square, rounded, oval or round"),
    "rights_uri": (parse_rights, "is not one of the rights statements or licences on offer"),
}
