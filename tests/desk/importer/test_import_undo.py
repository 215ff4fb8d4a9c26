from itertools import permutations

import pytest

from exhibit.catalogue import imports, search
from exhibit.catalogue.records import MuseumObject, Part
from exhibit.desk.importer import import_undo
from exhibit.desk.jobs import ignore_progress
from exhibit.errors import ExhibitError
from tests.desk.importer.files import get_objects, import_file
from tests.support import change


def undo(data, catalogue, import_id):
    import_undo.undo_import(data, "An undoer", ignore_progress, import_id)
    return [
        (each.number, each.sentence)
        for each in import_undo.list_retained_changes(catalogue, imports.find(catalogue, import_id))
    ]


def test_an_undone_import_leaves_no_trace_and_can_be_made_again(empty):
    data, catalogue = empty()
    import_file(data, "number,title\n1,Old\n", public=True)
    before, content = get_objects(catalogue), "number,title,shelf\n1,New,4\n2,Snap,5\n"
    made = import_file(data, content, public=True)
    after = get_objects(catalogue)
    assert undo(data, catalogue, made.id) == []
    assert (get_objects(catalogue), imports.list_column_names(catalogue)) == (before, [])
    assert [search.find_public_objects(catalogue.db, word).total for word in ("snap", "new", "old")] == [
        0,
        0,
        1,
    ]
    with pytest.raises(ExhibitError, match="already"):
        undo(data, catalogue, made.id)

    again = import_file(data, content, public=True)
    assert (again.counts["added"], get_objects(catalogue)) == (1, after)
    undo(data, catalogue, again.id)
    assert get_objects(catalogue) == before
    import_file(data, "number,maker\n2,\n")
    assert get_objects(catalogue)["2"] == MuseumObject(number="2", slug="2")


def test_later_work_is_kept_and_listed(empty):
    data, catalogue = empty()
    import_file(data, "number,title,date,shelf\n1,Old,1900,1\n")
    made = import_file(data, "number,title,date,shelf,bay\n1,New,1950,2,3\n2,B,,,\n3,C,,,\n4,D,,,\n")
    change(catalogue, MuseumObject, {"number": "1"}, title="Mine", other_columns={"shelf": "9", "bay": "3"})
    change(catalogue, MuseumObject, {"number": "2"}, label="Mine")
    with catalogue.edit("A curator") as edit:
        edit.save(Part(object_id=catalogue.find(MuseumObject, number="3")[0].id))
    assert undo(data, catalogue, made.id) == [
        ("1", "Title stays “Mine”, because A curator changed it after the import."),
        ("1", "shelf stays “9”, because A curator changed it after the import."),
        ("2", "The object stays, because A curator changed Gallery label after the import."),
        ("3", "The object stays, because A curator worked on its parts after the import."),
    ]
    found = get_objects(catalogue)
    assert {number: item.title for number, item in found.items()} == {"1": "Mine", "2": "B", "3": "C"}
    assert (found["1"].date, found["1"].latest_year, found["1"].other_columns) == (
        "1900",
        1900,
        {"shelf": "9"},
    )


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_imports_can_be_undone_in_any_order(empty, order):
    data, catalogue = empty()
    import_file(data, "number,title\n1,Old\n")
    before = get_objects(catalogue)
    made = [
        import_file(data, f"number,title,column {n}\n1,Title {n},x\n2,Title {n},x\n").id for n in range(3)
    ]
    for done, which in enumerate(order[:2], 1):
        undo(data, catalogue, made[which])
        left, item = order[done:], get_objects(catalogue)["1"]
        assert (item.title, item.other_columns) == (f"Title {max(left)}", {f"column {n}": "x" for n in left})
    undo(data, catalogue, made[order[2]])
    assert get_objects(catalogue) == before
