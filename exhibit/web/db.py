"""Access to the data folder, the catalogue and the live tables during a request."""

import threading

from flask import Flask, current_app, g

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.tables.service import TableService


def init_app(app: Flask, data: DataFolder, live_tables: TableService) -> None:
    app.config.update(DATA_FOLDER=data, TABLES=live_tables, CONNECTIONS=threading.local())
    app.teardown_appcontext(release_catalogue)


def get_data_folder() -> DataFolder:
    folder: DataFolder = current_app.config["DATA_FOLDER"]
    return folder


def get_tables() -> TableService:
    live_tables: TableService = current_app.config["TABLES"]
    return live_tables


def get_catalogue() -> Catalogue:
    """Return this request's catalogue: a read-only snapshot, so that public routes cannot write."""
    if "catalogue" not in g:
        thread_local = current_app.config["CONNECTIONS"]  # reused: opening one costs more than most pages
        if not hasattr(thread_local, "catalogue"):
            thread_local.catalogue = Catalogue(get_data_folder().catalogue)
        g.catalogue = thread_local.catalogue
        g.catalogue.begin_read()
    connection: Catalogue = g.catalogue
    return connection


def release_catalogue(_error: BaseException | None = None) -> None:
    """End the request's read transaction, so that the next read sees later saves."""
    if connection := g.pop("catalogue", None):
        connection.db.rollback()
