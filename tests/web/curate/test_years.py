import pytest
from msgspec.structs import replace

from exhibit.catalogue.misread_years import get_years
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.todo import get_todo_list
from tests.support import change


@pytest.fixture
def item(catalogue):
    """An object as the first release stored it."""
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="A.1", date="late 1800s", earliest_year=1807, latest_year=1809))


def read_years(catalogue, number="A.1"):
    return get_years(catalogue.find(MuseumObject, number=number)[0])


def list_misread(catalogue):
    return [each.number for each, _ in get_todo_list(catalogue, "years", limit=9).listed]


def test_misread_years_are_corrected_on_request_and_that_can_be_undone(curator, catalogue, item):
    with catalogue.edit("A curator") as edit:
        given = edit.save(MuseumObject(number="A.2", date="vor 1900", earliest_year=1850))
        edit.save(replace(given, earliest_year=1900, latest_year=1900))
        edit.save(MuseumObject(number="A.3", date="XIXe siècle"))
    assert list_misread(catalogue) == ["A.1", "A.3"]
    assert "Review and correct them" in curator.open("/curate").text
    page = curator.open("/curate/years")
    ticked = page.button("Correct the ticked years")["owner"][1].getlist("object")
    assert (len(ticked), str(item.id) in ticked) == (1, False)  # its date has another reading
    page = curator.press(page, "Correct the ticked years", object=[str(item.id), *ticked])
    found = [read_years(catalogue, number) for number in ("A.1", "A.2", "A.3")]
    assert found == [(1867, 1899), (1900, 1900), (1800, 1899)]
    change(catalogue, MuseumObject, {"number": "A.3"}, latest_year=1850)
    curator.press(page, "Undo that correction")
    assert (read_years(catalogue), read_years(catalogue, "A.3")) == ((1807, 1809), (1800, 1850))


def test_years_that_are_kept_or_typed_are_not_offered(curator, catalogue, item):
    curator.press(curator.open("/curate/years"), "Keep the ticked years as stored", object=str(item.id))
    typed = {"number": "A.2", "date": "vor 1900", "earliest_year": "1900", "latest_year": "1900"}
    curator.press(curator.open("/curate/objects/new"), "Save", **typed)
    assert (read_years(catalogue), read_years(catalogue, "A.2")) == ((1807, 1809), (1900, 1900))
    assert list_misread(catalogue) == []


def test_misread_years_follow_an_edited_date_and_nothing_else(curator, catalogue, item):
    page = curator.press(curator.open(f"/curate/objects/{item.id}"), "Save", title="Snap")
    assert "misread these" in page.text
    assert "but could be a decade" in page.text
    assert (read_years(catalogue), list_misread(catalogue)) == ((1807, 1809), ["A.1"])
    curator.press(curator.open("/curate/years"), "Correct the ticked years", object=str(item.id))
    page = curator.press(page, "Save", date="voor 1900")
    assert read_years(catalogue) == (None, None)
    for shown in (page, curator.open("/curate/to-do/date")):
        assert "“voor” is not understood" in shown.text


def test_a_page_left_open_says_what_was_settled_meanwhile(curator, catalogue, item):
    first, second = curator.open("/curate/years"), curator.open("/curate/years")
    done = curator.press(first, "Correct the ticked years", object=str(item.id))
    assert "settled after you opened" in curator.press(second, "Keep the ticked", object=str(item.id)).text
    assert read_years(catalogue) == (1867, 1899)
    curator.press(done, "Undo that correction")
    assert "nothing was done" in curator.press(curator.open(done.address), "Undo that correction").text
