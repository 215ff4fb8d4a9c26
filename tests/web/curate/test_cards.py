import re

import pytest

from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Placement
from exhibit.gallery.deck import list_playable_games
from tests.support import change


@pytest.fixture
def bun(catalogue):
    return catalogue.find(Part, slug="bun-son")[0]


@pytest.fixture
def grid(curator, bun):
    return curator.open(f"/curate/objects/{bun.object_id}/cards")


@pytest.fixture
def empty(catalogue, curator):
    with catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number="NEW.1"))
    return curator.open(f"/curate/objects/{item.id}/cards")


def new_parts(catalogue):
    return catalogue.find(Part, object_id=catalogue.find(MuseumObject, number="NEW.1")[0].id)


def titles(catalogue):
    return [part.title for part in new_parts(catalogue)]


def test_saving_untouched_pages_changes_nothing(catalogue, curator, bun):
    change(
        catalogue,
        Part,
        {"id": bun.id},
        title=" Two\nlines ",
        state_note="A\n\nB",
        traits=bun.traits | {"x\ny": "z "},
    )
    before = catalogue.latest_revision()
    for address in (
        f"/curate/objects/{bun.object_id}/cards",
        f"/curate/objects/{bun.object_id}/cards/{bun.id}",
    ):
        assert "Saved" in curator.press(curator.open(address), "Save").text
    assert catalogue.latest_revision() == before


def test_a_corrected_title_is_no_longer_supplied(catalogue, curator, grid, bun):
    typed = {f"title-{bun.id}": "<b>Master Crumb", f"state-{bun.id}": "missing", f"trait-2-{bun.id}": ""}
    assert "<b>Master" not in curator.press(grid, "Save", **typed).html
    saved = catalogue.get(Part, bun.id)
    assert (saved.title, saved.state, saved.supplied) == ("<b>Master Crumb", "missing", ())
    assert saved.traits == {"family": "Bun", "member": "Son"}

    page = curator.open(f"{grid.address}/{bun.id}")
    after = curator.press(page, "Save and go", dimensions="9 × 6 cm", supplied=["title", "dimensions"])
    saved = catalogue.get(Part, bun.id)
    assert (saved.dimensions, saved.supplied) == ("9 × 6 cm", ("title", "dimensions"))
    assert after.address.endswith(f"/{bun.id + 1}")


def test_rows_are_added_moved_duplicated_deleted_and_undeleted(catalogue, curator, empty):
    page = curator.press(empty, "Add the column", new_column="suit")
    page = curator.press(page, "Add the rows", new_names="A\tCups\r\n\r\n B \r\nC\r\nD")
    a, b, c, d = new_parts(catalogue)
    assert (a.traits, b.traits) == ({"suit": "Cups"}, {})
    page = curator.press(page, "Save", **{f"place-{a.id}": "99", f"place-{d.id}": "1"})
    assert titles(catalogue) == list("DBCA")
    page = curator.press(page, "Duplicate", ticked=[str(b.id), str(a.id)])
    assert titles(catalogue) == list("DBBCAA")
    page = curator.press(page, "Delete", ticked=[str(c.id)])
    assert titles(catalogue) == list("DBBAA")
    curator.press(page, "Undelete")
    assert titles(catalogue) == list("DBBCAA")


def test_a_duplicate_has_the_same_pictures(catalogue, curator, grid, bun):
    curator.press(curator.press(grid, "Duplicate", ticked=str(bun.id)), "Go on")
    first, second = (
        catalogue.find(Placement, part_id=part.id) for part in catalogue.find(Part, title=bun.title)
    )
    assert [each.scan_id for each in second] == [each.scan_id for each in first] != []


def test_a_game_follows_a_renamed_column(catalogue, curator, grid, bun):
    curator.press(grid, "Save", remove_column="2", **{"column-0": "member", "column-1": "family"})
    assert catalogue.get(Part, bun.id).traits == {"member": "Bun", "family": "Son"}
    assert list_playable_games(catalogue, "kiosk", slug="happy-families")[0].deck.game.match_traits == (
        "member",
    )


