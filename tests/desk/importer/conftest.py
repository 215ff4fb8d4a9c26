import shutil
from contextlib import ExitStack, closing
from itertools import count

import pytest

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from tests.desk.importer.edited_export import STOCK
from tests.desk.importer.files import import_file


@pytest.fixture(scope="session")
def empty_catalogue(tmp_path_factory):
    path = tmp_path_factory.mktemp("empty") / "catalogue.db"
    with closing(Catalogue(path)) as catalogue:
        catalogue.migrate()
    return path


@pytest.fixture
def empty(empty_catalogue, tmp_path):
    """Makes data folders with no records at all, each with its catalogue open."""
    numbers = count()

    def make():
        folder = DataFolder(tmp_path / f"empty-{next(numbers)}")
        folder.prepare()
        shutil.copy(empty_catalogue, folder.catalogue)
        return folder, stack.enter_context(closing(Catalogue(folder.catalogue)))

    with ExitStack() as stack:
        yield make


@pytest.fixture
def stocked(empty):
    """A data folder with three objects, and its catalogue."""
    data, catalogue = empty()
    import_file(data, STOCK)
    return data, catalogue
