"""Measurements, relations and rights statements in imports and exports."""

import json

import pytest

from exhibit.catalogue import relations
from exhibit.catalogue.records import Measurement, MuseumObject, Relation
from exhibit.desk.importer import change_text, import_undo
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.edited_export import Sheet, every_format
from tests.desk.importer.files import as_csv, get_objects, import_file
from tests.support import change

CC_BY = "http://creativecommons.org/licenses/by/4.0/"


def list_relations(catalogue, number):
    stated = relations.list_stated(catalogue, get_objects(catalogue)[number])
    return [(kind, other.number) for kind, other in stated]


def import_cell(data, field, cell):
    return import_file(data, as_csv([["number", "Theirs"], ["A.1", cell]]), chosen={"Theirs": field})


@every_format
def test_relations_survive_an_export_whichever_object_comes_first(stocked, empty, form):
    (data, catalogue), (second, copy) = stocked, empty()
    stated = (Relation("advertised_on", 3), Relation("same_series", 2))
    change(catalogue, MuseumObject, {"id": 1}, related_objects=stated)
    change(catalogue, MuseumObject, {"id": 3}, related_objects=(Relation("see_also", 1),), number="A: 3; x")
    import_file(second, "number\nOTHER.1\n")  # so that the ids differ
    path = Sheet(data, catalogue, form).path
    assert import_file(second, path).refusals == {}
    assert list_relations(copy, "A.1") == [("advertised_on", "A: 3; x"), ("same_series", "A.2")]
    assert list_relations(copy, "A: 3; x") == [("see_also", "A.1")]
    assert get_objects(copy)["A.1"].other_columns == {"shelf": "4"}
    assert [import_file(each, path).counts["unchanged"] for each in (data, second)] == [3, 3]


@every_format
def test_an_unedited_relation_follows_an_object_that_was_renumbered_since(stocked, form):
    data, catalogue = stocked
    change(catalogue, MuseumObject, {"id": 1}, related_objects=(Relation("same_series", 2),))
    sheet = Sheet(data, catalogue, form)
    change(catalogue, MuseumObject, {"id": 2}, number="B.2")
    change(catalogue, MuseumObject, {"id": 3}, number="A.2")
    assert import_file(data, sheet.path).counts["unchanged"] == 3


def test_a_relation_to_a_new_row_is_previewed_and_undone(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    sheet["A.1"].update(related_objects="Part of: N.1", measured_values="weight 80 g")
    sheet.rows.append({"number": "N.1"})
    done = import_file(data, sheet.save())
    assert list_relations(catalogue, "A.1") == [("part_of", "N.1")]
    path = ("related_objects", None)
    assert change_text.spell_out(catalogue, path, [{"kind": "part_of", "object_id": 4}]) == ["part of: N.1"]
    import_undo.undo_import(data, "Ann", ignore_progress, done.id)
    assert (list_relations(catalogue, "A.1"), get_objects(catalogue)["A.1"].measured_values) == ([], ())


@pytest.mark.parametrize(
    ("field", "cell", "value"),
    [
        ("measured_values", "Height: 9,5CM (box (lid))", (Measurement("height", 9.5, "cm", "box (lid)"),)),
        ("rights_uri", "cc by 4.0", CC_BY),
        ("rights_uri", "https://creativecommons.org/licenses/by/4.0", CC_BY),
        ("rights_uri", "No known copyright", "http://rightsstatements.org/vocab/NKC/1.0/"),
    ],
)
def test_a_cell_is_read_as_people_write_it(stocked, field, cell, value):
    import_cell(stocked[0], field, cell)
    assert getattr(get_objects(stocked[1])["A.1"], field) == value


def test_a_cell_that_cannot_be_read_is_kept_in_private(stocked):
    data, catalogue = stocked
    before = change(catalogue, MuseumObject, {"id": 1}, related_objects=(Relation("see_also", 2),))
    for field, cells in {
        "measured_values": ("9 x 6 cm", "height 1,250 mm", "weight 3 cm", "height 0 cm"),
        "rights_uri": ("Attribution", "CC BY 3.0"),
        "related_objects": ("A.2", "cousin: A.2", "same series: NONE", "same series: A.1"),
    }.items():
        for cell in cells:
            notes = import_cell(data, field, cell).notes
            item = get_objects(catalogue)["A.1"]
            assert (getattr(item, field), item.other_columns["Theirs"]) == (getattr(before, field), cell)
            assert any("kept in private" in note for note in notes)


def test_a_column_that_had_no_field_is_not_published_unasked(empty):
    data, catalogue = empty()
    private = ["Other numbers", "other_places", "Public history", "References", "Condition", "rights_uri"]
    rows = [["number", "Measurements", "Rights statement", *private], ["A.1", "9 cm", "Ours", *"abcdef"]]
    import_file(data, as_csv(rows))
    import_file(data, "number,number_is_temporary,Other numbers\nA.2,no,a\n")  # added to an earlier export
    import_file(data, json.dumps([{"number": "A.3", "other_numbers": "a", "related_objects": ["b"]}]))
    first, second, third = get_objects(catalogue).values()
    assert (first.dimensions, first.rights, sorted(first.other_columns)) == ("9 cm", "Ours", sorted(private))
    assert second.other_columns == {"Other numbers": "a"}
    assert third.other_columns == {"other_numbers": "a", "related_objects": '["b"]'}
