"""Gives a pack's cards a shape. Blank is drawn with slightly rounded corners."""

from sqlite_utils import Database


def add_card_shape(db: Database) -> None:
    db.execute("ALTER TABLE objects ADD COLUMN card_shape TEXT NOT NULL DEFAULT ''")


STEPS = (add_card_shape,)
