"""Format 2: imports."""

from sqlite_utils import Database


def create_imports(db: Database) -> None:
    # A batch's revisions are numbered without a gap, so the first and last stand in for an index.
    db.execute(
        """CREATE TABLE imports (
          id INTEGER PRIMARY KEY,
          batch_id INTEGER NOT NULL UNIQUE REFERENCES batches,
          first_revision INTEGER NOT NULL,
          last_revision INTEGER NOT NULL,
          file_name TEXT NOT NULL,
          pack_id INTEGER REFERENCES objects,
          counts TEXT NOT NULL,
          other_columns TEXT NOT NULL,
          undo_batch_id INTEGER REFERENCES batches,
          kept TEXT NOT NULL DEFAULT '[]',
          rows_to_fix BLOB
        )"""
    )


def add_other_columns_to_parts(db: Database) -> None:
    db.execute("ALTER TABLE parts ADD COLUMN other_columns TEXT NOT NULL DEFAULT '{}'")


STEPS = (create_imports, add_other_columns_to_parts)
