"""Changing many objects at once."""

import pytest

from exhibit.catalogue import bulk_changes
from exhibit.catalogue.bulk_changes import Change
from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject
from exhibit.catalogue.records.fields import MAX_LINE_LENGTH
from exhibit.desk import bulk_jobs
from exhibit.desk.jobs import ignore_progress
from exhibit.errors import ExhibitError
from tests.support import change

PRINTER = {"name": "A. Printer", "role": "Printer", "address": ""}


def add(catalogue, number="A.1", **values):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number=number, **values))


def read(catalogue, field):
    return [getattr(each, field) for each in catalogue.find(MuseumObject) if each.number.startswith("A.")]


@pytest.mark.parametrize(
    ("wanted", "after"),
    [
        (Change("set", "subjects", "Toys"), {"subjects": ["Toys"]}),
        (Change("set", "place"), {"place": ""}),
        (Change("add", "subjects", "Toys"), {"subjects": ["Cats", "Big cats", "Toys"]}),
        (Change("add", "subjects", "Cats"), None),
        (Change("add", "description", "Two."), {"description": "One cat.\n\nTwo."}),
        (Change("add", "place", "York"), {"place": "Leeds; York"}),
        (Change("add", "makers", "A Printer"), None),
        (Change("add", "makers", "B"), {"makers": [PRINTER, {"name": "B", "role": "", "address": ""}]}),
        (Change("remove", "subjects", "Cats"), {"subjects": ["Big cats"]}),
        (Change("remove", "makers", "A. Printer"), {"makers": []}),
        (Change("replace", "subjects", "Cats", "Big cats"), {"subjects": ["Cats"]}),
        (Change("replace", "makers", "B.", "A."), {"makers": [PRINTER | {"name": "B. Printer"}]}),
        (Change("replace", "", "\\1", "cat"), {"description": "One \\1.", "subjects": ["Cats", "Big \\1s"]}),
        (Change("replace", "", "x", ".*"), None),
        (Change("set", "date", "1930s"), {"date": "1930s", "earliest_year": 1930, "latest_year": 1939}),
    ],
)
def test_what_a_change_does_to_one_object(catalogue, wanted, after):
    item = add(
        catalogue,
        subjects=("Cats", "Big cats"),
        place="Leeds",
        description="One cat.",
        makers=(Maker(**PRINTER),),
    )
    change(catalogue, MakerRecord, {"name": "A. Printer"}, other_names=("A Printer",))
    steps = list(bulk_changes.plan(catalogue, wanted, [item.id]))
    assert [(each.after, each.problem) for each in steps] == ([(after, "")] if after else [])


def test_given_years_stay_and_what_cannot_be_saved_is_named(catalogue):
    dated = add(catalogue, date="Victorian", earliest_year=1850, title="a" * MAX_LINE_LENGTH)
    blank = add(catalogue, "A.2", number_is_temporary=True)
    (step,) = bulk_changes.plan(catalogue, Change("set", "date", "1930s"), [dated.id])
    assert step.after == {"date": "1930s"}
    (step,) = bulk_changes.plan(catalogue, Change("add", "title", "b"), [dated.id])
    assert "10000" in step.problem
    steps = bulk_changes.plan(catalogue, Change("publish"), [blank.id, dated.id])
    assert [each.problem[:14] for each in steps] == ["A blank object", ""]


def test_a_search_is_changed_as_previewed_and_undone_around_other_edits(curator, catalogue, client):
    for number in range(1, 5):
        add(catalogue, f"A.{number}", title="Teapot", place="Leeds", status="public")
    page = curator.open("/curate/objects/many?all=yes&q=teapot")
    assert "Choose one field" in curator.press(page, "Preview", action="set").text
    preview = curator.press(page, "Preview", action="replace", field="place", find="Leeds", value="<York>")
    assert "This changes 4 objects" in preview.text
    assert read(catalogue, "place") == ["Leeds"] * 4
    add(catalogue, "A.5", title="Teapot", place="Leeds")
    change(catalogue, MuseumObject, {"number": "A.1"}, place="Leeds Road")
    change(catalogue, MuseumObject, {"number": "A.2"}, title="Urn")
    curator.press(preview, "Save this change")
    done = curator.after_job(curator.repeat())
    assert done.text.count("changed 3 objects") == 1
    assert "A.1: It was edited after the preview." in done.text
    assert read(catalogue, "place") == ["Leeds Road", "<York>", "<York>", "<York>", "Leeds"]
    assert client.get("/api/objects?q=york teapot").json["total"] == 2
    history = curator.open(f"/curate/objects/{catalogue.find(MuseumObject, number='A.4')[0].id}/history")
    assert history.text.count("Part of a change to many: Replace “Leeds” with") == 1
    assert "then Recent changes" in curator.press(history, "Undo this save").text
    change(catalogue, MuseumObject, {"number": "A.3"}, place="Hull")
    undone = curator.after_job(curator.press(done, "Undo"))
    assert "A.3: It has been edited since." in undone.text
    assert read(catalogue, "place") == ["Leeds Road", "Leeds", "Hull", "Leeds", "Leeds"]


def test_a_preview_of_ticked_objects_warns_of_games_and_translations(curator, catalogue):
    listing = curator.open("/curate/objects")
    assert "Tick some objects first" in curator.press(listing, "Change the ticked").text
    pack = catalogue.find(MuseumObject, slug="temp-1")[0]
    page = curator.press(listing, "Change the ticked", id=[str(pack.id), str(pack.id), "x"])
    assert "no longer play “Happy Families”" in curator.press(page, "Preview", action="withdraw").text
    assert "outdates 2 translations" in curator.press(page, "Preview", action="set", field="label").text
    long = curator.press(page, "Preview", action="set", field="label", value="A long label. " * 500)
    assert "Save this change to 1 object" in long.text
    assert len(long.address) < 100
    assert "This changes nothing" in curator.press(page, "Preview", action="publish").text


def test_a_change_that_a_restore_removed_cannot_undo_another(data, catalogue):
    ids, seen = [add(catalogue).id], catalogue.latest_revision()
    saved = bulk_jobs.change(data, "A", ignore_progress, wanted={"action": "publish"}, ids=ids, seen=seen)
    with pytest.raises(ExhibitError, match="has been restored"):
        bulk_jobs.undo(data, "A", ignore_progress, saved=saved | {"time": "2001-01-01T00:00:00.000+00:00"})
    assert read(catalogue, "status") == ["public"]
