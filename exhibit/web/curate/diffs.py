"""Display names, value formatting and word diffs for the history and conflict pages."""

import re
from difflib import SequenceMatcher
from typing import Any

from exhibit.catalogue.records import (
    GameRecord,
    MuseumObject,
    Original,
    Part,
    Placement,
    Record,
    Scan,
    Setting,
    Translation,
)
from exhibit.web import db, labels

# Other fields are labelled by replacing the underscores in their names.
_FIELD_LABELS = {
    "number_is_temporary": "Temporary number",
    "is_reconstruction": "A reconstruction",
    "label": "Gallery label",
    "makers_mark": "Maker’s mark",
    "other_titles": "Other titles from the publisher",
    "context_note": "A note for today",
    "source_note": "About this record",
    "supplied": "Supplied by us",
    "other_columns": "Imported columns",
    "scan_id": "Picture",
    "part_id": "Card or part",
    "object_id": "Object",
    "original_id": "File",
    "on_kiosk": "On the kiosk",
    "on_web": "On the web",
    "largest_side": "Largest public size",
    "corners": "Crop",
    "featured": "On the home screen",
    "match_traits": "Cards match by",
    "back_of": "Back taken from",
    "choices": "Settings",
    "staff_pin_hash": "Staff PIN",
    "objects": "Objects on the kiosk",
}
_REFERENCE_TYPES: dict[str, type[Record]] = {
    "scan_id": Scan,
    "original_id": Original,
    **dict.fromkeys(("object_id", "objects"), MuseumObject),
    **dict.fromkeys(("part_id", "back_of", "left_out", "cover"), Part),
}
_MAX_DIFF_TOKENS = 3000

DiffRuns = list[tuple[str, bool]]


def format_record_name(record: Record) -> str:
    catalogue = db.get_catalogue()
    match record:
        case MuseumObject():
            return labels.format_title(record)
        case Part():
            return record.title or f"An untitled {record.kind}"
        case GameRecord():
            return f"The game “{record.title}”"
        case Original():
            return record.file_name
        case Scan():
            return f"The picture {record.file_name or catalogue.get(Original, record.original_id).file_name}"
        case Placement():
            owner = (
                format_record_name(catalogue.get(Part, record.part_id)) if record.part_id else "The object"
            )
            return f"{owner}: {record.view} picture"
        case Translation():
            return f"{get_field_label(record.field)}, translated ({record.language})"
        case Setting():
            return f"Settings: {record.topic}"
    raise TypeError(record)


def get_field_label(field: str) -> str:
    return _FIELD_LABELS.get(field) or field.replace("_", " ").capitalize()


def format_value(field: str, value: Any) -> str:
    if value is None or value == "":
        return ""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if field.endswith("_hash") or field == "logo":
        return f"Set ({value[-4:]})" if field == "logo" else "Set"
    if field == "corners":
        return ", ".join(f"({x:.0f}, {y:.0f})" for x, y in value)
    if isinstance(value, list | tuple):
        return "\n".join(format_value(field, each) for each in value)
    if isinstance(value, dict):
        pairs = (f"{name}: {each}" for name, each in value.items())
        return ", ".join(filter(None, value.values())) if field == "makers" else "\n".join(pairs)
    if field in _REFERENCE_TYPES and (
        found := db.get_catalogue().find(_REFERENCE_TYPES[field], with_deleted=True, id=value)
    ):
        return format_record_name(found[0])
    return get_field_label(value) if field == "supplied" else str(value)


def diff_records(
    before: dict[str, Any] | None, after: dict[str, Any]
) -> list[tuple[str, DiffRuns, DiffRuns]]:
    """Return (label, old runs, new runs) for each field that differs between two versions of a record."""
    old = before or {}
    if "choices" in after:  # a topic of the settings
        old, after = old.get("choices", {}), dict.fromkeys(old.get("choices", {})) | after["choices"]
    changed = [
        name
        for name, value in after.items()
        if (value != old.get(name) and (value or old.get(name) or name in old)) and name != "slug"
    ]
    return [(get_field_label(name), *diff_values(name, old.get(name), after[name])) for name in changed]


def diff_values(field: str, one: Any, other: Any) -> tuple[DiffRuns, DiffRuns]:
    """Diff two values word by word. Return each as a list of (text, whether it differs) runs."""
    old, new = (re.findall(r"\w+|\s+|.", format_value(field, value)) for value in (one, other))
    if not old or not new or len(old) + len(new) > _MAX_DIFF_TOKENS:
        return [("".join(old), False)] if old else [], [("".join(new), False)] if new else []
    opcodes = SequenceMatcher(str.isspace, old, new, autojunk=False).get_opcodes()
    return (
        [("".join(old[start:end]), tag != "equal") for tag, start, end, _, _ in opcodes if end > start],
        [("".join(new[start:end]), tag != "equal") for tag, _, _, start, end in opcodes if end > start],
    )
