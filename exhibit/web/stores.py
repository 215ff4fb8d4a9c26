"""How a request reaches the data folder's stores."""

import threading

from flask import Flask, current_app, g

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.tables import Tables


def attach(app: Flask, data: DataFolder, live_tables: Tables) -> None:
    app.config.update(DATA_FOLDER=data, TABLES=live_tables, CONNECTIONS=threading.local())
    app.teardown_appcontext(look_again)


def data_folder() -> DataFolder:
    folder: DataFolder = current_app.config["DATA_FOLDER"]
    return folder


def tables() -> Tables:
    live_tables: Tables = current_app.config["TABLES"]
    return live_tables


def catalogue() -> Catalogue:
    """One unchanging state for the whole request, and read-only, so that the public never writes."""
    if "catalogue" not in g:
        kept = current_app.config["CONNECTIONS"]  # opening one costs more than most pages do
        if not hasattr(kept, "catalogue"):
            kept.catalogue = Catalogue(data_folder().catalogue)
        g.catalogue = kept.catalogue
        g.catalogue.hold_still()
    opened: Catalogue = g.catalogue
    return opened


def look_again(_error: BaseException | None = None) -> None:
    """Let go of the state being read, so that the next reading sees later saves."""
    if opened := g.pop("catalogue", None):
        opened.db.rollback()
