"""Filters, counts and orders, and how they follow the catalogue."""

import random
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace

from exhibit.catalogue import search, search_index
from exhibit.catalogue.records import Maker, MuseumObject, Part, Placement, Scan
from exhibit.catalogue.search import Search
from exhibit.catalogue.slugs import make_sort_key
from exhibit.catalogue.store import Catalogue
from tests.support import change

VALUES = {
    "maker": lambda item: {maker.name for maker in item.makers},
    "material": lambda item: set(item.materials),
    "place": lambda item: {item.place} - {""},
    "decade": lambda item: {str(item.earliest_year // 10 * 10)} if item.earliest_year else set(),
}


@pytest.fixture
def empty(tmp_path):
    with closing(Catalogue(tmp_path / "empty.db")) as catalogue:
        catalogue.migrate()
        yield catalogue


def invented(whim):
    return {
        "status": whim.choice(["public", "public", "draft"]),
        "deleted": whim.random() < 0.1,
        "title": whim.choice(["", f"jug {whim.randrange(30)}", f"bowl {whim.randrange(30)}"]),
        "makers": tuple(Maker(name) for name in whim.choices(["Ash", "Birch", "Cole"], k=whim.randrange(3))),
        "materials": tuple(whim.sample(["tin", "oak", "wax"], whim.randrange(3))),
        "place": whim.choice(["", "Leeds", "York"]),
        "earliest_year": whim.choice([None, -495, 1851, 1859, 1900]),
    }


def check_against_a_plain_count(catalogue, whim):
    query = whim.choice(["", "jug"])
    filters = {
        "maker": ("Ash", "Cole"),
        "material": ("tin",),
        "place": ("York", "Nowhere"),
        "decade": ("1850",),
    }
    filters = dict(whim.sample(sorted(filters.items()), whim.randrange(3)))
    public = [item for item in catalogue.find(MuseumObject, status="public") if query in item.title]

    def passing(but_for=None):
        tests = [(VALUES[name], set(values)) for name, values in filters.items() if name != but_for]
        return [item for item in public if all(read(item) & values for read, values in tests)]

    keys = {
        "number": lambda item: int(item.number),
        "title": lambda item: (not item.title, make_sort_key(item.title), item.id),
        "oldest": lambda item: (item.earliest_year or 9999, int(item.number)),
        "newest": lambda item: (-(item.earliest_year or -9999), int(item.number)),
    }
    for sort, key in keys.items():
        results = search.find_public_objects(catalogue.db, Search(query, filters, sort, page_size=500))
        assert [hit.item for hit in results.hits] == sorted(passing(), key=key), sort
        second = search.find_public_objects(catalogue.db, Search(query, filters, sort, page=2, page_size=5))
        assert second.hits == results.hits[5:10]
    assert results.total == len(passing())
    for name, read in VALUES.items():
        counts = Counter(value for item in passing(but_for=name) for value in read(item))
        assert results.facets[name] == sorted(counts.items(), key=lambda pair: (-pair[1], pair[0]))


def test_counts_and_orders_follow_another_connections_saves(empty, monkeypatch):
    monkeypatch.setattr("exhibit.catalogue.search.facets._MAX_COUNTED_SINGLY", 50)  # count both ways
    whim = random.Random(5)
    assert search.find_public_objects(empty.db, Search(sort="title")).total == 0
    with closing(Catalogue(empty.path)) as other:
        with other.edit("Ann") as edit:
            items = [
                edit.save(MuseumObject(number=str(n), **invented(whim))) for n in whim.sample(range(999), 210)
            ]
        for step in range(12):
            check_against_a_plain_count(empty, whim)
            with other.edit("Ann") as edit:
                edit.save(MuseumObject(number=str(1000 + step), **invented(whim)))
                for item in whim.sample(items, 4):
                    edit.save(replace(item, **invented(whim)))


def places(catalogue):
    return [value for value, _ in search.find_public_objects(catalogue.db).facets["place"]]


def test_a_reader_keeps_its_own_moment_and_a_cancelled_save_leaves_nothing(catalogue):
    with closing(Catalogue(catalogue.path)) as earlier:
        earlier.begin_read()
        before = places(earlier)
        change(catalogue, MuseumObject, {"number": "TEMP.1"}, place="Hull")
        assert "Hull" in places(catalogue)
        assert places(earlier) == before
    with catalogue.edit("Ann") as edit:
        edit.save(MuseumObject(number="A", status="public", place="Cancelled"))
        assert "Cancelled" in places(catalogue)
        catalogue.db.rollback()
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, place="Kept")
    assert sorted(places(catalogue)) == ["England", "Kept"]


@pytest.mark.parametrize(
    ("years", "decades"),
    [((1855, 1871), {"1850", "1860", "1870"}), ((None, 1900), {"1900"}), ((1700, 1899), set())],
)
def test_an_object_is_in_each_decade_of_its_date_unless_that_is_vague(catalogue, years, decades):
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, earliest_year=years[0], latest_year=years[1])
    assert set(dict(search.find_public_objects(catalogue.db).facets["decade"])) == decades


