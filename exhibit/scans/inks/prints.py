"""A picture's separation and the prints of its inks, cached."""

import io

import msgspec
from PIL import Image

from exhibit.data_folder import DataFolder
from exhibit.scans import cache, derivatives
from exhibit.scans.inks.separation import Separation, print_inks, separate
from exhibit.scans.tiles.pyramid import Source
from exhibit.scans.tiles.tile_grid import fit_size

VERSION = 1  # raise it when the simulation changes, so that no cache mixes old prints with new
PRINT_SIDE = 960
_SAMPLE_SIDE = 160
_WHITE = (255, 255, 255)


def get_separation(data: DataFolder, source: Source) -> Separation:
    def make() -> bytes:
        image = _open_picture(data, source)
        # Averaging neighbours would make colours that are not in the picture.
        sample = image.resize(fit_size(image.size, _SAMPLE_SIDE), Image.Resampling.NEAREST)
        return msgspec.json.encode(separate(sample))

    stored = cache.get_or_create(data, f"{source.recipe} inks {VERSION}", make)
    return msgspec.json.decode(stored, type=Separation)


def get_plate(data: DataFolder, source: Source, number: int) -> bytes:
    """Return one ink alone on white, as WebP. Inks are numbered from 1."""
    return _get_print(data, source, slice(number - 1, number), on_paper=False)


def get_stage(data: DataFolder, source: Source, number: int) -> bytes:
    """Return the paper with the inks up to this one, as WebP."""
    return _get_print(data, source, slice(number), on_paper=True)


def _get_print(data: DataFolder, source: Source, inks: slice, *, on_paper: bool) -> bytes:
    def make() -> bytes:
        separation = get_separation(data, source)
        paper = separation.paper if on_paper else _WHITE
        encoded = io.BytesIO()
        print_inks(_open_picture(data, source), separation, inks, paper).save(
            encoded, "WEBP", quality=88, method=2
        )
        return encoded.getvalue()

    return cache.get_or_create(data, f"{source.recipe} inks {VERSION} {inks} {on_paper}", make)


def _open_picture(data: DataFolder, source: Source) -> Image.Image:
    sized = derivatives.get_at_size(data, source, fit_size(source.size, PRINT_SIDE), "webp")
    return Image.open(io.BytesIO(sized)).convert("RGB")
