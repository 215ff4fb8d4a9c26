import random
import sqlite3

import pytest
from msgspec.structs import replace

from exhibit.catalogue.records import MuseumObject, NumberTakenError, Part, RecordError
from exhibit.catalogue.slugs import make_sort_key
from tests.support import change


def add(catalogue, record):
    with catalogue.edit("Ann") as edit:
        return edit.save(record)


def test_every_write_has_a_revision_with_only_what_changed(catalogue):
    item = add(catalogue, MuseumObject(number="B.1", title="Snap"))
    change(catalogue, MuseumObject, {"number": "B.1"}, title="Snip", materials=("card",))

    made, changed = catalogue.history(item)
    assert (made.author, made.before, made.after["title"]) == ("Ann", None, "Snap")
    assert changed.author == "A curator"
    assert changed.before == {"title": "Snap", "materials": []}
    assert changed.after == {"title": "Snip", "materials": ["card"]}
    assert catalogue.get(MuseumObject, item.id).modified == changed.time


def test_saving_no_change_leaves_no_trace(catalogue):
    item = add(catalogue, MuseumObject(number="B.1"))
    assert add(catalogue, item) == item
    assert len(catalogue.history(item)) == 1


def test_a_batch_that_fails_saves_nothing(catalogue):
    def add_two():
        with catalogue.edit("Ann") as edit:
            edit.save(MuseumObject(number="B.1"))
            edit.save(MuseumObject(number="TEMP.1"))

    revisions = catalogue.db.table("revisions").count
    with pytest.raises(NumberTakenError, match=r"already has the number TEMP\.1"):
        add_two()
    assert catalogue.find(MuseumObject, number="B.1") == []
    assert catalogue.db.table("revisions").count == revisions


def test_deleting_only_marks_and_the_slug_is_never_reused(catalogue):
    first = add(catalogue, MuseumObject(number="B.1"))
    add(catalogue, replace(first, deleted=True))
    second = add(catalogue, MuseumObject(number="B/1"))
    assert catalogue.find(MuseumObject, number="B.1") == []
    assert catalogue.get(MuseumObject, first.id).deleted
    assert (first.slug, second.slug) == ("b-1", "b-1-2")


def test_a_slug_outlives_a_new_number(catalogue):
    item = change(catalogue, MuseumObject, {"number": "TEMP.1"}, number="B.77", slug="other")
    assert item.slug == "temp-1"


@pytest.mark.parametrize(
    ("number", "slug"), [("Garçon 1", "garcon-1"), ("番号", "object"), ("../x?y", "x-y")]
)
def test_any_number_makes_a_plain_slug(catalogue, number, slug):
    assert add(catalogue, MuseumObject(number=number)).slug == slug


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (MuseumObject(number=""), "“number”"),
        (MuseumObject(number="B.1", title="x" * 10_001), "“title”.*10000"),
        (MuseumObject(number="B.1", status="secret"), "“status”"),
        (Part(object_id=999), "not in the catalogue"),
    ],
)
def test_a_bad_record_is_refused_by_its_cause(catalogue, record, cause):
    with pytest.raises(RecordError, match=cause):
        add(catalogue, record)


def test_awkward_text_comes_back_as_it_went_in(catalogue):
    text = "'); DROP TABLE objects; -- <b>“é”</b>\n=1+1 \\ 001.1998"
    item = add(catalogue, MuseumObject(number="001.1998", title=text, other_columns={text: text}))
    assert catalogue.get(MuseumObject, item.id) == item
    assert (item.number, item.title) == ("001.1998", text)


def test_numbers_sort_as_people_count():
    numbers = ["A.2", "a.10", "A.10.1", "A.10.9", "A.10.11", "B", "B.007", "B.8", "B.1000000000000"]
    assert sorted(random.Random(1).sample(numbers, len(numbers)), key=make_sort_key) == numbers


def test_writes_are_synced_and_a_held_catalogue_takes_none(catalogue):
    assert catalogue.db.execute("PRAGMA synchronous").fetchone() == (2,)
    catalogue.begin_read()
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        catalogue.db.execute("UPDATE objects SET title = ''")
