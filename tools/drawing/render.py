"""Turns pictures into pixels with Chromium."""

from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tools.chromium import QUIET_FLAGS, chromium_on_path
from tools.drawing.lettering import TYPEFACES, Typeface
from tools.drawing.picture import Picture

PROJECT = Path(__file__).resolve().parents[2]
SCAN_HEIGHT = 1540
WEBP_QUALITY = 85
SHEET_COLUMNS = 4
SHEET_GAP = 16
SHEET_COLOUR = "#1D5545"
LOAD_FONTS = "Promise.allSettled([...document.fonts].map(font => font.load())).then(all => all.every(one => one.status === 'fulfilled'))"
FONTS_MISSING = "The fonts for the drawings are missing or damaged. Run `npm ci` and try again."


class RenderError(Exception):
    """Something the renderer needs is not installed. The message says what to do."""


def render(pictures: Iterable[Picture], height: int) -> Iterator[Image.Image]:
    """An opaque image of each picture, `height` pixels tall."""
    fonts = "".join(_font_face(face) for face in TYPEFACES)
    chromium = chromium_on_path()
    if chromium is None:
        raise RenderError("Chromium is not on the PATH. Install it and try again.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS) as browser,
    ):
        page = browser.new_page()
        page.set_content(
            f"<!doctype html><head><style>{fonts}body{{margin:0;height:100vh}}svg{{display:block}}</style></head><body>"
        )
        if not page.evaluate(LOAD_FONTS):
            raise RenderError(FONTS_MISSING)
        for picture in pictures:
            page.set_viewport_size(
                {"width": round(height * picture.width / picture.height), "height": height}
            )
            page.evaluate("svg => { document.body.innerHTML = svg }", picture.svg())
            yield Image.open(BytesIO(page.screenshot())).convert("RGB")


def save_scan(name: str, image: Image.Image) -> Path:
    """Write an image to its place under scans/."""
    path = PROJECT / "scans" / f"{name}.webp"
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, quality=WEBP_QUALITY, method=6)
    return path


def contact_sheet(images: Sequence[Image.Image]) -> Image.Image:
    """The images in rows on a card table."""
    rows = [images[start : start + SHEET_COLUMNS] for start in range(0, len(images), SHEET_COLUMNS)]
    row_height = max(image.height for image in images) + SHEET_GAP
    width = max(sum(image.width + SHEET_GAP for image in row) for row in rows)
    sheet = Image.new("RGB", (width + SHEET_GAP, len(rows) * row_height + SHEET_GAP), SHEET_COLOUR)
    for row_number, row in enumerate(rows):
        x = SHEET_GAP
        for image in row:
            sheet.paste(image, (x, SHEET_GAP + row_number * row_height))
            x += image.width + SHEET_GAP
    return sheet


def _font_face(face: Typeface) -> str:
    file = (
        PROJECT
        / "node_modules/@fontsource"
        / face.package
        / f"files/{face.package}-latin-{face.weight}-{face.style}.woff2"
    )
    if not file.is_file():
        raise RenderError(FONTS_MISSING)
    source = f"url(data:font/woff2;base64,{b64encode(file.read_bytes()).decode()})"
    return f"@font-face{{font-family:{face.package};font-weight:{face.weight};font-style:{face.style};src:{source}}}"
