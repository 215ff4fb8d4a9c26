"""The catalogue's pictures at the sizes that screens use."""

from contextlib import closing, suppress

from exhibit.catalogue.showing import Picture
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.deck import playable_games
from exhibit.scans.derivatives import Format, derivative
from exhibit.scans.pixels import Cut, ScanError

# A card on the table at 1080p, and then at 4K.
_SIDES_FOR_GAMES = (480, 960)


def sized_picture(data: DataFolder, picture: Picture, longest_side: int, form: Format) -> bytes:
    cut = Cut(picture.scan.page, picture.scan.corners, picture.scan.rotation)
    return derivative(data, picture.original_sha256, cut, min(longest_side, max(picture.size)), form)


def size_ahead(data: DataFolder) -> None:
    """Fill the cache with the games' pictures, so that the first visitor does not wait for them."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        games = playable_games(catalogue, "kiosk")
    pictures = {picture.key: picture for game in games for picture in game.shown.pictures}
    for side in _SIDES_FOR_GAMES:
        for picture in pictures.values():
            with suppress(ScanError):  # the request that wants it will report it
                sized_picture(data, picture, side, "webp")
