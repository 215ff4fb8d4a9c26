"""Format 2: the search index.

Each table of words is filled from a view, so a later step can change what is searched by replacing the view.
"""

from sqlite_utils import Database

_TOKENS = "tokenize='unicode61 remove_diacritics 2'"
_FACETED = {
    **{name: name for name in ("object_name", "makers", "materials", "technique", "place", "subjects")},
    "years": "ifnull(earliest_year, '') || ' ' || ifnull(latest_year, '')",
}


def _joined(plain: str, nested: str) -> str:
    """SQL for the words of these plain columns, and of the values in these JSON columns."""
    values = "iif(length({0}) > 2, (SELECT ifnull(group_concat(atom, ' '), '') FROM json_tree({0})), '')"
    texts = [*plain.split(), *map(values.format, nested.split())]
    return f"printf('{' '.join(['%s'] * len(texts))}', {', '.join(texts)})"


def index_words(db: Database) -> None:
    details = _joined(
        "object_name place date technique dimensions description label inscriptions makers_mark imprint"
        " transcription printing_notes back_design context_note credit_line rights on_display players"
        " equipment rules variations rewards forfeits source_note",
        "makers materials subjects other_titles",
    )
    private = _joined("location acquisition lender internal_notes", "other_columns")
    part_details = _joined("description inscriptions state_note", "traits")
    db.execute("DROP TABLE objects_search")
    db.execute("DROP TABLE parts_search")
    # Only BM25 needs each text's length. Initials start so many words that they are given an index.
    for name, columns, options, source in (
        ("heading", "number, title", "columnsize=0, prefix=1, ", "number, title FROM objects"),
        ("detail", "text", "prefix=1, ", f"{details} FROM objects"),
        ("private", "text", "columnsize=0, ", f"{private} FROM objects"),
        ("part", "title, text", "columnsize=0, ", f"title, {part_details} FROM parts WHERE NOT deleted"),
    ):
        db.execute(f"CREATE VIEW {name}_texts (id, {columns}) AS SELECT id, {source}")
        db.execute(f"CREATE VIRTUAL TABLE {name}_words USING fts5({columns}, {options}{_TOKENS})")
        db.execute(f"INSERT INTO {name}_words (rowid, {columns}) SELECT * FROM {name}_texts")
    for name in ("heading", "detail", "part"):
        db.execute(f"CREATE VIRTUAL TABLE {name}_vocabulary USING fts5vocab({name}_words, row)")


def index_facets(db: Database) -> None:
    """Each object as a row of integers, which a process can read into arrays at once and then follow."""
    # The token tells this catalogue's change from that of a restored backup with the same id.
    db.execute("CREATE TABLE search_changes (id INTEGER PRIMARY KEY, token INTEGER NOT NULL)")
    db.execute(
        """CREATE TABLE search_values (
          id INTEGER PRIMARY KEY,
          field TEXT NOT NULL,
          stored TEXT NOT NULL,
          UNIQUE (field, stored)
        )"""
    )
    columns = ", ".join(f"{name} INTEGER NOT NULL" for name in ("change", "state", "title_length", *_FACETED))
    db.execute(f"CREATE TABLE search_entries (id INTEGER PRIMARY KEY, {columns})")
    db.table("search_entries").create_index(["change"])
    db.execute(
        f"CREATE VIEW search_sources (id, state, title_length, {', '.join(_FACETED)}) AS"
        " SELECT id, iif(deleted, 3, iif(status = 'public', 2, 1)), length(title),"
        f" {', '.join(_FACETED.values())} FROM objects"
    )

    # One change for each object, so that the order of changes is the order in which they were modified.
    db.execute("INSERT INTO search_changes VALUES (0, 0)")
    db.execute("INSERT INTO search_changes SELECT NULL, random() FROM objects")
    for name in _FACETED:
        db.execute(f"INSERT OR IGNORE INTO search_values SELECT NULL, '{name}', {name} FROM search_sources")
    codes = (
        f"(SELECT id FROM search_values WHERE field = '{name}' AND stored = {name})" for name in _FACETED
    )
    db.execute(
        "INSERT INTO search_entries SELECT id,"
        " row_number() OVER (ORDER BY (SELECT modified FROM objects WHERE id = search_sources.id)),"
        f" state, title_length, {', '.join(codes)} FROM search_sources"
    )


STEPS = (index_words, index_facets)