def test_a_refused_grid_lists_its_problems_and_keeps_everything(catalogue, curator, grid, bun):
    before = catalogue.latest_revision()
    typed = {f"place-{bun.id}": "first", f"trait-1-{bun.id}": "x" * 201, f"title-{bun.id}": "Kept"}
    page = curator.press(grid, "Delete", new_names="A\t1\t2\t3\t4\t5", new_column="Family", **typed)
    assert (page.status, catalogue.latest_revision()) == (422, before)
    for problem in ("whole number", "it has 201", "Tick the rows", "more cells", "already a column"):
        assert problem in page.text
    kept = page.button("Save")["owner"][1]
    assert {name: kept[name] for name in typed} == typed
    assert (kept["new_names"], kept["new_column"]) == ("A\t1\t2\t3\t4\t5", "Family")


def test_two_people_clash_only_in_the_same_cell(catalogue, curator, grid, bun):
    change(catalogue, Part, {"id": bun.id}, traits=bun.traits | {"trade": "Pastry cook"})
    curator.press(grid, "Save", **{f"trait-1-{bun.id}": "Boy"})
    assert catalogue.get(Part, bun.id).traits == {"family": "Bun", "member": "Boy", "trade": "Pastry cook"}
    clash = curator.press(grid, "Save", **{f"trait-2-{bun.id}": "Miller"})
    assert (clash.status, "Miller" in clash.text, "Pastry cook" in clash.text) == (409, True, True)
    assert catalogue.get(Part, bun.id).traits["trade"] == "Pastry cook"


def test_an_edit_that_breaks_a_game_warns_first(catalogue, curator, grid, bun):
    warning = curator.press(grid, "Delete", ticked=str(bun.id), new_names="Kept")
    assert "The Bun family has three cards" in warning.text
    back = curator.press(warning, "Go back")
    assert back.button("Save")["owner"][1]["new_names"] == "Kept"
    assert not catalogue.get(Part, bun.id).deleted
    curator.press(warning, "Go on")
    assert catalogue.get(Part, bun.id).deleted
    assert catalogue.find(GameRecord, slug="happy-families", status="public")
    assert list_playable_games(catalogue, "kiosk", slug="happy-families") == []


def test_a_thousand_cards_come_in_pages_and_move_between_them(catalogue, curator, empty):
    page = curator.press(empty, "Add the rows", new_names="\n".join(f"Card {n}" for n in range(1, 1001)))
    page = curator.press(page, "Next", **{f"place-{new_parts(catalogue)[0].id}": "121"})
    assert "Page 2 of 9" in page.text
    assert titles(catalogue)[119:122] == ["Card 121", "Card 1", "Card 122"]
    assert "would make 2,001" in curator.press(page, "Add the rows", new_names="x\n" * 1001).text


@pytest.fixture
def after_a_colleagues_move(catalogue, curator, empty):
    """A page that shows ABCDEF, though A has since gone to the end."""
    page = curator.press(empty, "Add the rows", new_names="\n".join("ABCDEF"))
    ids = {part.title: part.id for part in new_parts(catalogue)}
    curator.press(page, "Save", **{f"place-{ids['A']}": "6"})
    return lambda title, place: curator.press(page, "Save", **{f"place-{ids[title]}": place})


def test_two_people_may_move_different_rows(catalogue, after_a_colleagues_move):
    assert after_a_colleagues_move("E", "1").status == 200
    assert titles(catalogue) == list("EBCDFA")


@pytest.mark.parametrize(("choice", "order"), [("mine", "BCADEF"), ("theirs", "BCDEFA")])
def test_two_people_who_move_one_row_choose_its_place(
    catalogue, curator, after_a_colleagues_move, choice, order
):
    page = after_a_colleagues_move("A", "3")
    [name] = set(re.findall(r"choice-\d+-\w+", page.html))
    assert re.search(r"Yours 3 Saved by .* 6 Save with", page.text)
    curator.press(page, "Save with", **{name: choice})
    assert titles(catalogue) == list(order)
