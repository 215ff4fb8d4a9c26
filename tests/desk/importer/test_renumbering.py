import pytest

from exhibit.catalogue import bulk, imports, search
from exhibit.catalogue.records import MuseumObject, NumberTakenError
from exhibit.desk.importer import import_undo, rejects
from exhibit.desk.importer.merger import ClashChoices
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.edited_export import Sheet, edit_at_desk, every_format
from tests.desk.importer.files import get_objects, import_file

AT_FIRST = [("A.1", "a-1"), ("A.2", "a-2"), ("A.3", "a-3")]


def numbers(catalogue):
    """In the order of the desk's list."""
    return [(item.number, item.slug) for item in get_objects(catalogue).values()]


@every_format
@pytest.mark.parametrize("dropped", [(), ("exported_from",), ("slug",)])
def test_numbers_are_changed_and_swapped_and_put_back(stocked, form, dropped):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    sheet.drop(*dropped)
    for row, number in zip(sheet.rows, ("A.2", "A.1", "0.7x"), strict=True):
        row["number"] = number
    done = sheet.send()
    assert numbers(catalogue) == [("0.7x", "a-3"), ("A.1", "a-2"), ("A.2", "a-1")]
    assert search.find_all_ids(catalogue.db, search.Search("7x", states=("draft",))) == [3]
    assert sheet.send_again().id is None
    import_undo.undo_import(data, "An undoer", ignore_progress, done.id)
    assert numbers(catalogue) == AT_FIRST


@pytest.mark.parametrize(
    ("wanted", "refused", "cause"),
    [
        (("A.2", "A.2", "A.3"), [2], "belongs to another object"),
        (("A.2", "A.3", "A.3"), [2, 3], "belongs to another object"),
        (("B", "B", "A.3"), [2, 3], "another row also asks"),
    ],
)
def test_a_number_that_is_taken_is_refused(stocked, wanted, refused, cause):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    for row, number in zip(sheet.rows, wanted, strict=True):
        row["number"] = number
    refusals = sheet.send().refusals
    assert (sorted(refusals), cause in refusals[2], numbers(catalogue)) == (refused, True, AT_FIRST)


@every_format
def test_a_copied_row_is_a_new_object_wherever_it_stands(stocked, form):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    sheet.rows.insert(0, sheet["A.1"] | {"number": "B.1", "date": "1950"})
    sheet.rows.append(sheet["A.2"] | {"number": "B.2", "slug": ""})
    sheet.send()
    assert numbers(catalogue) == [*AT_FIRST, ("B.1", "b-1"), ("B.2", "b-2")]
    assert (get_objects(catalogue)["B.1"].title, get_objects(catalogue)["B.1"].latest_year) == ("Snap", 1950)
    edit_at_desk(catalogue, "B.1", title="Bea’s")
    assert sheet.send_again().id is None


def test_rows_that_leave_it_unclear_which_is_the_object_are_refused(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    sheet.rows += [sheet["A.1"] | {"number": "B.2"}, {"number": "A.2", "title": "Another"}]
    sheet["A.1"]["number"], sheet["A.2"]["number"] = "B.1", "B.3"
    assert (sorted(sheet.send().refusals), numbers(catalogue)) == ([2, 3, 5, 6], AT_FIRST)


@every_format
@pytest.mark.parametrize("fault", [{"number": ""}, {"status": "shown"}])
def test_a_refused_copy_does_not_renumber_its_original_once_it_is_fixed(stocked, form, fault):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue, form)
    sheet.rows.append(sheet["A.1"] | {"number": "B.1"} | fault)
    fix = sheet.path.with_name("fix.json" if form == "json" else "fix.csv")
    rejects.write_file(sheet.send().rows_to_fix, fix)
    assert "a-1" not in fix.read_text(encoding="utf-8").replace("/a-1", "")


