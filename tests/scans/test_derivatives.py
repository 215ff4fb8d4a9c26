import errno
import os
import random
import shutil
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from exhibit.data_folder import DataFolder
from exhibit.scans import cache, derivatives
from exhibit.scans.decoder import Cut
from exhibit.scans.derivatives import Rendering, get_at_size, render_region, warm_cache
from exhibit.scans.originals import get_original_path, store_original
from exhibit.scans.readers.tiff import TiffReader
from exhibit.scans.tiles import pyramid, tile_grid
from exhibit.scans.tiles.pyramid import Source
from tests.pictures import make_blotches, measure_difference, open_image

SHEET = make_blotches((1100, 600))
WHOLE = Source("sheet", Cut(), SHEET.size)
TILES = [tile for factor in (1, 2, 4) for tile in tile_grid.list_tiles(SHEET.size, factor)]


@pytest.fixture
def data(tmp_path):
    folder = DataFolder(tmp_path)
    folder.prepare()
    SHEET.save(get_original_path(folder, "sheet"), "TIFF")
    return folder


@pytest.fixture
def decodes(monkeypatch):
    """Counts the decodings of an original, and treats the sheet as a large one."""
    made, decode = [], TiffReader.read
    monkeypatch.setattr(TiffReader, "read", lambda *given: made.append(1) or decode(*given))
    monkeypatch.setattr(pyramid, "LARGE_PIXELS", 1000)
    monkeypatch.setattr(derivatives, "LARGE_PIXELS", 1000)
    monkeypatch.setattr(pyramid, "_memory_fallback", {})
    return made


def cached_files(data):
    return [path for path in data.cache.rglob("*") if path.is_file()]


def test_each_levels_tiles_cover_the_picture_once_and_are_known_again_by_their_address():
    chance = random.Random(1)
    sides = [1, 2, 511, 512, 513, 1024, 1025, 2049, *(chance.randint(1, 6000) for _ in range(6))]
    for size in ((width, height) for width in sides for height in sides):
        levels = [list(tile_grid.list_tiles(size, factor)) for factor in tile_grid.list_scale_factors(size)]
        tiles = [tile for level in levels for tile in level]
        assert [tile.number for tile in tiles] == list(range(tile_grid.count_tiles(size)))
        assert [len(level) == 1 for level in levels] == [False] * (len(levels) - 1) + [True]
        for level in levels:
            areas = (tile_grid.get_box_size(tile.box) for tile in level)
            assert sum(width * height for width, height in areas) == size[0] * size[1]
        for tile in tiles:
            assert tile_grid.find_exact_tile(size, tile.box, tile.size)[1:] == tile[1:]


def test_a_large_original_is_decoded_once_however_many_ask_for_whatever(data, decodes):
    askers = [
        threading.Thread(target=get_at_size, args=(data, WHOLE, (side, 99), "webp")) for side in range(90, 96)
    ]
    for asker in askers:
        asker.start()
    for asker in askers:
        asker.join()
    part = render_region(data, WHOLE, Rendering((500, 500, 530, 520), (30, 20)))
    assert measure_difference(open_image(part), SHEET.crop((500, 500, 530, 520))) < 4
    assert (len(decodes), len(cached_files(data))) == (1, 7)


def test_a_large_scan_is_checked_and_tiled_by_one_decoding(data, decodes):
    stored = store_original(data, get_original_path(data, "sheet"), read_page=derivatives.tile_new_page)
    assert pyramid.get_tiles(data, Source(stored.sha256, Cut(), SHEET.size), TILES)
    assert len(decodes) == 1


@pytest.mark.parametrize(("size", "mode"), [((1025, 1537), "RGB"), ((2049, 1), "RGB"), ((3, 1100), "L")])
def test_every_tile_of_every_level_shows_its_part_of_the_picture(data, size, mode):
    level = make_blotches(size).convert(mode)
    level.save(get_original_path(data, "odd"), "TIFF")
    for factor in tile_grid.list_scale_factors(size):
        tiles = list(tile_grid.list_tiles(size, factor))
        for tile, content in zip(
            tiles, pyramid.get_tiles(data, Source("odd", Cut(), size), tiles), strict=True
        ):
            left, top = tile.box[0] // factor, tile.box[1] // factor
            wanted = level.crop((left, top, left + tile.size[0], top + tile.size[1]))
            assert (open_image(content).mode, measure_difference(open_image(content), wanted) < 3) == (
                "RGB",
                True,
            )
        level = level.reduce(2)


