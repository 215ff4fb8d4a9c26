import sqlite3

import pytest
from msgspec.structs import replace

from exhibit.catalogue import imports, search, search_index
from exhibit.catalogue.records import Maker, MuseumObject
from exhibit.catalogue.records.fields import list_public_names
from exhibit.desk.importer import pipeline, rejects
from exhibit.desk.importer.pipeline import StalePreviewError
from exhibit.desk.jobs import ignore_progress
from exhibit.errors import ExhibitError
from tests.desk.importer.files import as_csv, build_request, get_objects, import_file
from tests.support import change


def test_the_better_name_wins_and_the_other_column_is_kept(empty):
    data, catalogue = empty()
    import_file(
        data, "id,No.,Label,AccessionNumber,Title,Title,Artist,Maker\n7,1,Wall text,A.1,Snap,Schnapp,X,Y\n"
    )
    item = get_objects(catalogue)["A.1"]
    assert (item.title, item.label, item.makers) == ("Snap", "Wall text", (Maker("Y"),))
    assert item.other_columns == {"id": "7", "No.": "1", "Title (2)": "Schnapp", "Artist": "X"}
    assert imports.list_column_names(catalogue) == ["Artist", "id", "No.", "Title (2)"]


def test_no_guess_makes_anything_private_public(empty):
    data, catalogue = empty()
    private = ["Valuation", "Donor", "Donor name", "Full name", "Address", "Location", "Notes", "Comments"]
    private += ["Source", "Provenance", "Lender", "Role", "Price", "Condition", "Status", "Slug", "Email"]
    import_file(data, as_csv([["Number", *private], ["1", *["secret"] * len(private)]]), public=True)
    item = get_objects(catalogue)["1"]
    assert "secret" not in repr([getattr(item, name) for name in (*list_public_names(MuseumObject), "slug")])
    assert repr(item).count("secret") == len(private)
    assert search.find_public_objects(catalogue.db, "secret").total == 0
    assert search.find_desk_objects(catalogue.db, search.Search("secret")).total == 1


def test_new_records_are_drafts_unless_asked_and_old_ones_stay_as_they_are(empty):
    data, catalogue = empty()
    import_file(data, "number,title,status\n1,Snap,public\n")
    import_file(data, "number,title\n1,Snap\n2,Snap again\n", public=True)
    assert [item.status for item in get_objects(catalogue).values()] == ["draft", "public"]
    assert [hit.item.number for hit in search.find_public_objects(catalogue.db, "snap").hits] == ["2"]


def test_a_blank_cell_empties_a_field_and_an_absent_column_does_not(empty):
    data, catalogue = empty()
    first = "number,title,maker,role,date,medium,shelf,bay\n1,Snap,A|B,artist|printer,1930s,card,4,2\n"
    import_file(data, first)
    revision = catalogue.latest_revision()
    assert (import_file(data, first).id, catalogue.latest_revision()) == (None, revision)
    import_file(data, "number,maker,date,medium,shelf\n1,B; C,1950-55,,\n")
    item = get_objects(catalogue)["1"]
    assert (item.title, item.materials, item.other_columns) == ("Snap", (), {"bay": "2"})
    assert (item.makers, item.earliest_year, item.latest_year) == (
        (Maker("B", "printer"), Maker("C")),
        1950,
        1955,
    )
    change(catalogue, MuseumObject, {}, earliest_year=1900)
    import_file(data, "number,date\n1,1960\n")
    assert get_objects(catalogue)["1"].earliest_year == 1900


def test_what_a_field_cannot_hold_is_kept(empty):
    data, catalogue = empty()
    done = import_file(data, "number,maker,role,year from,year to\n1,A|B,artist,1855-06-01,unknown\n")
    item = get_objects(catalogue)["1"]
    assert (item.makers, item.earliest_year, item.latest_year) == ((Maker("A"), Maker("B")), 1855, None)
    assert item.other_columns == {"role": "artist", "year from": "1855-06-01", "year to": "unknown"}
    assert len(done.notes) == 2
    content = "number,date,year from,year to\n1,,1855.0,1860\n2,1930s,0,0\n3,1950,,\n"
    import_file(data, content)
    assert [(each.earliest_year, list(each.other_columns)) for each in get_objects(catalogue).values()] == [
        (1855, ["role"]),
        (1930, ["year from", "year to"]),
        (1950, []),
    ]
    assert import_file(data, content).id is None


def test_an_imported_record_is_stored_as_a_saved_one_is_and_has_a_history(empty):
    (data, catalogue), (_, by_hand) = empty(), empty()
    import_file(data, "number,title,maker,subject\nÉ 2,Snap,A,x;y\né-2,,,\n")
    with by_hand.edit("A curator") as edit:
        edit.save(MuseumObject(number="É 2", title="Snap", makers=(Maker("A"),), subjects=("x", "y")))
        edit.save(MuseumObject(number="é-2"))
    assert get_objects(catalogue) == get_objects(by_hand)
    [revision] = catalogue.history(catalogue.find(MuseumObject)[0])
    assert (revision.author, revision.before, revision.after["title"]) == ("An import", None, "Snap")


