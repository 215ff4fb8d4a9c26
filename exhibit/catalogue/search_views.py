"""The SQL views that the search index is filled from, derived from the fields' declarations."""

from collections.abc import Sequence

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.records.fields import Field, list_fields

_JSON_TEXT = "iif(length({0}) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree({0})), '')"


def build_views() -> dict[str, str]:
    """Return each view's CREATE statement, by its name. The view X_texts fills the FTS5 table X_words."""
    # Numbers and titles have columns of their own, because a match there ranks higher.
    of_objects, of_parts = (
        [field for field in list_fields(kind) if field.is_indexed and field.name not in ("number", "title")]
        for kind in (MuseumObject, Part)
    )
    public = _join_text([field for field in of_objects if field.public])
    private = _join_text([field for field in of_objects if not field.public])
    part = _join_text([field for field in of_parts if field.public])
    return {
        name: f"CREATE VIEW {name} (id, {columns}) AS SELECT id, {source}"
        for name, columns, source in (
            ("detail_texts", "text", f"{public} FROM objects"),
            ("private_texts", "text", f"{private} FROM objects"),
            ("part_texts", "title, text", f"title, {part} FROM parts WHERE NOT deleted"),
        )
    }


def _join_text(fields: Sequence[Field]) -> str:
    """Return SQL for all the fields' text, with a space between one and the next."""
    texts = [
        *(field.name for field in fields if not field.is_json),
        *(_JSON_TEXT.format(field.name) for field in fields if field.is_json),
    ]
    return f"printf('{' '.join(['%s'] * len(texts))}', {', '.join(texts)})"
