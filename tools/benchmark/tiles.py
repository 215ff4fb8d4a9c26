"""Measure 512 px IIIF tiles served per second, against IIPImage behind nginx."""

import getpass
import io
import os
import random
import socket
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from statistics import fmean, median
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from exhibit.catalogue.records import Scan
from exhibit.catalogue.store import Catalogue
from exhibit.scans.tiles import tile_grid
from exhibit.scans.tiles.tile_grid import TILE_SIDE, Tile
from tools.benchmark.datasets import SCAN_SIZE, Datasets, build_import_command
from tools.benchmark.figures import PER_SECOND, Figure, require, run_alternately
from tools.benchmark.peers import Peers
from tools.benchmark.programs import Client, Command, run, run_server
from tools.running import THIS_CHECKOUT, free_port, serving

_QUALITY = 90  # the exhibit's own
_NUMBER = "SCAN.1"
_ROUNDS = 5
_SECONDS = 2
_MAX_MEAN_ERROR = 8  # of 255; a neighbouring tile is off by about 60
_NGINX = """daemon off; master_process off; pid nginx.pid;
events {}
http {
  access_log off; keepalive_requests 1000000;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  upstream iip { least_conn; %(servers)s }
  server {
    listen 127.0.0.1:%(port)d;
    location / {
      add_header Access-Control-Allow-Origin *;
      fastcgi_pass iip; fastcgi_buffer_size 256k; fastcgi_buffers 4 256k;
      fastcgi_param QUERY_STRING $query_string; fastcgi_param REQUEST_METHOD $request_method;
      fastcgi_param REQUEST_URI $request_uri; fastcgi_param SERVER_PROTOCOL $server_protocol;
    }
  }
}"""


def _add_scan(scan: Path, data: Path) -> None:
    (spreadsheet := data.with_suffix(".csv")).write_text(f"number,title\n{_NUMBER},A large scan\n")
    run(build_import_command(spreadsheet, data))
    run([*THIS_CHECKOUT, "scans", "add", _NUMBER, scan, "--data", data])


def _check_picture(content: bytes, scan: Image.Image, tile: Tile) -> None:
    actual, expected = Image.open(io.BytesIO(content)), scan.resize(tile.size, Image.Resampling.BOX, tile.box)
    require(actual.size == tile.size, f"{tile} came as {actual.size}.")
    error = fmean(ImageStat.Stat(ImageChops.difference(actual, expected)).mean)
    require(error < _MAX_MEAN_ERROR, f"{tile} is off by {error:.0f}.")


def _format_region(tile: Tile) -> str:
    return ",".join(map(str, (*tile.box[:2], *tile_grid.get_box_size(tile.box))))