def test_a_colleagues_new_number_stays_or_clashes(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    edit_at_desk(catalogue, "A.1", number="C.1")
    edit_at_desk(catalogue, "A.2", number="C.2")
    sheet["A.1"]["title"], sheet["A.2"]["number"] = "Mine", "B.2"
    assert [(each.mine, each.theirs) for each in sheet.clashes()] == [("B.2", "C.2")]
    sheet.send(choices=ClashChoices(rest="mine"))
    assert numbers(catalogue) == [("A.3", "a-3"), ("B.2", "a-2"), ("C.1", "a-1")]
    assert get_objects(catalogue)["C.1"].title == "Mine"


@pytest.mark.parametrize("dropped", [(), ("exported_from",)])
@pytest.mark.parametrize(("number", "is_temporary"), [("CONTEMP.12-2020", False), ("TEMP.8", True)])
def test_a_temporary_number_gives_way_to_a_real_one(stocked, dropped, number, is_temporary):
    data, catalogue = stocked
    edit_at_desk(catalogue, "A.1", number="TEMP.1", number_is_temporary=True, supplied=("number",))
    sheet = Sheet(data, catalogue)
    sheet.drop(*dropped)
    sheet["TEMP.1"]["number"] = number
    sheet.send()
    item = get_objects(catalogue)[number]
    assert (item.slug, item.number_is_temporary, bool(item.supplied)) == ("a-1", is_temporary, is_temporary)
    sheet.rows.reverse()
    assert sheet.send().id is None


def test_undoing_keeps_a_new_number_if_the_old_one_has_been_taken(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    sheet["A.1"].update(number="B.1", title="Mine")
    done = sheet.send()
    edit_at_desk(catalogue, "A.2", number="A.1")
    import_undo.undo_import(data, "An undoer", ignore_progress, done.id)
    assert numbers(catalogue) == [("A.1", "a-2"), ("A.3", "a-3"), ("B.1", "a-1")]
    assert get_objects(catalogue)["B.1"].title == "Snap"
    assert [
        each.sentence
        for each in import_undo.list_retained_changes(catalogue, imports.find(catalogue, done.id))
    ] == ["Number stays “B.1”, because another object has “A.1”."]


def test_another_catalogues_slug_does_not_claim_a_different_object(stocked, empty):
    data, catalogue = stocked
    other, theirs = empty()
    import_file(other, "number,title\nA.1,A kite\n")
    edit_at_desk(theirs, "A.1", number="K.1")
    import_file(data, Sheet(other, theirs).path)
    assert numbers(catalogue) == [*AT_FIRST, ("K.1", "a-1-2")]


def test_an_export_cut_down_to_a_few_columns_still_renumbers(stocked):
    data, catalogue = stocked
    sheet = Sheet(data, catalogue)
    sheet.drop(*(sheet.rows[0].keys() - {"number", "title", "slug", "status"}))
    sheet["A.1"]["number"] = "B.1"
    assert sheet.send().counts["changed"] == 1
    assert sorted(numbers(catalogue)) == [*AT_FIRST[1:], ("B.1", "a-1")]


def test_a_bulk_write_that_takes_a_number_in_use_is_rolled_back(stocked):
    _, catalogue = stocked
    with pytest.raises(NumberTakenError), bulk.edit(catalogue, "Ada") as edit:
        edit.write([bulk.Write(MuseumObject.table, 1, '{"number":"A.1"}', '{"number":"A.2"}')])
    assert numbers(catalogue) == AT_FIRST


def test_a_number_that_differs_only_by_case_is_warned_of_once(stocked):
    data, catalogue = stocked
    assert import_file(data, "number,title\na.1,Other\n").notes == [
        "Row 2: The number “a.1” differs from “A.1” only by case. They will be separate objects."
    ]
    sheet = Sheet(data, catalogue)
    done = sheet.send()
    assert (done.notes, done.counts["unchanged"]) == ([], 4)
    sheet["A.2"]["number"] = "a.3"
    assert "“a.3” differs from “A.3” only by case" in " ".join(sheet.send().notes)
