"""Small scans for tests, and a quick way to hand them in."""

import io
from zlib import crc32

from PIL import Image

from exhibit.desk.scans.file_batch import add_files


def make_picture(colour, size=(160, 240), form="PNG", **options):
    content = io.BytesIO()
    Image.new("RGB", size, colour).save(content, form, **options)
    return content.getvalue()


def make_pdf(*colours):
    """A scanner's PDF, with a page of each colour."""
    pages = [Image.new("RGB", (160, 240), colour) for colour in colours[1:]]
    return make_picture(colours[0], form="PDF", save_all=True, append_images=pages, resolution=200)


def make_sheet_of_two():
    """Cards at (40, 50) and (240, 60), each 120 by 180."""
    sheet, content = Image.new("RGB", (400, 300), "#202020"), io.BytesIO()
    sheet.paste("wheat", (40, 50, 160, 230))
    sheet.paste("pink", (240, 60, 360, 240))
    sheet.save(content, "PNG")
    return content.getvalue()


def add_scans(data, catalogue, item, *names, contents=None):
    """Each name has a colour of its own, unless `contents` gives its bytes."""
    files = []
    for number, name in enumerate(names):
        path = data.root.parent / f"handed-in-{number}"
        path.write_bytes((contents or {}).get(name) or make_picture(f"#{crc32(name.encode()) >> 8:06x}"))
        files.append((name, path))
    return add_files(data, catalogue, "A curator", item.id, files)
