"""JPEG, PNG, WebP and HEIC files. Pillow reads their headers and decodes HEIC. libvips decodes the rest."""

import os
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import ExifTags, Image
from PIL.JpegImagePlugin import JpegImageFile

from exhibit.scans.geometry import Size
from exhibit.scans.readers.base import Reader, UnreadableError, get_upright_size

if TYPE_CHECKING:  # a server that only stores the seed pictures needs no libvips
    import pyvips

    from exhibit.scans.colour import Space
    from exhibit.scans.raster import Raster

# Pillow's own guard is lower than a large flatbed scan; `check_size` is applied instead.
Image.MAX_IMAGE_PIXELS = None
# A damaged file raises an error, so Pillow's warnings add nothing.
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")

_PILLOW_FORMATS = {"image/png": "PNG", "image/webp": "WEBP", "image/heic": "HEIF"}
_LOADERS = {"image/jpeg": "jpegload", "image/png": "pngload", "image/webp": "webpload"}
_SPACES: dict[str, "Space"] = {"b-w": "grey", "grey16": "grey", "cmyk": "cmyk"}


class PhotoReader(Reader):
    """Reads a file's main picture, which may not be its first."""

    def __init__(self, path: Path, media_type: str) -> None:
        super().__init__(path, media_type)
        self._header = _open_header(path, media_type)

    def close(self) -> None:
        self._header.close()

    def get_size(self, page: int) -> Size:
        return get_upright_size(self._header.size, self._get_orientation())

    def read(self, page: int) -> "Raster":
        from exhibit.scans.colour import CHANNELS, Samples, convert_to_srgb
        from exhibit.scans.raster import Raster

        orientation, image = self._get_orientation(), self._load()
        space = _SPACES.get(image.interpretation, "rgb")
        samples = Samples(
            image,
            space,
            reload=self._load,
            alpha="straight" if image.bands > CHANNELS[space] else None,
            profile=self._header.info.get("icc_profile"),
        )
        return Raster(convert_to_srgb(samples)).turn_upright(orientation)

    def _load(self) -> "pyvips.Image":
        import pyvips

        if loader := _LOADERS.get(self.media_type):
            load = getattr(pyvips.Image, loader)
            return load(os.fsencode(self.path), access="sequential", fail_on="truncated")
        decoded = self._header.convert("RGBA" if self._header.has_transparency_data else "RGB")
        return pyvips.Image.new_from_memory(
            decoded.tobytes(), *decoded.size, len(decoded.mode), "uchar"
        ).copy(interpretation="srgb")

    def _get_orientation(self) -> int:
        try:
            # A PNG's own getexif() would decode it, in case the tags came after the pixels.
            orientation: int = Image.Image.getexif(self._header).get(ExifTags.Base.Orientation, 1)
        except (SyntaxError, ValueError):  # broken camera data is no reason to refuse the picture
            return 1
        return orientation


def _open_header(path: Path, media_type: str) -> Image.Image:
    if media_type == "image/jpeg":
        try:
            return JpegImageFile(path)  # `Image.open` would hide why it fails
        except SyntaxError as error:
            if "-bit layers" in str(error):
                raise UnreadableError("is a JPEG of more than 8 bits. Save it as a TIFF") from error
            raise
    if media_type == "image/heic":
        from pillow_heif import register_heif_opener  # slow to load, and seldom needed

        register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    return Image.open(path, formats=[_PILLOW_FORMATS[media_type]])
