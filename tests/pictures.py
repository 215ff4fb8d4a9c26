"""Putting a picture of a test's own on a public object."""

import io
import random

from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from exhibit.catalogue.records import MuseumObject, Placement
from exhibit.catalogue.visibility import find_any_picture
from exhibit.desk.scans import ingest


def publish_picture(data, catalogue, image, **terms):
    """`image` is a file, or a Pillow image."""
    if isinstance(image, Image.Image):
        image.save(path := data.root.parent / "made.png", compress_level=1)
        image = path
    file = ingest.store_file(data, catalogue, image)
    with catalogue.edit("A curator") as edit:
        scan = edit.save(replace(ingest.build_page_scan(edit, file), **terms))
        item = edit.save(MuseumObject(number=f"PICTURE.{scan.id}", status="public"))
        edit.save(Placement(scan_id=scan.id, object_id=item.id))
    return find_any_picture(catalogue, scan.id)


def make_blotches(size):
    """Smooth colour that differs everywhere, so that a part in the wrong place shows."""
    seeds = Image.frombytes("RGB", (24, 24), random.Random(1).randbytes(24 * 24 * 3))
    return seeds.resize(size, Image.Resampling.BILINEAR)


def open_image(content):
    return Image.open(io.BytesIO(content))


def measure_difference(one, other):
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one.convert("RGB"), other.convert("RGB"))).mean)
