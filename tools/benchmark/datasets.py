"""The benchmark's input data. Each file is built on first use and cached on disk."""

import csv
import gzip
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, islice, product
from pathlib import Path
from tempfile import TemporaryDirectory

import pyvips
from PIL import Image
from sqlite_utils import Database

from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.gallery.sized_pictures import warm_picture_cache
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, run
from tools.running import THIS_CHECKOUT, RunningServer, free_port, serving

SIZES = ("full", "tenth", "tenfold")
RECORDS = Path("bench", "cmoa.csv.gz")  # among the samples
SCAN_SIZE = (6000, 9000)
MASTER_SIZE = (12_000, 16_667)  # 200 megapixels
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
    def __init__(self, folder: Path, samples: Path, size: str) -> None:
        self.folder, self.samples, self.size = folder, samples, size

    def prepare(self, peers: Peers) -> None:
        self.get_data_folder()
        self.get_peer_database(peers)
        self.count_records()
        self.get_master()

    def read_rows(self, size: str | None = None) -> Iterator[dict[str, str]]:
        """Yield the sample rows. `tenth` is every tenth row; `tenfold` is ten renumbered copies."""
        size = size or self.size
        for copy in range(10 if size == "tenfold" else 1):
            with gzip.open(self.samples / RECORDS, "rt", encoding="utf-8", newline="") as file:
                for row in islice(csv.DictReader(file), 0, None, 10 if size == "tenth" else 1):
                    yield row | {NUMBER: f"{row[NUMBER]}.c{copy}"} if copy else row

    def count_records(self) -> int:
        cached = self.get_or_build(
            f"{self.size}.count", lambda path: path.write_text(str(sum(1 for _ in self.read_rows())))
        )
        return int(cached.read_text())

    def get_spreadsheet(self) -> Path:
        def make(path: Path) -> None:
            with path.open("w", encoding="utf-8", newline="") as file:
                writer = csv.DictWriter(file, list(next(self.read_rows())))
                writer.writeheader()
                writer.writerows(self.read_rows())

        return self.get_or_build(f"{self.size}.csv", make)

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

        return self.get_or_build(f"{self.size}-exhibit", make)

    def get_peer_database(self, peers: Peers) -> Path:
        """Return a database tuned for Datasette: facet columns indexed, and rows counted in advance."""

        def make(folder: Path) -> None:
            folder.mkdir()
            write_peer_database(path := folder / "museum.db", self.read_rows())
            run(
                [
                    peers.find_program("datasette"),
                    "inspect",
                    path,
                    "--inspect-file",
                    path.with_suffix(".json"),
                ]
            )

        return self.get_or_build(f"{self.size}-datasette", make) / "museum.db"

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

    def get_master(self) -> Path:
        """Return an uncompressed TIFF that repeats the scan."""

        def make(path: Path) -> None:
            pyvips.Image.tiffload(self.get_scan()).replicate(2, 2).crop(0, 0, *MASTER_SIZE).tiffsave(path)

        return self.get_or_build("master.tif", make)

    def get_or_build(self, name: str, make: Callable[[Path], object]) -> Path:
        path = self.folder / name
        if not path.exists():
            print(f"Making {name}", file=sys.stderr)
            unfinished = self.folder / f"unfinished-{name}"
            shutil.rmtree(unfinished, ignore_errors=True)
            make(unfinished)
            unfinished.rename(path)
        return path
