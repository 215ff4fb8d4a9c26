"""A large scan from its file to all its tiles, beside libvips. Each is a new process, timed whole."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans.decoder import Cut
from exhibit.scans.tiles import pyramid, tile_grid
from tools.benchmark.figures import Figure, in_turns, require
from tools.benchmark.materials import SCAN_SIZE, Materials
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Command, Cost, cost_of
from tools.benchmark.tiles import QUALITY, adding_command, check_picture, region

_ROUNDS = 5
_CUT = f"""
import sys
from pathlib import Path
from exhibit.data_folder import DataFolder
from exhibit.scans import decoder
from exhibit.scans.tiles import pyramid
source = pyramid.Source("scan", decoder.Cut(), {SCAN_SIZE})
pyramid.build(DataFolder(Path(sys.argv[2])), source, decoder.cut_from_file(Path(sys.argv[1]), source.cut))
"""
_DZSAVE = (
    "--layout=iiif3",
    f"--tile-size={tile_grid.TILE_SIDE}",
    "--overlap=0",
    f"--suffix=.jpg[Q={QUALITY}]",
)


def measure(materials: Materials, peers: Peers) -> list[Figure]:
    file, gnu_time = materials.scan(), peers.program("time")
    tiles = [
        tile
        for factor in tile_grid.list_scale_factors(SCAN_SIZE)
        for tile in tile_grid.list_tiles(SCAN_SIZE, factor)
    ]
    sample = tiles[:-1:11]

    def ours(_turn: int) -> Cost:
        cost = cost_of([sys.executable, "-c", _CUT, file, output], gnu_time)
        cut = (
            pyramid.read_cached_tiles(DataFolder(output), pyramid.Source("scan", Cut(), SCAN_SIZE), tiles)
            or []
        )
        require(cut, "Some of our tiles are missing.")
        for tile in sample:
            check_picture(cut[tile.number], scan, tile)
        shutil.rmtree(output)
        return cost

    def theirs(_turn: int) -> Cost:
        command: Command = [peers.program("vips"), "dzsave", file, output, *_DZSAVE]
        cost = cost_of(command, gnu_time, peers.environment)
        require(len(list(output.rglob("*.jpg"))) >= len(tiles), "Some of the peer's tiles are missing.")
        for tile in sample:
            check_picture(next((output / region(tile)).rglob("*.jpg")).read_bytes(), scan, tile)
        shutil.rmtree(output)
        return cost

    with TemporaryDirectory(dir=materials.folder) as scratch, Image.open(file) as scan:
        output = Path(scratch) / "tiles"
        our_costs, their_costs = in_turns([ours, theirs], _ROUNDS)
        adding = cost_of(adding_command(file, materials.new_data_folder(Path(scratch) / "data")), gnu_time)
    seconds = [median(cost.seconds for cost in costs) for costs in (our_costs, their_costs)]
    megabytes = [max(cost.megabytes for cost in costs) for costs in (our_costs, their_costs)]
    return [
        Figure("File to tiles", "s", seconds[0], seconds[1]),
        Figure("File to tiles, peak memory", "MB", megabytes[0], megabytes[1]),
        Figure("Checking and storing that file beforehand", "s", adding.seconds),
    ]