@pytest.mark.parametrize(
    ("terms", "is_pictured"),
    [
        ({"shown_until": str(date.today() + timedelta(1))}, True),
        ({"shown_until": str(date.today() - timedelta(1))}, False),
        ({"withheld": True}, False),
        ({"on_web": False}, False),
    ],
)
def test_only_a_picture_that_the_web_may_show_counts(catalogue, terms, is_pictured):
    with catalogue.edit("Ann") as edit:
        item = edit.save(MuseumObject(number="A", status="public"))
        scan = edit.save(replace(catalogue.find(Scan)[0], id=0))
        edit.save(Placement(scan_id=scan.id, object_id=item.id))
    wanted = Search(filters={"has_pictures": ("yes",)})
    assert search.find_public_objects(catalogue.db, wanted).total == 5
    change(catalogue, Scan, {"id": scan.id}, **terms)
    assert search.find_public_objects(catalogue.db, wanted).total == 4 + is_pictured
    assert search.find_desk_objects(catalogue.db, wanted).total == 5


def test_a_chosen_value_is_counted_even_if_it_is_not_among_the_commonest(empty):
    with empty.edit("Ann") as edit:
        edit.save(MuseumObject(number="A", status="public", materials=tuple(f"m{n:02}" for n in range(30))))
    counts = search.find_public_objects(empty.db, Search(filters={"material": ("m29",)})).facets["material"]
    assert counts == [(f"m{n:02}", 1) for n in (*range(20), 29)]


def test_the_desk_finds_by_state_and_lists_every_id(catalogue):
    draft = change(catalogue, MuseumObject, {"number": "RECON.1"}, status="draft", location="Shelf 9")
    gone = change(catalogue, MuseumObject, {"number": "TEMP.1"}, deleted=True, location="Shelf 8")
    results = search.find_desk_objects(catalogue.db, Search("shelf"))
    assert ([hit.item for hit in results.hits], results.states) == (
        [draft],
        {"draft": 1, "public": 0, "deleted": 1},
    )
    everything = Search(sort="modified", states=search.STATES, page_size=1)
    assert search.find_all_ids(catalogue.db, everything)[:2] == [gone.id, draft.id]
    assert search.find_public_objects(catalogue.db, everything).total == 2


def test_values_in_use_start_with_the_text_and_then_contain_it(empty):
    with empty.edit("Ann") as edit:
        for number, name in enumerate(["Renée Lee", "Renée Lee", "Lee Miller", "Leech", "Leech", "Ash"]):
            edit.save(MuseumObject(number=str(number), makers=(Maker(name, "Printer"),)))
        edit.save(MuseumObject(number="gone", makers=(Maker("Leeson"),), deleted=True))
    assert search.suggest_values(empty.db, "maker", "lee") == ["Leech", "Lee Miller", "Renée Lee"]
    assert search.suggest_values(empty.db, "maker", "RENEE", limit=1) == ["Renée Lee"]
    assert search.suggest_values(empty.db, "role", "") == ["Printer"]


def test_the_first_format_is_indexed_as_if_each_record_had_just_been_saved(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[1] / "released/format-1.sql").read_text(encoding="utf-8"))
    with closing(Catalogue(tmp_path / "old.db")) as upgraded:
        upgraded.migrate()
        items, parts = upgraded.find(MuseumObject), upgraded.find(Part)
        queries = ["", items[0].number, items[0].description, items[0].internal_notes, parts[0].title]
        migrated = [search.find_desk_objects(upgraded.db, Search(query)) for query in queries]
        assert all(results.total and results.facets["maker"] for results in migrated)
        with upgraded.edit("Ann"):
            search_index.index_rows(upgraded.db, "objects", [item.id for item in items])
            search_index.index_rows(upgraded.db, "parts", [part.id for part in parts])
        assert [search.find_desk_objects(upgraded.db, Search(query)) for query in queries] == migrated
