"""Time cutting a large scan into tiles, against libvips. Each run is a whole new process."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans.decoder import Cut
from exhibit.scans.tiles import pyramid, tile_grid
from tools.benchmark.datasets import SCAN_SIZE, Datasets
from tools.benchmark.figures import Figure, require, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, Cost, measure_command
from tools.benchmark.tiles import QUALITY, check_picture, format_region, prepare_add_scan_command

_ROUNDS = 5
_BUILD_TILES_SCRIPT = f"""
import sys
from pathlib import Path
from exhibit.data_folder import DataFolder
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


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    file, gnu_time = datasets.get_scan(), peers.find_program("time")
    tiles = [
        tile
        for factor in tile_grid.list_scale_factors(SCAN_SIZE)
        for tile in tile_grid.list_tiles(SCAN_SIZE, factor)
    ]
    sample = tiles[:-1:11]

    def run_exhibit(_turn: int) -> Cost:
        cost = measure_command([sys.executable, "-c", _BUILD_TILES_SCRIPT, file, output], gnu_time)
        cut = (
            pyramid.read_cached_tiles(DataFolder(output), pyramid.Source("scan", Cut(), SCAN_SIZE), tiles)
            or []
        )
        require(cut, "Some of our tiles are missing.")
        for tile in sample:
            check_picture(cut[tile.number], scan, tile)
        shutil.rmtree(output)
        return cost

    def run_peer(_turn: int) -> Cost:
        command: Command = [peers.find_program("vips"), "dzsave", file, output, *_DZSAVE]
        cost = measure_command(command, gnu_time, peers.environment)
        require(len(list(output.rglob("*.jpg"))) >= len(tiles), "Some of the peer's tiles are missing.")
        for tile in sample:
            check_picture(next((output / format_region(tile)).rglob("*.jpg")).read_bytes(), scan, tile)
        shutil.rmtree(output)
        return cost

    with TemporaryDirectory(dir=datasets.folder) as scratch, Image.open(file) as scan:
        output = Path(scratch) / "tiles"
        our_costs, their_costs = run_alternately([run_exhibit, run_peer], _ROUNDS)
        adding = measure_command(
            prepare_add_scan_command(file, datasets.create_data_folder(Path(scratch) / "data")), gnu_time
        )
    seconds = [median(cost.seconds for cost in costs) for costs in (our_costs, their_costs)]
    megabytes = [max(cost.megabytes for cost in costs) for costs in (our_costs, their_costs)]
    return [
        Figure("File to tiles", "s", seconds[0], seconds[1]),
        Figure("File to tiles, peak memory", "MB", megabytes[0], megabytes[1]),
        Figure("Checking and storing that file beforehand", "s", adding.seconds),
    ]
