"""The viewer by itself, under the site's own content policy."""

import pytest
from PIL import Image

from exhibit.web.iiif import image_api
from exhibit.web.media import assets, pictures
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.pictures import make_blotches, measure_difference, open_image, publish_picture

SCAN = make_blotches((1301, 1700))
_MOUNT = """async ([script, sheets, words]) => {
    const link = (href) => Object.assign(document.createElement("link"), {rel: "stylesheet", href});
    const links = sheets.map(link);
    document.querySelectorAll("link[rel=stylesheet]").forEach((link) => link.remove());
    document.head.append(...links);
    await Promise.all(links.map((link) => new Promise((loaded) => (link.onload = loaded))));
    document.body.innerHTML = "<main><h1>Scans</h1><div></div></main>";
    window.host = document.querySelector("div");
    Object.assign(host.style, {height: "500px", transformOrigin: "0 0", textAlign: "center"});
    const {openViewer} = await import(script);
    window.another = () => openViewer(host, {words});
    window.viewer = another();
    window.settled = async () => {
        const frame = () => new Promise(requestAnimationFrame);
        do await frame().then(frame); while (host.querySelector("figure:not([data-state=sharp])"));
    };
}"""


class Reader:
    def __init__(self, page, app, site):
        self.page, self.app = page, app
        self.devtools = page.context.new_cdp_session(page)
        with app.test_request_context():
            sheets = [assets.get_asset_url(f"css/{name}.css") for name in ("base", "zoom")]
            parts = [assets.get_asset_url("js/zoom/viewer.js"), sheets, pictures.get_zoom_messages()]
        page.goto(f"{site}/nowhere")
        page.evaluate(_MOUNT, parts)

    def scans(self, *shown):
        with self.app.test_request_context():
            return [pictures.build_zoom_source(picture) for picture in shown]

    def show(self, *shown):
        self.page.evaluate("(scans) => viewer.show(scans).then(settled)", self.scans(*shown))

    def press(self, name):
        self.page.get_by_role("button", name=name).click()

    def sees(self, index=0):
        """The middle of a frame, clear of its rounded corners."""
        self.page.evaluate("settled()")
        box = self.page.locator(".zoom-frame").nth(index).bounding_box()
        inside = {
            "x": box["x"] + 9,
            "y": box["y"] + 9,
            "width": box["width"] - 18,
            "height": box["height"] - 18,
        }
        return open_image(self.page.screenshot(clip=inside)).convert("RGB")

    def colour_at(self, x, y):
        self.page.evaluate("settled()")
        return open_image(self.page.screenshot(clip={"x": x, "y": y, "width": 2, "height": 2}))

    def touch(self, *steps):
        """Each step is where the fingers are. They rest before lifting, so that nothing is flung."""
        for number, fingers in enumerate(steps):
            points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
            kind = "touchMove" if number else "touchStart"
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.page.wait_for_timeout(120)
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.fixture
def reader(browser, app, site):
    context = browser.new_context(
        viewport={"width": 700, "height": 600},
        device_scale_factor=1.25,
        has_touch=True,
        reduced_motion="reduce",
    )
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
    yield Reader(page, app, site)
    context.close()
    assert errors == []