@contextmanager
def _run_iipimage(peers: Peers, pictures: Path, *, with_memcached: bool) -> Iterator[tuple[str, Path]]:
    """Run IIPImage behind nginx, with a process per core. Yield its URL and memcached's socket.

    By default it looks for memcached on port 11211, so it is always given a private socket instead.
    """
    with TemporaryDirectory() as scratch, ExitStack() as servers:
        folder, port = Path(scratch), free_port()
        cache, sockets = folder / "memcached", [folder / f"iip-{n}" for n in range(os.cpu_count() or 1)]
        if with_memcached:
            command: Command = [
                peers.find_program("memcached"),
                "-s",
                cache,
                "-m",
                "256",
                "-u",
                getpass.getuser(),
            ]
            servers.enter_context(run_server(command, cache, peers.environment))
        settings = peers.environment | {
            "MEMCACHED_SERVERS": str(cache),
            "FILESYSTEM_PREFIX": f"{pictures}/",
            "JPEG_QUALITY": str(_QUALITY),
            "VERBOSITY": "0",
            "OMP_NUM_THREADS": "1",
        }
        for each in sockets:
            servers.enter_context(
                run_server([peers.find_program("iipsrv.fcgi"), "--bind", each], each, settings)
            )
        upstream = " ".join(f"server unix:{each};" for each in sockets)
        (folder / "nginx.conf").write_text(_NGINX % {"servers": upstream, "port": port})
        command = [peers.find_program("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
        servers.enter_context(run_server(command, port, peers.environment))
        yield f"http://127.0.0.1:{port}", cache


def _read_misses_and_hits(memcached: Path) -> tuple[int, int]:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(str(memcached))
        connection.sendall(b"stats\r\nquit\r\n")
        with connection.makefile() as response:
            counts = {line.split()[1]: line.split()[2] for line in response if line.startswith("STAT")}
    return int(counts["get_misses"]), int(counts["get_hits"])


def _check_tiles(site: str, paths: list[str], tiles: list[Tile], scan: Image.Image) -> None:
    with closing(Client(site)) as client:
        for path, tile in zip(paths, tiles, strict=True):
            response = client.get(path)
            require(response.headers["Access-Control-Allow-Origin"] == "*", f"{path} has no CORS header.")
            _check_picture(response.body, scan, tile)


def _check_withdrawal(data: Path, site: str, path: str) -> None:
    with closing(Catalogue(data / "catalogue.db")) as catalogue, catalogue.edit("Benchmark") as edit:
        edit.save(replace(catalogue.find(Scan)[-1], withheld=True))
    with closing(Client(site)) as client:
        require(client.request(path).status == 404, "A withheld picture is still served.")


def measure(datasets: Datasets, peers: Peers) -> list[Figure]:
    def make_pyramid(path: Path) -> None:
        form = f"[tile,pyramid,tile-width={TILE_SIDE},tile-height={TILE_SIDE},compression=jpeg,Q={_QUALITY}]"
        run([peers.find_program("vips"), "copy", datasets.get_scan(), f"{path}{form}"], peers.environment)

    pyramid = datasets.get_or_build("pyramid.tif", make_pyramid)
    tiles = [
        tile
        for factor in tile_grid.list_scale_factors(SCAN_SIZE)
        for tile in tile_grid.list_tiles(SCAN_SIZE, factor)
        if tile_grid.get_box_size(tile.box) == (TILE_SIDE * factor, TILE_SIDE * factor)
    ]
    random.Random(1).shuffle(tiles)
    theirs = [f"/?IIIF={pyramid.name}/{_format_region(tile)}/{TILE_SIDE},/0/default.jpg" for tile in tiles]
    with TemporaryDirectory(dir=datasets.folder) as scratch:
        data = datasets.create_data_folder(Path(scratch) / "data")
        _add_scan(datasets.get_scan(), data)
        with (
            serving(data, free_port()) as exhibit,
            _run_iipimage(peers, pyramid.parent, with_memcached=False) as (uncached, _),
            _run_iipimage(peers, pyramid.parent, with_memcached=True) as (cached, memcached),
            Image.open(datasets.get_scan()) as scan,
        ):
            record = exhibit.json(exhibit.json(f"/api/objects?q={_NUMBER}")["results"][0]["api_url"])
            service = urlsplit(record["scans"][0]["iiif"]).path
            ours = [
                f"{service}/{_format_region(tile)}/{TILE_SIDE},{TILE_SIDE}/0/default.jpg" for tile in tiles
            ]
            sides = ((exhibit.site, ours), (uncached, theirs), (cached, theirs))
            for site, paths in sides:
                _check_tiles(site, paths, tiles, scan)
            exhibit.wait_until_idle()

            def measure_rate(site: str, paths: list[str], _turn: int) -> float:
                return peers.measure_request_rate(site, paths, _SECONDS)

            our_rate, cold, warm = map(
                median, run_alternately([partial(measure_rate, *side) for side in sides], _ROUNDS)
            )
            misses, hits = _read_misses_and_hits(memcached)
            require(misses <= len(tiles) < hits, f"memcached was not warm: {misses} misses, {hits} hits.")
            _check_withdrawal(data, exhibit.site, ours[0])
    return [
        Figure("Tiles, beside IIPImage uncached", PER_SECOND, our_rate, cold),
        Figure("Tiles, beside IIPImage with memcached warm", PER_SECOND, our_rate, warm),
    ]
