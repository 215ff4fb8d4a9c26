"""Display names, value formatting and word diffs for the history and conflict pages."""

import re
from difflib import SequenceMatcher
from typing import Any

from exhibit.catalogue.records import (
    KINDS,
    Detail,
    Entry,
    Exhibition,
    Fact,
    Measurement,
    MuseumObject,
    Original,
    Part,
    Placement,
    Record,
    Relation,
    Scan,
    Setting,
    Step,
    Translation,
    build_validated,
    find_field,
)
from exhibit.catalogue.records.fields import Field
from exhibit.catalogue.records.rights import RIGHTS_STATEMENTS
from exhibit.desk.exhibitions import entries
from exhibit.gallery.screens import opening_hours
from exhibit.web import db, labels

# Settings are not a record's fields, so have no declaration.
_SETTINGS_FIELDS = {
    "staff_pin_hash": Field(label="Staff PIN"),
    "default_id": Field(label="Default exhibition", refers_to=Exhibition.table),
    "objects": Field(label="Objects on the kiosk", refers_to=MuseumObject.table),
}
_FORM_LABELS = {(Step.table, "title"): "Heading", (Step.table, "text"): "Words"}
_MAX_DIFF_TOKENS = 3000

DiffRuns = list[tuple[str, bool]]


def format_record_name(record: Record) -> str:
    catalogue = db.get_catalogue()
    match record:
        case MuseumObject():
            return labels.format_title(record)
        case Part():
            return record.title or f"An untitled {record.kind}"
        case Fact():
            about = (
                format_record_name(catalogue.get(Part, record.part_id)) if record.part_id else record.value
            )
            return f"The line for {about}"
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
            return f"{get_field_label(record.field, record.record_table)}, translated ({record.language})"
        case Entry():
            return f"On the list: {format_record_name(entries.get_target(catalogue, record))}"
        case Setting():
            return f"Settings: {record.topic}"
    title = getattr(record, "title", "")
    return f"The {record.noun} “{title}”" if title else f"The {record.noun}"


def get_field_label(field: str, table: str = "") -> str:
    """Return a field's label. Given its table, that is the one that its own form uses."""
    return _FORM_LABELS.get((table, field)) or _find_field(field).label


def _find_field(name: str) -> Field:
    return _SETTINGS_FIELDS.get(name) or find_field(name)


def format_value(field: str, value: Any) -> str:
    if field == "default_id" and not value:
        return "The oldest"
    if field == "opening_hours" and value is not None:
        return "\n".join(opening_hours.describe_week(value))
    if value is None or value == "":
        return ""
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if field.endswith("_hash"):
        return "Set"
    if field in ("logo", "key"):
        return f"Set ({value[-4:]})"
    if field == "corners":
        return ", ".join(f"({x:.0f}, {y:.0f})" for x, y in value)
    if isinstance(value, list | tuple):
        return "\n".join(format_value(field, each) for each in value)
    if field == "details":
        return _format_detail(build_validated(Detail, value))
    if field == "measured_values":
        return build_validated(Measurement, value).describe()
    if field == "related_objects":
        relation = build_validated(Relation, value)
        other = db.get_catalogue().get(MuseumObject, relation.object_id)
        return f"{relation.label}: {' · '.join(dict.fromkeys((labels.format_title(other), other.number)))}"
    if field == "rights_uri":
        return RIGHTS_STATEMENTS[value].full_name
    if field == "dismissed":
        table, _, record_id = value.partition("/")
        return format_record_name(db.get_catalogue().get(KINDS[table], int(record_id)))
    if isinstance(value, dict):
        pairs = (f"{name}: {each}" for name, each in value.items())
        return ", ".join(filter(None, value.values())) if field == "makers" else "\n".join(pairs)
    table = _find_field(field).refers_to
    if table and (found := db.get_catalogue().find(KINDS[table], with_deleted=True, id=value)):
        return format_record_name(found[0])
    return get_field_label(value) if field == "supplied" else str(value)


def _format_detail(detail: Detail) -> str:
    """Describe a step's picture. The version tells two scans of one card apart."""
    ids = {"part_id": detail.part_id, "object_id": detail.object_id}
    name = ", in ".join(format_value(field, record_id) for field, record_id in ids.items() if record_id)
    view = f"{detail.view} {detail.index + 1}" if detail.index else detail.view
    box = "the whole picture"
    if detail.region:
        x, y, width, height = (f"{share * 100:g}%" for share in detail.region)
        box = f"a box {width} wide and {height} high, {x} from the left and {y} from the top"
    return f"{name} ({view}, version {detail.chosen_on[:4]}): {box}"


def diff_records(
    before: dict[str, Any] | None, after: dict[str, Any], table: str = ""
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
    return [
        (get_field_label(name, table), *diff_values(name, old.get(name), after[name])) for name in changed
    ]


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