def test_nine_cards_on_one_sheet_are_warmed_by_one_decoding(data, decodes):
    boxes = [(x, y, x + 100, y + 150) for x in (0, 300, 600) for y in (0, 200, 400)]
    cards = [
        Source("sheet", Cut(0, ((a, b), (c, b), (c, d), (a, d)), 90), (150, 100)) for a, b, c, d in boxes
    ]
    warm_cache(data, [Source("lost", Cut(), (9, 9)), *cards])
    warm_cache(data, cards)
    for box, card in zip(boxes, cards, strict=True):
        expected = SHEET.crop(box).rotate(-90, expand=True)
        assert measure_difference(open_image(get_at_size(data, card, card.size, "webp")), expected) < 4
    assert len(decodes) == 1


@pytest.mark.parametrize(
    "damaged",
    [
        lambda content: b"",
        lambda content: content[:-16],
        lambda content: content[: len(content) // 2],
        lambda content: bytes(len(content)),
        lambda content: b"\xff" * len(content),
        lambda content: content[:900] + bytes([content[900] ^ 1]) + content[901:],
    ],
)
def test_damaged_tiles_are_cut_again(data, damaged):
    sound = pyramid.get_tiles(data, WHOLE, TILES)
    [file] = cached_files(data)
    content = file.read_bytes()
    for tile in (TILES[0], TILES[1]):
        file.write_bytes(damaged(content))
        assert pyramid.get_tiles(data, WHOLE, [tile]) == [sound[tile.number]]


def test_a_full_disk_costs_one_decoding_and_leaves_no_scraps(data, decodes, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "replace", refuse)
    for tile in TILES:
        assert open_image(render_region(data, WHOLE, Rendering(tile.box, tile.size))).size == tile.size
    assert open_image(get_at_size(data, WHOLE, (110, 60), "webp")).size == (110, 60)
    assert (len(decodes), cached_files(data)) == (1, [])


def test_content_is_handed_back_whole_if_the_disk_fills_half_way(data):
    resource = pytest.importorskip("resource")
    pieces, limits = (
        [bytes([number]) * 10_000 for number in range(9)],
        resource.getrlimit(resource.RLIMIT_FSIZE),
    )
    resource.setrlimit(resource.RLIMIT_FSIZE, (35_000, limits[1]))
    try:
        unstored = cache.store(data, cache.get_path(data, "tiles"), pieces)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (unstored, cached_files(data)) == (b"".join(pieces), [])


def test_the_whole_folder_stays_under_its_limit_and_what_is_in_use_stays_in(data, monkeypatch):
    monkeypatch.setenv("EXHIBIT_CACHE_MB", "1")
    (data.cache / "from-elsewhere").write_bytes(bytes(900_000))
    made = []
    for number in range(80):
        for path in cached_files(data):  # two minutes pass
            os.utime(path, (0, path.stat().st_mtime - 120))
        cache.get_or_create(data, "favourite", lambda: made.append(1) or bytes(30_000))
        cache.get_or_create(data, str(number), lambda: bytes(30_000))
        assert sum(path.stat().st_size for path in cached_files(data)) <= 1_000_000
    assert made == [1]
    kept = [number for number in range(80) if cache.get_path(data, str(number)).exists()]
    assert kept == list(range(80 - len(kept), 80))
    assert len(kept) > 20


def test_the_cache_gives_way_to_the_catalogue_on_a_disk_that_is_nearly_full(data, monkeypatch):
    (data.cache / "old").write_bytes(bytes(1000))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1_000_000))
    assert open_image(derivatives.get_derivative(data, "sheet", Cut(), 110, "jpg")).size == (110, 60)
    assert cached_files(data) == []


def test_a_squashed_request_does_not_join_a_huge_picture_at_full_detail():
    whole = (2500, 90_000)
    assert pyramid._choose_scale_factor(whole, (0, 0, *whole), (2500, 1)) == 4
    assert pyramid._choose_scale_factor(whole, (0, 0, 2500, 3000), (2500, 1)) == 1
