"""The search indexes and the SQL views that they are filled from, derived from the fields' declarations."""

from collections.abc import Sequence
from typing import NamedTuple

from exhibit.catalogue import folding
from exhibit.catalogue.records import (
    GameRecord,
    MakerRecord,
    MuseumObject,
    Part,
    Record,
    TermRecord,
    Translation,
)
from exhibit.catalogue.records.fields import Field, list_fields

_JSON_TEXT = "iif(length({0}) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree({0})), '')"


class Index(NamedTuple):
    """The view X_texts, and the FTS5 table X_words that it fills. Both have the ids of `table`."""

    table: str
    columns: dict[str, str]  # the SQL for each
    where: str = "TRUE"
    # Only BM25 needs each text's length. Initials start so many words that they may be given an index.
    options: str = "columnsize=0"


def build_views() -> dict[str, str]:
    """Return each view's CREATE statement, by its name.

    Its comment makes the statement change with the way that the index is made, so that both are rebuilt.
    """
    return {
        f"{name}_texts": f"CREATE VIEW {name}_texts (id, {', '.join(index.columns)})"
        f" /* folding {folding.VERSION}, {index.options} */"
        f" AS SELECT id, {', '.join(index.columns.values())} FROM {index.table} WHERE {index.where}"
        for name, index in INDEXES.items()
    }


def build_table(name: str) -> str:
    """Return the CREATE statement of an index's FTS5 table."""
    index = INDEXES[name]
    return (
        f"CREATE VIRTUAL TABLE {name}_words USING"
        f" fts5({', '.join(index.columns)}, {index.options}, tokenize='unicode61 remove_diacritics 2')"
    )


def _join_details(kind: type[Record], *, public: bool) -> str:
    # Numbers and titles have columns of their own, because a match there ranks higher.
    fields = (field for field in list_fields(kind) if field.name not in ("number", "title"))
    return _join_text([field for field in fields if field.is_indexed and field.public == public])


def _join_text(fields: Sequence[Field]) -> str:
    """Return SQL for all the fields' text, with a space between one and the next."""
    texts = [
        *(field.name for field in fields if not field.is_json),
        *(_JSON_TEXT.format(field.name) for field in fields if field.is_json),
    ]
    return f"printf('{' '.join(['%s'] * len(texts))}', {', '.join(texts)})"


INDEXES = {
    "heading": Index(
        MuseumObject.table, {"number": "number", "title": "title"}, options="columnsize=0, prefix=1"
    ),
    "detail": Index(
        MuseumObject.table, {"text": _join_details(MuseumObject, public=True)}, options="prefix=1"
    ),
    "private": Index(MuseumObject.table, {"text": _join_details(MuseumObject, public=False)}),
    "part": Index(Part.table, {"title": "title", "text": _join_details(Part, public=True)}, "NOT deleted"),
    "game": Index(GameRecord.table, {"title": "title"}, "NOT deleted"),
    **{
        kind.noun: Index(
            kind.table, {"text": _JSON_TEXT.format("other_names")}, "other_names != '[]' AND NOT deleted"
        )
        for kind in (MakerRecord, TermRecord)
    },
    "translation": Index(
        Translation.table, {"text": "text"}, "NOT deleted AND record_table IN ('objects', 'parts', 'games')"
    ),
}
