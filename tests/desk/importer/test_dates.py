from exhibit.catalogue.misread_years import get_years
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.todo import get_todo_list
from tests.desk.importer.files import get_objects, import_file

YEAR_COLUMNS = "number,date,year from,year to\n"


def list_years(catalogue):
    return [get_years(each) for each in get_objects(catalogue).values()]


def list_misread(catalogue):
    return [each.number for each, _ in get_todo_list(catalogue, "years", limit=9).listed]


def test_a_date_that_gives_no_years_or_has_two_readings_is_pointed_out(empty):
    data, catalogue = empty()
    done = import_file(data, f"{YEAR_COLUMNS}1,late 1800s,,\n2,voor 1900,,\n3,Tudor,1485,1603\n4,n.d.,,\n")
    assert done.notes == [
        "Row 2: The date “late 1800s” is understood as 1867 to 1899: “1800s” is taken as a century, but could"
        " be a decade.",
        "Row 3: The date “voor 1900” gives no years: “voor” is not understood.",
    ]
    import_file(data, "number,date\n1,Victorian\n3,Stuart\n")
    assert list_years(catalogue) == [(None, None), (None, None), (1485, 1603), (None, None)]


def test_many_unread_dates_make_few_notes(empty):
    data, _ = empty()
    done = import_file(data, "number,date\n" + "".join(f"{n},voor {1800 + n}\n" for n in range(1, 40)))
    assert len(done.notes) == 21


def test_misread_years_follow_an_imported_date(empty):
    data, catalogue = empty()
    for header, row in (
        ("number,date\n", "1,1950"),
        ("number,date,earliest_year,latest_year,number_is_temporary\n", "2,1950,189,189,no"),
    ):
        with catalogue.edit("A curator") as edit:
            edit.save(MuseumObject(number=row[0], date="189?", earliest_year=189, latest_year=189))
        import_file(data, header + row)
    assert list_years(catalogue) == [(1950, 1950), (1950, 1950)]


def test_years_from_a_file_are_not_offered_for_correction(empty):
    data, catalogue = empty()
    import_file(data, f"{YEAR_COLUMNS}1,vor 1900,1900,1900\n")
    import_file(data, f"{YEAR_COLUMNS}2,vor 1900,1900,1900\n3,c. 1900,1895,1905\n")
    assert list_misread(catalogue) == []
    # As the first release logged them, only the second file shows that it had year columns.
    catalogue.db.execute("UPDATE imports SET counts = json_remove(counts, '$.date_reader')")
    assert list_misread(catalogue) == ["1"]


def test_json_without_years_takes_them_from_its_date(empty):
    data, catalogue = empty()
    content = '[{"number": "1", "date": "1930s"}, {"number": "2", "date": "1930s", "earliest_year": null}]'
    import_file(data, content)
    years = [(item.earliest_year, item.latest_year) for item in get_objects(catalogue).values()]
    assert years == [(1930, 1939), (None, None)]
    assert import_file(data, content).id is None