def test_a_deleted_objects_number_is_refused(empty):
    data, catalogue = empty()
    import_file(data, "number,title\n1,Snap\n")
    change(catalogue, MuseumObject, {}, deleted=True)
    assert "deleted object" in import_file(data, "number,title\n1,Snap\n").refusals[2]


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"x": "title"}, "No column"),
        ({"a": "colour"}, "No field"),
        ({"a": "title", "b": "Title"}, "both fill"),
    ],
)
def test_a_wrong_mapping_says_why(empty, chosen, cause):
    with pytest.raises(ExhibitError, match=cause):
        import_file(empty()[0], "number,a,b\n1,2,3\n", chosen=chosen)


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_the_rows_to_fix_come_in_once_they_are_right(empty, tmp_path, form):
    data, catalogue = empty()
    fix = tmp_path / f"fix.{form}"
    rejects.write_file(import_file(data, "number,title,shelf\n1,A,\n1-Mar,=1+1,'4\n").rows_to_fix, fix)
    assert "into a date" in import_file(data, fix).refusals[2]
    import_file(data, fix, trust_numbers=True)
    assert (get_objects(catalogue)["1-Mar"].title, get_objects(catalogue)["1-Mar"].other_columns) == (
        "=1+1",
        {"shelf": "'4"},
    )


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_the_rows_to_fix_remember_where_their_columns_went(empty, tmp_path, form):
    data, catalogue = empty()
    fix = tmp_path / f"fix.{form}"
    chosen = {"Kenn": "number", "Description": "internal_notes", "Credit": "other", "Title": "ignore"}
    content = "Kenn,Description,Credit,Title\n1-Mar,Worth £400,A donor,Mrs\n"
    rejects.write_file(import_file(data, content, chosen=chosen).rows_to_fix, fix)
    import_file(data, fix, trust_numbers=True)
    item = get_objects(catalogue)["1-Mar"]
    assert (item.description, item.credit_line, item.title) == ("", "", "")
    assert (item.internal_notes, item.other_columns) == ("Worth £400", {"Credit": "A donor"})
    import_file(data, fix, trust_numbers=True, chosen={"Title": "title"})
    assert get_objects(catalogue)["1-Mar"].title == "Mrs"


def test_years_follow_a_date_that_is_edited_in_an_export(empty):
    data, catalogue = empty()
    names = "number,date,earliest_year,latest_year,number_is_temporary\n"
    import_file(data, f"{names}1,1890,1890,1890,\n2,,,,\n3,1890,1885,1895,\n4,1890,1890,1890,\n")
    import_file(data, f"{names}1,1920,1890,1890,\n2,1920,,,\n3,1891,1885,1895,\n4,1920,1919,1921,\n")
    assert [(item.earliest_year, item.latest_year) for item in get_objects(catalogue).values()] == [
        (1920, 1920),
        (1920, 1920),
        (1885, 1895),
        (1919, 1921),
    ]


def test_a_failure_part_of_the_way_through_leaves_nothing(empty):
    data, catalogue = empty()
    before = list(catalogue.db.iterdump())
    content = as_csv([["number", "description"], *([str(n), "word " * 100] for n in range(1500))])
    with pipeline.plan_import(data, build_request(data, content), ignore_progress) as importer:
        importer.plan.catalogue.db.execute("PRAGMA max_page_count = 450")
        with pytest.raises(sqlite3.OperationalError, match="full"):
            importer.save("An import", skip_bad_rows=False)
    assert list(catalogue.db.iterdump()) == before


def test_what_is_saved_during_the_planning_is_taken_into_account(empty):
    data, catalogue = empty()
    import_file(data, "number,title\n1,Old\n9,Apart\n")
    request = build_request(data, "number,title\n1,New\n2,Two\n")
    with pipeline.plan_import(data, request, ignore_progress) as importer:
        seen = importer.plan.fingerprint()
        change(catalogue, MuseumObject, {"number": "1"}, title="By hand")
        with pytest.raises(StalePreviewError):
            importer.save("An import", skip_bad_rows=False, previewed=seen)
    with pipeline.plan_import(data, request, ignore_progress) as importer:
        seen = importer.plan.fingerprint()
        with catalogue.edit("A curator") as edit:  # takes the id and the slug that the plan had in mind
            edit.save(MuseumObject(number="2."))
            edit.save(replace(catalogue.find(MuseumObject, number="9")[0], title="Still apart"))
        importer.save("An import", skip_bad_rows=False, previewed=seen)
    assert {item.slug: item.title for item in get_objects(catalogue).values()} == {
        "1": "New",
        "2": "",
        "2-2": "Two",
        "9": "Still apart",
    }


def test_a_large_import_leaves_the_index_in_one_piece_and_a_small_one_does_not_rebuild_it(empty):
    data, catalogue = empty()

    def pieces_after(numbers):
        import_file(
            data, as_csv([("number", "title"), *((number, "Snap") for number in numbers)]), public=True
        )
        return catalogue.db.execute("SELECT count(DISTINCT segid) FROM heading_words_idx").fetchone()[0]

    pieces_after(range(50))
    assert pieces_after(range(50, 100)) == 1
    assert pieces_after([100]) == 2
    assert search.find_public_objects(catalogue.db, "snap").total == 101
    assert catalogue.db.execute("SELECT v FROM heading_words_config WHERE k = 'automerge'").fetchone() == (4,)


def test_an_index_that_takes_many_steps_to_merge_ends_in_one_sound_piece(empty, monkeypatch):
    monkeypatch.setattr(search_index, "_MERGE_PAGES", 1)
    data, catalogue = empty()
    for start in (0, 1000):
        rows = ((number, f"Snap word{number}x") for number in range(start, start + 1000))
        import_file(data, as_csv([("number", "title"), *rows]), public=True)
    pieces, pages = catalogue.db.execute(
        "SELECT count(DISTINCT segid), count(*) FROM heading_words_idx"
    ).fetchone()
    assert pieces == 1 < 5 < pages
    catalogue.db.execute("INSERT INTO heading_words (heading_words) VALUES ('integrity-check')")
    assert search.find_public_objects(catalogue.db, "snap").total == 2000
