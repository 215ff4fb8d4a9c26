"""The makers and terms that the desk lists."""

from typing import NamedTuple

import msgspec

from exhibit.catalogue.authorities import lookup, usage
from exhibit.catalogue.authorities.identifiers import SCHEMES
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records import Authority
from exhibit.catalogue.records.fields import Vocabulary, list_fields
from exhibit.catalogue.store import Catalogue


class Listed(NamedTuple):
    """As much of a record as a list needs. It is far quicker to read than the record."""

    id: int
    name: str
    objects: int  # drafts included
    other_names: list[str]
    not_same_as: list[str]
    dates: str
    identifiers: dict[str, str]  # by field


def list_detail_fields(kind: type[Authority]) -> list[str]:
    """List the fields that say something about a maker or term, beyond its names."""
    return [f.name for f in list_fields(kind) if f.public and f.shape != "list" and f.name != "name"]


def list_records(catalogue: Catalogue, vocabulary: Vocabulary) -> list[Listed]:
    """List a vocabulary, leaving out bare names that no object has, such as a typo that was corrected."""
    details = list_detail_fields(lookup.get_kind(vocabulary))
    counts = usage.count_objects(catalogue, vocabulary, usage.LIVE)
    rows = catalogue.db.execute(
        f"SELECT id, name, other_names, not_same_as, {', '.join(details)}"
        f" {lookup.build_from_clause(vocabulary)}"
    )
    listed = []
    for record_id, name, others, not_same_as, *values in rows:
        known = {field: value for field, value in zip(details, values, strict=True) if value}
        if name in counts or known or others != "[]":
            identifiers = {field: value for field, value in known.items() if field in SCHEMES}
            lists = msgspec.json.decode(others), msgspec.json.decode(not_same_as)
            dates = known.get("dates", "")
            listed.append(Listed(record_id, name, counts.get(name, 0), *lists, dates, identifiers))
    return listed


def filter_by_words(listed: list[Listed], query: str) -> list[Listed]:
    """Keep those that have every word of the query in their spellings or identifiers."""
    words = fold(query).split()

    def has_words(each: Listed) -> bool:
        text = fold(" ".join((each.name, *each.other_names, *each.identifiers.values())))
        return all(word in text for word in words)

    return list(filter(has_words, listed)) if words else listed


def is_leftover(catalogue: Catalogue, record: Authority) -> bool:
    """Return whether this is a bare name that `list_records` leaves out."""
    return not (
        record.other_names
        or any(getattr(record, field) for field in list_detail_fields(type(record)))
        or usage.list_object_ids(catalogue, record.vocabulary, [record.name], usage.LIVE)
    )
