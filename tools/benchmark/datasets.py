"""The benchmark's input data. Each file is built on first use and cached on disk."""

import csv
import gzip
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, product
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.gallery.sized_pictures import warm_picture_cache
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, run
from tools.running import THIS_CHECKOUT, RunningServer, free_port, serving

RECORDS = Path("bench", "cmoa.csv.gz")  # among the samples
SCAN_SIZE = (6000, 9000)
NUMBER = "accession_number"
# The columns whose words the exhibit's public search covers.
PUBLIC_COLUMNS = (
    NUMBER,
    "title",
    "creation_date",
    "medium",
    "credit_line",
    "classification",
    "full_name",
    "role",
)
# The peer's column for each of three facets.
FACET_COLUMNS = {"object_name": "classification", "maker": "full_name", "material": "medium"}
_CARD_SIZE = (1100, 1900)


def build_import_command(spreadsheet: Path, data: Path) -> Command:
    return [*THIS_CHECKOUT, "import", spreadsheet, "--public", "--data", data]


def write_peer_database(path: Path, rows: Iterator[dict[str, str]]) -> None:
    first = next(rows)
    with closing(Database(path)) as db:
        table = db.table("objects").create(dict.fromkeys(first, str))
        with db.atomic():
            insert = f"INSERT INTO objects VALUES ({', '.join('?' * len(first))})"
            db.conn.executemany(insert, (tuple(row.values()) for row in chain([first], rows)))
        for column in FACET_COLUMNS.values():
            table.create_index([column])
        table.enable_fts(PUBLIC_COLUMNS, tokenize="unicode61 remove_diacritics 2")
        table.optimize()
        db.analyze()


class Datasets:
    def __init__(self, folder: Path, samples: Path) -> None:
        self.folder, self.samples = folder, samples

    def read_rows(self, copies: int = 1) -> Iterator[dict[str, str]]:
        """Yield the sample rows. Each further copy of them has numbers of its own."""
        for copy in range(copies):
            with gzip.open(self.samples / RECORDS, "rt", encoding="utf-8", newline="") as file:
                for row in csv.DictReader(file):
                    yield row | {NUMBER: f"{row[NUMBER]}.c{copy}"} if copy else row

    def get_spreadsheet(self, copies: int = 1) -> Path:
        def make(path: Path) -> None:
            with path.open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, list(next(self.read_rows())))
                writer.writeheader()
                writer.writerows(self.read_rows(copies))

        return self.get_or_build(f"records-{copies}.csv", make)

    def create_data_folder(self, path: Path) -> Path:
        """Create a data folder with the seed data and a warm picture cache."""

        def make(first: Path) -> None:
            loader.prepare_data_folder(data := DataFolder(first))
            warm_picture_cache(data)

        return Path(shutil.copytree(self.get_or_build("starting-exhibit", make), path))

    @contextmanager
    def serve_seed_data(self) -> Iterator[RunningServer]:
        with (
            TemporaryDirectory() as folder,
            serving(self.create_data_folder(Path(folder, "data")), free_port()) as exhibit,
        ):
            exhibit.wait_until_idle()
            yield exhibit

    def get_data_folder(self) -> Path:
        def make(path: Path) -> None:
            run(build_import_command(self.get_spreadsheet(), self.create_data_folder(path)))

        return self.get_or_build("full-exhibit", make)

    def get_peer_database(self, peers: Peers) -> Path:
        """Return a database tuned for Datasette: facet columns indexed, and rows counted in advance."""

        def make(folder: Path) -> None:
            folder.mkdir()
            write_peer_database(path := folder / "museum.db", self.read_rows())
            datasette = peers.find_program("datasette")
            run([datasette, "inspect", path, "--inspect-file", path.with_suffix(".json")])

        return self.get_or_build("datasette", make) / "museum.db"

    def get_scan(self) -> Path:
        """Return an uncompressed TIFF covered with real scans, so that no tile is cheap to encode."""

        def make(path: Path) -> None:
            sheet = Image.new("RGB", SCAN_SIZE)
            corners = product(
                *(range(0, side, step) for side, step in zip(SCAN_SIZE, _CARD_SIZE, strict=True))
            )
            cards = sorted((self.samples / "packs" / "rider-waite-1909").glob("*.jpg"))
            for (left, top), card in zip(corners, cards, strict=False):
                with Image.open(card) as picture:
                    sheet.paste(picture, (left, top))
            sheet.save(path)

        return self.get_or_build("scan.tif", make)

    def get_or_build(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            print(f"Making {name}", file=sys.stderr)
            unfinished = self.folder / f"unfinished-{name}"
            shutil.rmtree(unfinished, ignore_errors=True)
            make(unfinished)
            unfinished.rename(path)
        return path
