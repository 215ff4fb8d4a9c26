import gc
import os
import shutil
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.gallery.deck import list_playable_games
from exhibit.gallery.tables.service import TableService
from exhibit.scans import text_reader
from tests.apps import build_app
from tests.curator_client import DeskUser, add_user
from tests.support import Clock

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything that the tests need has been installed, so a skip there is a fault."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A test may not skip in CI. {report.longrepr[2]}"
    return report


def pytest_collection_finish():
    gc.freeze()  # the garbage collector would otherwise walk every imported module again and again


def pytest_terminal_summary(terminalreporter):
    for reason in dict.fromkeys(report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])):
        terminalreporter.write_line(reason)


@pytest.fixture(scope="session")
def samples():
    if not (SHARED / "samples").is_dir():
        pytest.skip("the tests on real scans and schemas need the ../shared folder.")
    return SHARED / "samples"


@pytest.fixture(scope="session")
def card_reader():
    if not text_reader.is_installed():
        pytest.skip("the tests that read cards need the `read` extra.")


@pytest.fixture(scope="session")
def seeded_data(tmp_path_factory):
    """A data folder as the first start leaves it. Tests that write use `data`, which is a copy."""
    folder = DataFolder(tmp_path_factory.mktemp("first-start"))
    loader.prepare_data_folder(folder)
    return folder


@pytest.fixture(scope="session")
def decks(seeded_data):
    with closing(Catalogue(seeded_data.catalogue)) as catalogue:
        return {game.deck.game.slug: game.deck for game in list_playable_games(catalogue, "kiosk")}


@pytest.fixture
def data(seeded_data, tmp_path):
    folder = DataFolder(tmp_path / "data")
    folder.prepare()
    shutil.copy(seeded_data.catalogue, folder.catalogue)
    # Originals are never altered, so links to them will do.
    shutil.copytree(seeded_data.originals, folder.originals, copy_function=os.link, dirs_exist_ok=True)
    return folder


@pytest.fixture
def catalogue(data):
    with closing(Catalogue(data.catalogue)) as opened:
        yield opened


@pytest.fixture
def no_pictures(data):
    """Withhold every picture, so that a real `exhibit serve` spends no time on filling its cache."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        catalogue.db.execute("UPDATE scans SET withheld = 1")


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def seeds():
    """Put seeds in this list to choose the next deals. After those, deals are numbered."""
    return []


@pytest.fixture
def tables(data, clock, seeds):
    numbers = count()
    with closing(
        TableService(data.tables, clock, lambda: seeds.pop(0) if seeds else str(next(numbers)))
    ) as opened:
        yield opened


@pytest.fixture
def app(data, tables):
    return build_app(data, tables)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def colleague(app, catalogue, curator):
    """An editor who is at the desk at the same time."""
    someone = DeskUser(app)
    with someone.client.session_transaction("/curate") as session:
        session["token"] = app.config["SESSIONS"].begin(add_user(catalogue, "A Colleague", "editor"))
    return someone


@pytest.fixture
def curator(app, catalogue):
    """An admin who has signed in at the desk."""
    someone = DeskUser(app)
    with someone.client.session_transaction("/curate") as session:
        session["token"] = app.config["SESSIONS"].begin(add_user(catalogue))
    return someone
