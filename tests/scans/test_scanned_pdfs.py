import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from pypdf import PdfWriter
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from exhibit.scans.decoder import ScanError, decode_page, inspect_file
from tests.pictures import make_blotches, measure_difference

PAGE = make_blotches((413, 585))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "scan.pdf"


def scan(path, *pages, dpi=200):
    pages[0].save(path, save_all=True, append_images=pages[1:], resolution=dpi)
    return PdfWriter(clone_from=io.BytesIO(path.read_bytes()))


@pytest.mark.parametrize("dpi", [10, 72, 300, 1200])
def test_each_page_keeps_the_scanners_own_pixels(path, dpi):
    pages = [PAGE, PAGE.convert("L").crop((0, 0, 400, 301)), PAGE.convert("1"), PAGE.convert("CMYK")]
    scan(path, *pages, dpi=dpi)
    found = inspect_file(path)
    assert (found.media_type, list(found.pages.values())) == (
        "application/pdf",
        [page.size for page in pages],
    )
    for number, page in enumerate(pages[:3]):
        assert measure_difference(decode_page(path, number)[0], page) < 3
    with pytest.raises(ScanError, match="has no page 5"):
        decode_page(path, 4)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_rotated_and_cropped_page_is_as_a_viewer_shows_it(path, degrees):
    document = scan(path, PAGE, dpi=72)
    document.pages[0].rotate(degrees).cropbox.upper_right = (300, 585)
    document.write(path)
    wanted = PAGE.crop((0, 0, 300, 585)).rotate(-degrees, expand=True)
    assert inspect_file(path).pages == {0: wanted.size}
    assert measure_difference(decode_page(path)[0], wanted) < 3


def test_a_page_is_as_sharp_as_its_sharpest_layer_and_a_page_of_text_is_300_dpi(path):
    canvas = Canvas(str(path), pagesize=(72, 144))
    canvas.beginForm("layer")
    canvas.drawImage(ImageReader(PAGE.resize((400, 800))), 0, 0, 18, 36)
    canvas.endForm()
    canvas.drawImage(ImageReader(PAGE.resize((100, 200))), 0, 0, 72, 144)
    canvas.drawImage(ImageReader(PAGE), 0, 0, 5, 5)  # a logo
    canvas.scale(4, 4)
    canvas.doForm("layer")
    canvas.showPage()
    canvas.drawString(5, 70, "Rules")
    canvas.showPage()
    canvas.save()
    assert inspect_file(path).pages == {0: (400, 800), 1: (300, 600)}
    assert decode_page(path, 1)[0].convert("L").getextrema() == (0, 255)


def test_bytes_before_and_padding_after_a_pdf_are_ignored(path):
    scan(path, PAGE)
    path.write_bytes(b"\xef\xbb\xbf\r\n" + path.read_bytes() + bytes(20_000))
    assert inspect_file(path).pages == {0: PAGE.size}


def test_a_password_is_named_and_a_mere_restriction_is_no_obstacle(path):
    document = scan(path, PAGE)
    document.encrypt("secret")
    document.write(path)
    with pytest.raises(ScanError, match=r"scan\.pdf is locked with a password"):
        inspect_file(path)
    document = scan(path, PAGE)
    document.encrypt("", "owner")
    document.write(path)
    assert inspect_file(path).pages == {0: PAGE.size}


@pytest.mark.parametrize(
    ("count", "side", "cause"),
    [
        (201, 72, "has more than 200 pages"),
        (2, 14_400, "is larger than 250 megapixels"),
        (0, 0, "has no pages"),
    ],
)
def test_a_pdf_beyond_the_limits_is_refused_before_it_is_drawn(path, count, side, cause):
    document = PdfWriter()
    for _ in range(count):
        document.add_blank_page(side, side)
    document.write(path)
    with pytest.raises(ScanError, match=cause):
        inspect_file(path)


def test_a_pdf_that_is_cut_short_or_holds_a_damaged_picture_is_refused(path, monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.useA85", False)
    scan(path, PAGE, PAGE)
    whole = path.read_bytes()
    start = whole.rindex(b"\xff\xd8\xff")
    canvas = Canvas(str(path))
    canvas.drawImage(ImageReader(PAGE), 0, 0)
    canvas.save()
    flate = path.read_bytes()
    middle = len(flate) // 2
    assert inspect_file(path).pages
    for damaged in (
        whole[: len(whole) // 2],
        whole[:-200],
        b"%PDF-1.4\n%%EOF",
        whole[:start] + bytes(600) + whole[start + 600 :],
        flate[:middle] + b"5" * 600 + flate[middle + 600 :],
    ):
        path.write_bytes(damaged)
        with pytest.raises(ScanError, match=r"scan\.pdf cannot be read: it is damaged"):
            inspect_file(path)


def test_several_threads_may_draw_at_once(path):
    pages = [Image.new("L", (200, 300), shade) for shade in range(0, 240, 20)]
    scan(path, *pages)
    with ThreadPoolExecutor(4) as threads:
        drawn = threads.map(lambda number: decode_page(path, number)[0], range(len(pages)))
    assert all(measure_difference(one, other) < 2 for one, other in zip(drawn, pages, strict=True))
