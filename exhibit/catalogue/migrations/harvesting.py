"""Format 2: what harvesters have been shown.

Triggers keep the table, so that no way of writing to the catalogue can forget it. An object has a row from
the moment that it is first public, and nothing done to it while it is withdrawn shows there.
"""

from sqlite_utils import Database

_NOW = "strftime('%Y-%m-%dT%H:%M:%SZ', 'now')"
_OBJECT_COLUMNS = """number number_is_temporary is_reconstruction title object_name makers place date
    earliest_year latest_year materials technique dimensions description label inscriptions makers_mark
    imprint other_titles transcription printing_notes back_design context_note subjects credit_line rights
    on_display players equipment rules variations rewards forfeits source_note supplied"""
_SCAN_COLUMNS = """original_id page corners rotation width height alt_text credit rights downloadable
    stand_in largest_side"""
_PART_COLUMNS = """object_id kind title position description inscriptions dimensions state state_note traits
    supplied"""
_GAME_COLUMNS = "object_id position rule_set match_traits left_out cover title rules rulings context_note"


def _is_public(row: str) -> str:
    return f"({row}.status = 'public' AND NOT {row}.deleted)"


def _is_shown(scan: str) -> str:
    return (
        f"({scan}.on_web AND NOT {scan}.deleted AND NOT {scan}.withheld"
        f" AND ({scan}.shown_until = '' OR {scan}.shown_until >= date('now', 'localtime')))"
    )


def _differ(columns: str) -> str:
    return " OR ".join(f"OLD.{name} IS NOT NEW.{name}" for name in columns.split())


def _touch(which: str) -> str:
    return f"UPDATE harvest SET changed = {_NOW} WHERE NOT withdrawn AND {which}"


def _trigger(db: Database, table: str, event: str, when: str, action: str) -> None:
    db.execute(
        f"CREATE TRIGGER harvest_{table}_{event.lower()} AFTER {event} ON {table}"
        f" WHEN {when} BEGIN {action}; END"
    )


def create_harvest(db: Database) -> None:
    db.execute(
        """CREATE TABLE harvest (
          object_id INTEGER PRIMARY KEY REFERENCES objects,
          changed TEXT NOT NULL,
          withdrawn INTEGER NOT NULL,
          is_reconstruction INTEGER NOT NULL
        )"""
    )
    db.execute("CREATE INDEX scans_with_an_end ON scans (shown_until) WHERE shown_until != ''")
    # Nothing could harvest format 1, so the upgrade is when each record first became available.
    db.execute(
        f"""INSERT INTO harvest
        SELECT id, {_NOW}, NOT {_is_public("objects")}, is_reconstruction FROM objects
        WHERE {_is_public("objects")} OR EXISTS (
          SELECT 1 FROM revisions AS moment
          WHERE record_table = 'objects' AND record_id = objects.id
          AND {_value_at_moment("status")} = 'public' AND {_value_at_moment("deleted")} IS NOT 1)"""
    )


def _value_at_moment(field: str) -> str:
    return f"""(
        SELECT json_extract(after, '$.{field}') FROM revisions
        WHERE record_table = 'objects' AND record_id = objects.id AND id <= moment.id
        AND json_extract(after, '$.{field}') IS NOT NULL ORDER BY id DESC LIMIT 1)"""


def watch_objects(db: Database) -> None:
    note = f"""INSERT INTO harvest VALUES (NEW.id, {_NOW}, NOT {_is_public("NEW")}, NEW.is_reconstruction)
        ON CONFLICT (object_id) DO UPDATE SET changed = excluded.changed, withdrawn = excluded.withdrawn,
        is_reconstruction = CASE WHEN excluded.withdrawn THEN is_reconstruction
                                 ELSE excluded.is_reconstruction END"""
    a_public_column_differs = """OLD.other_columns != NEW.other_columns AND EXISTS (
        SELECT 1 FROM settings, json_each(choices, '$.public_columns') AS shown WHERE topic = 'museum'
        AND (SELECT value FROM json_each(OLD.other_columns) WHERE key = shown.value)
        IS NOT (SELECT value FROM json_each(NEW.other_columns) WHERE key = shown.value))"""
    _trigger(db, "objects", "INSERT", _is_public("NEW"), note)
    _trigger(
        db,
        "objects",
        "UPDATE",
        f"{_is_public('OLD')} != {_is_public('NEW')}"
        f" OR {_is_public('NEW')} AND ({_differ(_OBJECT_COLUMNS)} OR {a_public_column_differs})",
        note,
    )


def watch_what_belongs_to_objects(db: Database) -> None:
    placed = """(NOT {0}.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = {0}.scan_id AND on_web AND NOT withheld AND NOT deleted))"""
    for table, is_seen, columns in (
        ("parts", "(NOT {0}.deleted)", _PART_COLUMNS),
        ("games", _is_public("{0}"), _GAME_COLUMNS),
        ("placements", placed, "object_id scan_id part_id view position"),
        ("translations", "(NOT {0}.deleted)", "text english"),
    ):
        was, now = is_seen.format("OLD"), is_seen.format("NEW")
        _trigger(db, table, "INSERT", now, _touch("object_id = NEW.object_id"))
        _trigger(
            db,
            table,
            "UPDATE",
            f"{was} != {now} OR {now} AND ({_differ(columns)})",
            _touch("object_id IN (OLD.object_id, NEW.object_id)"),
        )
    has_ended = "OLD.shown_until != '' AND OLD.shown_until < date('now', 'localtime')"
    _trigger(
        db,
        "scans",
        "UPDATE",
        f"{_is_shown('OLD')} != {_is_shown('NEW')} OR {_is_shown('NEW')} AND ({_differ(_SCAN_COLUMNS)})"
        # The moment at which a picture ended is read from its terms, so it must be kept if they change.
        f" OR {has_ended} AND ({_differ('shown_until on_web withheld deleted')})",
        _touch("object_id IN (SELECT object_id FROM placements WHERE scan_id = NEW.id AND NOT deleted)"),
    )


def watch_the_museum(db: Database) -> None:
    def stated(row: str) -> str:
        name, columns = (f"json_extract({row}.choices, '$.{key}')" for key in ("name", "public_columns"))
        return f"coalesce({name}, '') || coalesce({columns}, '[]')"

    is_museum = "NEW.topic = 'museum'"
    _trigger(db, "settings", "INSERT", f"{is_museum} AND {stated('NEW')} != '[]'", _touch("TRUE"))
    _trigger(db, "settings", "UPDATE", f"{is_museum} AND {stated('NEW')} != {stated('OLD')}", _touch("TRUE"))


STEPS = (create_harvest, watch_objects, watch_what_belongs_to_objects, watch_the_museum)
