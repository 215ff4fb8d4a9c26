"""Museums' own files. The benchmark imports the largest."""

import pytest

from exhibit.catalogue.records import Maker, MuseumObject
from tests.desk.importer.files import import_file


@pytest.mark.parametrize(
    ("file", "added", "refused", "number", "values"),
    [
        (
            "williams/wcma-collection.csv",
            7057,
            [7059],
            "76.37.5.K",
            {"earliest_year": -750, "materials": ("bronze",)},
        ),
        (
            "tate/artwork_data.csv",
            2134,
            [2136],
            "A00003",
            {"makers": (Maker("Blake, Robert"),), "latest_year": 1785},
        ),
        ("colby/colby_data.csv", 1952, [], "001.1998", {"title": "Lobster Fisherman", "date": "1948"}),
        ("collectionbuilder/demo-metadata.csv", 7, [], "demo_003", {"makers": (Maker("Frank B. Robinson"),)}),
        ("collectionbuilder/demo-compoundobjects-metadata.csv", 34, [], "demo_001", {"date": "1910"}),
        (
            "wax/qatar.csv",
            12,
            [],
            "obj2",
            {"title": "Sulwan Al-Muta'a", "subjects": ("fauna", "flora", "text")},
        ),
        (
            "lsh/LSH Github - Ereignis.csv",
            502,
            [139, 140],
            "3059",
            {"title": 'Byggandet av "Götiska valvet" i Karlsborg'},
        ),
    ],
)
def test_a_real_file_comes_in_as_it_is(empty, samples, file, added, refused, number, values):
    data, catalogue = empty()
    chosen = {"ErgId": "number", "ErgTitelM": "title"} if file.startswith("lsh") else {}
    importer = import_file(data, samples / "catalogues" / file, chosen=chosen)
    assert (importer.counts["added"], sorted(importer.refusals)) == (added, refused)
    assert catalogue.db.table("objects").count == added
    [item] = catalogue.find(MuseumObject, number=number)
    assert {name: getattr(item, name) for name in values} == values
    if added < 2000:
        assert import_file(data, samples / "catalogues" / file, chosen=chosen).counts["unchanged"] == added
