"""Two people at one record, and saves whose effects reach beyond their own form."""

import pytest
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import GameRecord, Maker, MuseumObject, Part, Scan, Translation
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.desk.scans.board import Board
from exhibit.gallery.deck import list_playable_games
from tests.sample_scans import add_scans, make_picture
from tests.support import change

TEXT = "A teapot.\n\nIt is brown."


@pytest.fixture
def item(catalogue):
    with catalogue.edit("An importer") as edit:
        values = {"materials": ("Clay",), "makers": (Maker("Wedge"),), "description": TEXT}
        return edit.save(MuseumObject(number="MISC.9-1998", title="Teapot", status="public", **values))


@pytest.fixture
def address(item):
    return f"/curate/objects/{item.id}"


@pytest.fixture
def pair(catalogue):
    return catalogue.find(Part, title="Archery")


@pytest.fixture
def grid(pair):
    return f"/curate/objects/{pair[0].object_id}/cards"


def now(catalogue, record):
    return catalogue.get(type(record), record.id)


def set_names(catalogue, slug):
    return list_playable_games(catalogue, "kiosk", slug=slug)[0].deck.set_names


def test_additions_to_lists_are_merged_without_a_question(curator, colleague, catalogue, item, address):
    mine = curator.open(address)
    colleague.press(
        colleague.open(address), "Save", material=["Clay", "Glaze"], column="shelf", column_text="4"
    )
    page = curator.press(mine, "Save", material=["Clay", "Gilt"], column="box", column_text="9")
    assert "Changes made by A Colleague" in page.text
    saved = now(catalogue, item)
    assert (saved.materials, saved.other_columns) == (("Clay", "Glaze", "Gilt"), {"shelf": "4", "box": "9"})


@pytest.mark.parametrize(("side", "names"), [("mine", ["Wedgwood"]), ("both", ["J. Wedge", "Wedgwood"])])
def test_two_corrections_of_one_maker_are_a_choice(curator, colleague, catalogue, item, address, side, names):
    mine = curator.open(address)
    colleague.press(colleague.open(address), "Save", maker="J. Wedge")
    curator.choose(curator.press(mine, "Save", maker="Wedgwood"), side)
    assert [maker.name for maker in now(catalogue, item).makers] == names


def test_prose_can_be_made_of_both_and_outlasts_a_second_clash(curator, colleague, catalogue, item, address):
    mine = curator.open(address)
    theirs = colleague.press(colleague.open(address), "Save", description="A teapot.\n\nIt is red.")
    clash = curator.press(mine, "Save", description="A teapot.\n\nIt has a lid.")
    offered = [text for name, text in clash.forms[-1][1].items() if name.endswith("-text")]
    assert offered == ["A teapot.\r\n\r\nIt is red.\r\n\r\nIt has a lid."]
    colleague.press(theirs, "Save", description="A pot.")
    again = curator.choose(clash, "both", "A red teapot with a lid.")
    assert (again.status, "Yours A red teapot with a lid." in again.text) == (409, True)
    curator.choose(again, "mine")
    assert now(catalogue, item).description == "A red teapot with a lid."
    assert "Teapot: Description by Head Curator" in colleague.open("/curate").text
    assert "Others have changed" not in curator.open("/curate").text


def test_the_years_follow_whichever_date_is_kept(curator, colleague, catalogue, item, address):
    mine = curator.open(address)
    colleague.press(colleague.open(address), "Save", date="1900")
    clash = curator.press(mine, "Save", date="1920s")
    assert "Earliest year" not in clash.text
    curator.choose(clash, "both", "1900-1925")
    assert (now(catalogue, item).earliest_year, now(catalogue, item).latest_year) == (1900, 1925)


@pytest.mark.parametrize(("side", "kept"), [("mine", ("1890", 1890, 1890)), ("theirs", ("1816", 1816, 1820))])
def test_given_years_clash_together_with_their_date(curator, colleague, catalogue, item, address, side, kept):
    mine = curator.press(curator.open(address), "Save", date="1816")
    years = {"earliest_year": "1816", "latest_year": "1820"}
    colleague.press(colleague.open(address), "Save", **years)
    clash = curator.press(mine, "Save", date="1890")
    assert "1816 (years: 1816 to 1820)" in clash.text
    curator.choose(clash, side)
    saved = now(catalogue, item)
    assert (saved.date, saved.earliest_year, saved.latest_year) == kept


