"""Time cutting a large scan into tiles, against libvips. Each run is a whole new process."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import find_any_picture
from exhibit.data_folder import DataFolder
from exhibit.gallery.sized_pictures import get_source
from exhibit.scans.decoder import Cut
from exhibit.scans.tiles import pyramid, tile_grid
from exhibit.scans.tiles.pyramid import Source
from tools.benchmark.datasets import SCAN_SIZE, Datasets
from tools.benchmark.figures import Figure, WrongAnswerError, require, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, Cost, measure_command
from tools.benchmark.tiles import QUALITY, check_picture, format_region, prepare_add_scan_command

Image.MAX_IMAGE_PIXELS = None

_ROUNDS = 5
_CHECKED_TILES = 27
_BUILD_TILES_SCRIPT = f"""
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import find_any_picture
from exhibit.data_folder import DataFolder
from exhibit.gallery.sized_pictures import get_source
from exhibit.scans import decoder
from exhibit.scans.tiles import pyramid
source = pyramid.Source("scan", decoder.Cut(), {SCAN_SIZE})
with decoder.open_cut(Path(sys.argv[1]), source.cut) as raster:
    pyramid.build(DataFolder(Path(sys.argv[2])), source, raster)
"""
_DZSAVE = (
    "--layout=iiif3",
    f"--tile-size={tile_grid.TILE_SIDE}",
    "--overlap=0",
    f"--suffix=.jpg[Q={QUALITY}]",
)


# Given a new folder's path, it tiles the file there, and returns the cost and the picture.
Tiler = Callable[[Path], tuple[Cost, Source]]


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    file = datasets.get_scan()

    def build_tiles(folder: Path) -> tuple[Cost, Source]:
        command: Command = [sys.executable, "-c", _BUILD_TILES_SCRIPT, file, folder]
        return measure_command(command, peers.find_program("time")), Source("scan", Cut(), SCAN_SIZE)

    return _compare("File to tiles", file, build_tiles, datasets, peers)


def measure_master(datasets: Datasets, peers: Peers) -> list[Figure]:
    """Time all of `exhibit scans add`, which also checksums the file and stores a copy."""
    file = datasets.get_master()

    def add_scan(folder: Path) -> tuple[Cost, Source]:
        command = prepare_add_scan_command(file, datasets.create_data_folder(folder))
        cost = measure_command(command, peers.find_program("time"))
        with closing(Catalogue(DataFolder(folder).catalogue)) as catalogue:
            picture = find_any_picture(catalogue, catalogue.find(Scan)[-1].id)
        if picture is None:
            raise WrongAnswerError("The scan was not added.")
        return cost, get_source(picture)

    return _compare("Adding and tiling 200 megapixels", file, add_scan, datasets, peers)


def _compare(work: str, file: Path, tiler: Tiler, datasets: Datasets, peers: Peers) -> list[Figure]:
    def run_exhibit(_turn: int) -> Cost:
        os.sync()  # so that neither side waits for the other's writes
        cost, source = tiler(output)
        cut = pyramid.read_cached_tiles(DataFolder(output), source, tiles) or []
        require(cut, "Some of our tiles are missing.")
        for tile in sample:
            check_picture(cut[tile.number], scan, tile)
        shutil.rmtree(output)
        return cost

    def run_peer(_turn: int) -> Cost:
        os.sync()
        command: Command = [peers.find_program("vips"), "dzsave", file, output, *_DZSAVE]
        cost = measure_command(command, peers.find_program("time"), peers.environment)
        require(len(list(output.rglob("*.jpg"))) >= len(tiles), "Some of the peer's tiles are missing.")
        for tile in sample:
            folder = output / format_region(tile) / ",".join(map(str, tile.size))
            check_picture(next(folder.rglob("*.jpg")).read_bytes(), scan, tile)
        shutil.rmtree(output)
        return cost

    with TemporaryDirectory(dir=datasets.folder) as scratch, Image.open(file) as scan:
        output, factors = Path(scratch) / "tiles", tile_grid.list_scale_factors(scan.size)
        tiles = [tile for factor in factors for tile in tile_grid.list_tiles(scan.size, factor)]
        sample = tiles[: -1 : len(tiles) // _CHECKED_TILES]
        sides = run_alternately([run_exhibit, run_peer], _ROUNDS)
    return [
        Figure(work, "s", *(median(cost.seconds for cost in side) for side in sides)),
        Figure(
            f"{work}, processor time",
            "s",
            *(median(cost.processor_seconds for cost in side) for side in sides),
        ),
        Figure(f"{work}, peak memory", "MB", *(max(cost.megabytes for cost in side) for side in sides)),
    ]
