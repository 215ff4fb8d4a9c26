from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.desk.scans.board import Board
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.sample_scans import make_sheet_of_two

_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes), new Uint8Array(600000)], name));
    dataTransfer.items.add(new File(["words"], "notes.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def click_again(desk, button):
    """The second half of a double click, after the page has changed under the pointer."""
    button.hover()
    desk.mouse.down(click_count=2)
    desk.mouse.up(click_count=2)


def test_a_sheet_is_dropped_corrected_and_placed(desk, catalogue):
    with catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number="2001.7", title="A pack"))
        for position, title in enumerate(("Wren", "Robin")):
            edit.save(Part(object_id=item.id, title=title, position=position))
    tab, pieces = f"/curate/objects/{item.id}/pictures", []
    desk.on("request", lambda request: "file=0" in request.url and pieces.append(request.url))
    desk.goto(tab)
    desk.get_by_label("They are sheets").check()
    desk.evaluate(_DROP, ["sheet.png", list(make_sheet_of_two())])
    desk.get_by_text("notes.txt is not a JPEG").wait_for()
    assert (len(pieces) > 1, find_axe_violations(desk)) == (True, [])

    desk.get_by_role("link", name="Check 2 cuts").click()
    handle = desk.get_by_role("button", name="Bottom right corner")
    handle.hover()
    box, scale = handle.bounding_box(), desk.get_by_alt_text("The whole page").bounding_box()["width"] / 400
    desk.mouse.down()
    desk.mouse.move(box["x"] + box["width"] / 2 + 20 * scale, box["y"] + box["height"] / 2)
    desk.mouse.up()
    handle.press("Shift+ArrowUp")
    desk.get_by_role("button", name="Add a cut").click()
    desk.get_by_role("group", name="Cut 2").get_by_label("Remove").check()
    assert find_axe_violations(desk) == []
    desk.get_by_role("button", name="Save the cuts").click()

    desk.get_by_role("button", name="Robin").click()
    expect(desk.get_by_text("sheet.png, cut 1 is on Robin.")).to_be_visible()
    click_again(desk, desk.get_by_role("button", name="Discard"))
    desk.get_by_role("button", name="Wren").press("Enter")
    expect(desk.get_by_text("2 of 2 cards scanned")).to_be_visible()
    assert [(scan.width, scan.height) for scan in Board(catalogue, item.id).placed] == [(140, 170)] * 2
    assert Board(catalogue, item.id).placed[1].corners == ((40, 50), (180, 50), (180, 220), (40, 220))

    desk.set_viewport_size({"width": 360, "height": 740})
    desk.get_by_role("link", name="Robin").click()
    for address in (desk.url, f"{tab}/alt-text", f"{tab}/terms"):
        desk.goto(address)
        assert (find_axe_violations(desk), scrolls_sideways(desk)) == ([], False)
    desk.get_by_role("button", name="None").click()
    expect(desk.get_by_text("0 of 2 ticked")).to_be_visible()