def test_an_edit_to_a_row_that_was_deleted_says_where_it_went(curator, catalogue, pair, grid):
    mine = curator.open(grid)
    change_row = {f"title-{pair[0].id}": "Bows"}
    change(catalogue, Part, {"id": pair[0].id}, deleted=True)
    assert (
        "“Archery” has been deleted. Your change is saved" in curator.press(mine, "Save", **change_row).text
    )


def test_two_people_rename_pairs_in_a_column_that_games_share(curator, colleague, catalogue):
    [game] = catalogue.find(GameRecord, slug="old-maid")
    address = f"/curate/games/{game.id}/groups"

    def rename(someone, page, old, new):
        names = page.button("Save and go")["owner"][1].getlist("name")
        return someone.press(page, "Save and go", name=[new if name == old else name for name in names])

    one, other = curator.open(address), curator.open(address)
    rename(colleague, colleague.open(address), "Archery", "Bows")
    assert rename(curator, one, "Rugby", "Rugger").status == 200
    assert {"Bows", "Rugger"} <= {*set_names(catalogue, "old-maid")}
    curator.choose(rename(curator, other, "Archery", "Arrows"), "mine")
    assert {"Bows", "Arrows"} & {*set_names(catalogue, "old-maid")} == {"Arrows"}


def test_the_backup_schedule_merges_like_any_other_form(curator, catalogue):
    one, other = curator.open("/curate/backups"), curator.open("/curate/backups")
    curator.press(one, "Save the schedule", keep="3")
    page = curator.press(other, "Save the schedule", every="week")
    assert [page.button("Save the schedule")["owner"][1][name] for name in ("keep", "every")] == ["3", "week"]


def test_a_cell_follows_its_column_through_two_renames(curator, colleague, catalogue, pair, grid):
    mine = curator.open(grid)
    renamed = colleague.press(colleague.open(grid), "Save", **{"column-0": "pastime"})
    colleague.press(renamed, "Save", **{"column-0": "game"})
    page = curator.press(mine, "Save", **{f"trait-0-{card.id}": "Bows" for card in pair})
    assert (page.status, page.address) == (200, grid)
    assert [now(catalogue, card).traits for card in pair] == [{"game": "Bows"}] * 2
    assert "Bows" in set_names(catalogue, "old-maid")


def test_two_names_for_a_column_are_a_choice(curator, colleague, catalogue, pair, grid):
    mine = curator.open(grid)
    colleague.press(colleague.open(grid), "Save", **{"column-0": "pastime"})
    curator.choose(curator.press(mine, "Save", **{"column-0": "game"}), "mine")
    assert now(catalogue, pair[0]).traits == {"game": "Archery"}


def test_a_column_is_not_removed_over_a_colleagues_new_cell(curator, colleague, catalogue, pair, grid):
    change(catalogue, Part, {"id": pair[0].id}, traits={"sport": "Archery", "mood": "calm"})
    mine = curator.open(grid)
    colleague.press(colleague.open(grid), "Save", **{f"trait-1-{pair[1].id}": "keen"})
    curator.choose(curator.press(mine, "Save", remove_column="1"), "theirs")
    assert [now(catalogue, card).traits.get("mood") for card in pair] == [None, "keen"]


def test_a_pair_takes_the_new_title_of_both_its_cards(curator, catalogue, pair, grid):
    curator.press(curator.open(f"{grid}/{pair[0].id}"), "Save", title="Bowmen")
    assert "Archery" in set_names(catalogue, "old-maid")
    page = curator.press(curator.open(grid), "Save", **{f"title-{pair[1].id}": "Bowmen"})
    assert "“Archery” is now “Bowmen”" in page.text
    assert {"Archery", "Bowmen"} & {*set_names(catalogue, "old-maid")} == {"Bowmen"}
    page = curator.press(page, "Save", **{f"title-{card.id}": "Rugby" for card in pair})
    assert "The games still say “Bowmen”" in page.text


