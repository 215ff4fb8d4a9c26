"""Opening the catalogue for a command."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk import startup
from exhibit.desk.seed import loader

AUTHOR = "Command line"  # in the history


@contextmanager
def open_catalogue(data: DataFolder, *, may_create: bool = False) -> Iterator[Catalogue]:
    """Prepare the data folder and yield its catalogue, which must exist unless `may_create` is set."""
    if not may_create:
        startup.open_existing_folder(data)
    loader.prepare_data_folder(data)
    with closing(Catalogue(data.catalogue)) as catalogue:
        yield catalogue