def test_every_way_of_moving_works_on_a_scaled_stage_and_shows_no_seam(reader, data, catalogue):
    page, asked = reader.page, []
    page.on("request", lambda request: asked.append(request.url))
    flat = publish_picture(data, catalogue, Image.new("RGB", (2100, 2100), (240, 240, 240)))
    picture = publish_picture(data, catalogue, SCAN)
    page.evaluate("host.style.transform = 'scale(0.77)'")

    reader.show(flat)
    square = reader.sees().convert("L").point(lambda value: 255 * (value > 200))
    left, _, right, _ = square.getbbox()
    assert left == pytest.approx(square.width - right, abs=3)
    for _ in range(3):
        reader.press("Zoom in")
        assert reader.sees().getextrema() == ((240, 240),) * 3

    reader.show(picture)
    whole, spot = reader.sees(), reader.colour_at(230, 150)
    reader.touch(*([(230 - reach, 150), (230 + reach, 150)] for reach in (30, 50, 80, 120)))
    assert measure_difference(reader.sees(), whole) > 30
    assert measure_difference(between_fingers := reader.colour_at(230, 150), spot) < 25
    reader.touch([(230, 150)], [(260, 180)], [(290, 210)])
    assert measure_difference(reader.colour_at(290, 210), between_fingers) < 6

    dragged = reader.sees()
    reader.press("Look down")
    assert measure_difference(reader.sees(), dragged) > 30
    page.keyboard.press("ArrowUp")
    assert measure_difference(reader.sees(), dragged) < 4
    reader.press("Whole picture")
    assert measure_difference(reader.sees(), whole) < 4
    assert page.get_by_role("button", name="Zoom out").is_disabled()
    page.mouse.move(230, 150)
    page.mouse.wheel(0, -600)
    page.get_by_role("button", name="Zoom out", disabled=False).wait_for()

    offered = {f"{each.key}/{path}" for each in (flat, picture) for path in image_api.list_level0_paths(each)}
    tiles = {address.partition("/iiif/")[2] for address in asked if "/iiif/" in address}
    assert len(tiles) > 10
    assert tiles <= offered


def test_two_scans_move_together_or_apart_and_a_lost_one_says_so(reader, data, catalogue):
    page = reader.page
    page.set_viewport_size({"width": 360, "height": 600})
    large, small = (
        publish_picture(data, catalogue, SCAN),
        publish_picture(data, catalogue, SCAN, largest_side=850),
    )
    reader.show(large, small)
    whole = reader.sees(1)
    page.locator(".zoom-frame").first.focus()
    for key in ("+", "+", "+", "ArrowRight"):
        page.keyboard.press(key)
    close = reader.sees(1)
    assert measure_difference(reader.sees(0), close) < 6 < measure_difference(close, whole)
    reader.press("Move together")
    reader.press("Whole picture")
    assert measure_difference(reader.sees(0), whole) < 6
    assert measure_difference(reader.sees(1), close) == 0

    [scan] = reader.scans(large)
    page.evaluate("(scans) => viewer.show(scans)", [scan, scan | {"tiles": "/iiif/gone", "caption": "Lost"}])
    page.get_by_text("This picture cannot be shown just now.").wait_for()
    assert (find_axe_violations(page), scrolls_sideways(page)) == ([], False)


@pytest.mark.parametrize("turns", [40, pytest.param(200, marks=pytest.mark.slow)])
def test_opening_scans_in_turn_does_not_grow_memory(reader, data, catalogue, turns):
    scans = reader.scans(
        *(publish_picture(data, catalogue, make_blotches((60 + number, 90))) for number in range(4))
    )
    reader.page.evaluate("""() => {
        host.style.cssText = "width: 200px; height: 250px";
        const [make, close] = [createImageBitmap, ImageBitmap.prototype.close];
        window.bitmaps = 0;
        window.createImageBitmap = (blob) => make(blob).then((bitmap) => (bitmaps++, bitmap));
        ImageBitmap.prototype.close = function () { bitmaps--; close.call(this); };
    }""")

    def memory_after(count):
        in_turn = """async ([scans, count]) => {
            for (let turn = 0; turn < count; turn++) {
                if (turn % 2) { viewer.close(); viewer = another(); }
                await viewer.show([scans[turn % scans.length]]);
                while (!host.querySelector("[data-state=sharp]")) await new Promise(requestAnimationFrame);
            }
        }"""
        reader.page.evaluate(in_turn, [scans, count])
        for _ in range(2):
            reader.devtools.send("HeapProfiler.collectGarbage")
        counts = reader.devtools.send("Memory.getDOMCounters") | {"bitmaps": reader.page.evaluate("bitmaps")}
        return counts, reader.devtools.send("Runtime.getHeapUsage")["usedSize"]

    counts, heap = memory_after(20)
    later_counts, later_heap = memory_after(turns)
    assert all(later_counts[name] <= counts[name] for name in counts), (counts, later_counts)
    assert later_heap - heap < 500_000  # compiled code; a kept pane would cost several times this
