"""Renders the catalogue's pictures at the sizes that screens use."""

from contextlib import closing, suppress

from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Picture
from exhibit.data_folder import DataFolder
from exhibit.gallery.deck import list_playable_games
from exhibit.scans import cache
from exhibit.scans.card_faces import clip_to_curve
from exhibit.scans.decoder import Cut, ScanError
from exhibit.scans.derivatives import Format, get_at_size
from exhibit.scans.tiles.pyramid import Source
from exhibit.scans.tiles.tile_grid import fit_size

# The longest side of a card on the table, in pixels, at 1080p and at 4K.
_SIDES_FOR_GAMES = (480, 960)


def get_source(picture: Picture) -> Source:
    scan = picture.scan
    return Source(picture.original_sha256, Cut(scan.page, scan.corners, scan.rotation), picture.size)


def render_sized_picture(data: DataFolder, picture: Picture, longest_side: int, form: Format) -> bytes:
    return get_at_size(data, get_source(picture), fit_size(picture.size, longest_side), form)


def render_curved_picture(data: DataFolder, picture: Picture, longest_side: int, shape: str) -> bytes:
    """Return a WebP that is transparent outside an oval or a round card."""

    def make() -> bytes:
        whole = render_sized_picture(data, picture, longest_side, "webp")
        return clip_to_curve(whole, is_round=shape == "round")

    return cache.get_or_create(data, f"{get_source(picture).recipe} within {longest_side} {shape}", make)


def warm_picture_cache(data: DataFolder) -> None:
    """Fill the cache with the games' pictures, so that the first visitor does not wait for them."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        games = list_playable_games(catalogue, "kiosk")
    pictures = {picture.key: picture for game in games for picture in game.shown.pictures}
    for side in _SIDES_FOR_GAMES:
        for picture in pictures.values():
            with suppress(ScanError):  # reported later, when the picture is requested
                render_sized_picture(data, picture, side, "webp")
