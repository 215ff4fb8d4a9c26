"""Format 4: an object's other titles, numbers, places and techniques, and the rest of a fuller record."""

from sqlite_utils import Database

_LISTS = (
    *("alternative_titles", "other_numbers", "other_places", "other_techniques"),
    *("measured_values", "published_references", "related_objects"),
)
_TEXTS = ("public_history", "condition_note", "rights_uri")


def add_record_fields(db: Database) -> None:
    for names, default in ((_LISTS, "[]"), (_TEXTS, "")):
        for name in names:
            db.execute(f"ALTER TABLE objects ADD COLUMN {name} TEXT NOT NULL DEFAULT '{default}'")
    # A relation is stored at one end. This finds it from the other without reading every object.
    db.execute(
        "CREATE INDEX objects_with_relations ON objects (related_objects) WHERE related_objects != '[]'"
    )


def index_other_places_and_techniques(db: Database) -> None:
    """The filters' stored value for a place or a technique becomes a JSON list, as a material's is."""
    place, technique = (
        f"iif(other_{name}s = '[]', json_array({name}),"
        f" '[' || json_quote({name}) || ',' || substr(other_{name}s, 2))"
        for name in ("place", "technique")
    )
    db.execute("DROP VIEW search_sources")
    db.execute(
        f"""CREATE VIEW search_sources
        (id, state, title_length, object_name, makers, materials, technique, place, subjects, years) AS
        SELECT id, iif(deleted, 3, iif(status = 'public', 2, 1)), length(title), object_name, makers,
        materials, {technique}, {place}, subjects, ifnull(earliest_year, '') || ' ' || ifnull(latest_year, '')
        FROM objects"""
    )
    # In two steps, because one value's new form might be another's old one.
    db.execute(
        "UPDATE search_values SET field = '-' || field, stored = json_array(stored)"
        " WHERE field IN ('place', 'technique')"
    )
    db.execute("UPDATE search_values SET field = substr(field, 2) WHERE field IN ('-place', '-technique')")


STEPS = (add_record_fields, index_other_places_and_techniques)
