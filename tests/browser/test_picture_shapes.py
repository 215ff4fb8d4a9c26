"""An ordinary object's pictures, which may be of any shape."""

from PIL import Image

from exhibit.catalogue.records import MuseumObject, Placement
from tests.browser.page_checks import scrolls_sideways
from tests.pictures import publish_picture


def test_a_scroll_and_a_frieze_get_mounts_of_one_size(new_page, data, catalogue):
    scans = [publish_picture(data, catalogue, Image.new("RGB", size)).scan for size in ((20, 400), (400, 20))]
    with catalogue.edit("Ann") as edit:
        item = edit.save(MuseumObject(number="X.1", status="public"))
        for scan in scans:
            edit.save(Placement(scan_id=scan.id, object_id=item.id))
    page = new_page({"width": 360, "height": 740})
    page.goto("/objects/x-1")
    tall, wide = (picture.bounding_box() for picture in page.locator(".others img").all())
    assert tall["height"] == tall["width"] == wide["height"]
    assert not scrolls_sideways(page)
