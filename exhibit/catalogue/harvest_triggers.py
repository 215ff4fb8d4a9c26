"""The triggers that give an object a new datestamp for harvesters, derived from the declarations.

They are triggers so that no way of writing to the catalogue can forget them. Those that name no declared
field, for a new object and for the museum's settings, come from a migration and are not rebuilt.
"""

from exhibit.catalogue.records import (
    Authority,
    MakerRecord,
    MuseumObject,
    Record,
    Scan,
    TermRecord,
    list_owned_kinds,
)
from exhibit.catalogue.records.authorities import NAME_FIELDS
from exhibit.catalogue.records.fields import list_fields
from exhibit.catalogue.search_index import CODED_FIELDS

_NOW = "strftime('%Y-%m-%dT%H:%M:%SZ', 'now')"
_TODAY = "date('now', 'localtime')"
TOUCH_PUBLIC_OBJECTS = f"UPDATE harvest SET changed = {_NOW} WHERE NOT withdrawn"

_SCAN_IS_SHOWN = (
    "({row}.on_web AND NOT {row}.deleted AND NOT {row}.withheld"
    f" AND ({{row}}.shown_until = '' OR {{row}}.shown_until >= {_TODAY}))"
)
_HOLDS_NAME = """(trim(stored) = NEW.name
    OR json_valid(stored) AND NEW.name IN (SELECT trim(atom) FROM json_tree(stored)))"""
_PUBLIC_COLUMN_CHANGED = """OLD.other_columns != NEW.other_columns AND EXISTS (
    SELECT 1 FROM settings, json_each(choices, '$.public_columns') AS shown WHERE topic = 'museum'
    AND (SELECT value FROM json_each(OLD.other_columns) WHERE key = shown.value)
    IS NOT (SELECT value FROM json_each(NEW.other_columns) WHERE key = shown.value))"""


def build_triggers() -> dict[str, str]:
    """Return each trigger's CREATE statement, by its name."""
    triggers = _build_object_trigger() | _build_scan_trigger()
    triggers |= _build_authority_trigger(MakerRecord) | _build_authority_trigger(TermRecord)
    for kind, owner_id in list_owned_kinds(MuseumObject):
        if kind is not Scan and (columns := _list_watched_columns(kind)):
            triggers |= _build_trigger(
                kind,
                "INSERT",
                kind.visible_when.format(row="NEW"),
                f"{TOUCH_PUBLIC_OBJECTS} AND object_id = NEW.{owner_id}",
            )
            triggers |= _build_trigger(
                kind,
                "UPDATE",
                _build_change_test(kind.visible_when, _compare_columns(columns)),
                f"{TOUCH_PUBLIC_OBJECTS} AND object_id IN (OLD.{owner_id}, NEW.{owner_id})",
            )
    return triggers


def _build_object_trigger() -> dict[str, str]:
    """An object gets its row when it is first public. A withdrawn one keeps its set."""
    differs = f"{_compare_columns(_list_watched_columns(MuseumObject))} OR {_PUBLIC_COLUMN_CHANGED}"
    is_public = MuseumObject.visible_when.format(row="NEW")
    upsert = f"""INSERT INTO harvest VALUES (NEW.id, {_NOW}, NOT {is_public}, NEW.is_reconstruction)
        ON CONFLICT (object_id) DO UPDATE SET changed = excluded.changed, withdrawn = excluded.withdrawn,
        is_reconstruction = CASE WHEN excluded.withdrawn THEN is_reconstruction
        ELSE excluded.is_reconstruction END"""
    return _build_trigger(
        MuseumObject, "UPDATE", _build_change_test(MuseumObject.visible_when, differs), upsert
    )


def _build_scan_trigger() -> dict[str, str]:
    """A scan touches every object that it is placed on, not its owner."""
    changed = _build_change_test(_SCAN_IS_SHOWN, _compare_columns(_list_watched_columns(Scan)))
    # The time at which a picture ended is read from its terms, so it must be recorded if they change.
    terms_differ = _compare_columns(["shown_until", "on_web", "withheld", "deleted"])
    ended = f"OLD.shown_until != '' AND OLD.shown_until < {_TODAY} AND ({terms_differ})"
    placed_on = "SELECT object_id FROM placements WHERE scan_id = NEW.id AND NOT deleted"
    touch = f"{TOUCH_PUBLIC_OBJECTS} AND object_id IN ({placed_on})"
    return _build_trigger(Scan, "UPDATE", f"{changed} OR {ended}", touch)


def _build_authority_trigger(kind: type[Authority]) -> dict[str, str]:
    """A maker or a term touches every object that names it. The search index finds those quickly."""
    vocabulary = "'maker'" if kind is MakerRecord else "NEW.vocabulary"
    having = (
        f"""SELECT id FROM search_entries WHERE {vocabulary} = '{NAME_FIELDS[name]}' AND {name} IN (
        SELECT id FROM search_values WHERE field = '{name}' AND {_HOLDS_NAME})"""
        for name in CODED_FIELDS
        if name in NAME_FIELDS and (NAME_FIELDS[name] == "maker") == (kind is MakerRecord)
    )
    touch = f"{TOUCH_PUBLIC_OBJECTS} AND object_id IN ({' UNION ALL '.join(having)})"
    return _build_trigger(kind, "UPDATE", _compare_columns(_list_watched_columns(kind)), touch)


def _list_watched_columns(kind: type[Record]) -> list[str]:
    return [field.name for field in list_fields(kind) if field.public or field.affects_public]


def _compare_columns(columns: list[str]) -> str:
    return " OR ".join(f"OLD.{name} IS NOT NEW.{name}" for name in columns)


def _build_change_test(visible_when: str, differs: str) -> str:
    """Return SQL for whether a row has appeared, has disappeared, or is visible and has changed."""
    before, after = (visible_when.format(row=row) for row in ("OLD", "NEW"))
    return f"{before} != {after} OR {after} AND ({differs})"


def _build_trigger(kind: type[Record], event: str, condition: str, action: str) -> dict[str, str]:
    name = f"harvest_{kind.table}_{event.lower()}"
    return {name: f"CREATE TRIGGER {name} AFTER {event} ON {kind.table} WHEN {condition} BEGIN {action}; END"}