def test_a_family_takes_its_members_new_surname(curator, catalogue):
    family = [card for card in catalogue.find(Part) if card.traits.get("family") == "Bun"]
    titles = {f"title-{card.id}": card.title.replace("Bun", "Loaf") for card in family}
    curator.press(curator.open(f"/curate/objects/{family[0].object_id}/cards"), "Save", **titles)
    assert {"Bun", "Loaf"} & {*set_names(catalogue, "happy-families")} == {"Loaf"}


def test_undoing_a_settings_save_puts_every_topic_back(curator, catalogue):
    curator.press(curator.open("/curate/settings"), "Save", name="The Toy Museum", time_zone="Asia/Tokyo")
    assert "is undone" in curator.press(curator.open("/curate/settings/history"), "Undo").text
    assert settings.read(catalogue, ExhibitionSettings).time_zone == ""
    assert "Toy Museum" not in curator.open("/curate/settings").html


def test_a_version_can_be_restored_with_its_cards(curator, catalogue, pair, grid):
    address = grid.removesuffix("/cards")
    curator.press(curator.open(address), "Save", title="The pack")
    before = catalogue.find(Part, object_id=pair[0].object_id)
    later = {"column-0": "game", f"title-{pair[0].id}": "Bows", "new_names": "Lid", "new_kind": "box"}
    curator.press(curator.open(grid), "Save", **later)
    page = curator.press(curator.open(f"{address}/history"), "Restore this version: The pack")
    assert "Its cards have changed since then too" in page.text
    assert "and its cards are back" in curator.press(page, "Restore with its cards").text
    after = catalogue.find(Part, object_id=pair[0].object_id)
    assert [replace(part, modified="") for part in after] == [replace(part, modified="") for part in before]
    assert "Archery" in set_names(catalogue, "old-maid")


@pytest.mark.parametrize("is_in_bulk", [False, True])
def test_withholding_reaches_the_same_file_on_another_object(
    curator, client, catalogue, data, item, is_in_bulk
):
    with catalogue.edit("A curator") as edit:
        other = edit.save(MuseumObject(number="B.2", status="public"))
    ours, theirs = (
        add_scans(data, catalogue, each, "a.png", contents={"a.png": make_picture("red")})[0].scan_id
        for each in (item, other)
    )
    tab = f"/curate/objects/{item.id}/pictures"
    public = f"/iiif/{Board(catalogue, other.id).picture(catalogue.get(Scan, theirs)).key}/info.json"
    assert client.get(public).status_code == 200
    if is_in_bulk:
        page = curator.press(curator.open(f"{tab}/terms"), "Save", reason="The lender asked")
    else:
        page = curator.press(curator.open(f"{tab}/{ours}"), "Withhold now", reason="The lender asked")
    assert ("are withheld too, on B.2" in page.text, client.get(public).status_code) == (True, 404)
    curator.press(curator.open(f"/curate/objects/{other.id}/pictures/{theirs}"), "Stop withholding")
    assert "Withheld here, but not from every object" in curator.open(f"{tab}/{ours}").text


def test_saving_english_names_the_translations_that_it_outdates(curator, catalogue, pair, grid):
    address = grid.removesuffix("/cards")
    page = curator.press(curator.open(address), "Save", label="New words.", location="Store 2")
    assert "This outdates the French and German for “Gallery label”." in page.text
    assert "outdates" not in curator.press(page, "Save", label="Newer words.").text
    change(
        catalogue,
        Translation,
        {"english": "Archery", "language": "de", "field": "title", "record_id": pair[0].id},
        deleted=True,
    )
    page = curator.press(curator.open(f"{grid}/{pair[0].id}"), "Save", title="Bows")
    assert "This outdates the French for “Archery”." in page.text


def test_a_number_that_differs_only_in_capitals_is_saved_with_a_warning(curator, item):
    page = curator.press(curator.open("/curate/objects/new"), "Save", number="misc.9-1998")
    assert "very like MISC.9-1998, which belongs to Teapot" in page.text
    assert "very like" not in curator.press(page, "Save", title="Still opens").text


def test_a_number_that_merely_contains_temp_is_a_real_one(curator, catalogue):
    page = curator.press(curator.open("/curate/objects/new"), "Save", title="Mobile")
    curator.press(page, "Save", number="CONTEMP.12-2020")
    assert not catalogue.find(MuseumObject, title="Mobile")[0].number_is_temporary
