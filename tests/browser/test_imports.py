from playwright.sync_api import expect

from exhibit.catalogue.records import MuseumObject
from tests.browser.page_checks import find_axe_violations, scrolls_sideways
from tests.desk.importer.files import as_xlsx


def test_a_workbook_is_imported_and_undone_on_a_small_screen(desk, catalogue):
    def reach(button, heading):
        desk.get_by_role("button", name=button).click()
        desk.get_by_role("heading", name=heading, level=1).wait_for(timeout=120_000)
        assert (find_axe_violations(desk), scrolls_sideways(desk)) == ([], False), heading

    rows = [["Object no.", "Title", "Value"], ["A.1", "W" * 300, "£4"], ["", "Nameless"]]
    book = {"name": "objects.xlsx", "mimeType": "application/zip", "buffer": as_xlsx(Games=rows, Toys=rows)}
    desk.set_viewport_size({"width": 360, "height": 700})
    desk.goto("/curate")
    desk.get_by_role("link", name="Import", exact=True).click()
    desk.get_by_label("Your spreadsheet").set_input_files(book)
    assert find_axe_violations(desk) == []
    reach("Read the file", "Check the columns")
    value = desk.locator("tr", has=desk.get_by_label("Value", exact=True))
    expect(value.locator(".tag:visible")).to_have_text("Private")
    value.get_by_role("combobox").select_option("description")
    expect(value.locator(".tag:visible")).to_have_text("Public")
    reach("Preview", "Preview")
    reach("Import 1 row", "Imported")
    assert catalogue.find(MuseumObject, number="A.1")[0].description == "£4"
    with desk.expect_download() as download:
        desk.get_by_role("link", name="Download the rows to fix").click()
    assert download.value.suggested_filename == "objects-rows-to-fix.xlsx"
    desk.get_by_role("link", name="Undo this import").click()
    reach("Undo the import", "undone")
    assert catalogue.find(MuseumObject, number="A.1") == []
