"""Makers and terms: their identifiers, likely duplicates, and merging across objects and imports."""

import json

import pytest

from exhibit.catalogue import bulk, imports, search
from exhibit.catalogue.authorities import duplicates, identifiers, lookup
from exhibit.catalogue.authorities.queries import Listed
from exhibit.catalogue.records import Maker, MakerRecord, MuseumObject, RecordError, TermRecord, Translation
from exhibit.desk import merge_jobs
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import import_undo
from exhibit.desk.jobs import ignore_progress
from tests.desk.importer.files import as_csv, import_file
from tests.support import change

FIRM, OTHER = "C. W. Faulkner & Co., Ltd.", "Faulkner, C. W."


def add(catalogue, number, **values):
    with catalogue.edit("Ada") as edit:
        return edit.save(MuseumObject(number=number, status="public", **values))


def get(catalogue, number):
    return catalogue.find(MuseumObject, number=number)[0]


def merge(data, catalogue, vocabulary, *names):
    ids = [lookup.find_by_spelling(catalogue, vocabulary, name).id for name in names]
    return run(merge_jobs.merge, data, catalogue, vocabulary=vocabulary, ids=ids)


def rename(data, catalogue, vocabulary, old, name, keep_translations=True):
    record_id = lookup.find_by_spelling(catalogue, vocabulary, old).id
    options = {"record_id": record_id, "name": name, "keep_translations": keep_translations}
    return run(merge_jobs.rename, data, catalogue, vocabulary=vocabulary, **options)


def undo(data, catalogue, batch_id):
    return run(merge_jobs.undo, data, catalogue, batch_id=batch_id)


def run(task, data, catalogue, **arguments):
    """Return the id of the one batch that the task saves."""
    last = "SELECT max(id) FROM batches"
    (before,) = catalogue.db.execute(last).fetchone()
    task(data, "Ada", ignore_progress, **arguments)
    assert catalogue.db.execute(last).fetchone() == (before + 1,)
    return before + 1


def export(catalogue, path):
    export_files.export_objects(catalogue, bulk.list_object_ids(catalogue), path, ignore_progress)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("field", "pasted", "expected"),
    [
        ("wikidata", " q42 ", "Q42"),
        ("wikidata", "https://www.wikidata.org/wiki/Q42#sitelinks", "Q42"),
        ("wikidata", "<http://www.wikidata.org/entity/Q42>", "Q42"),
        ("wikidata", "m.wikidata.org/wiki/Special:EntityData/Q42.json", "Q42"),
        ("wikidata", "https://www.wikidata.org/w/index.php?title=Q42&oldid=1", "Q42"),
        ("ulan", "http://vocab.getty.edu/page/ulan/500000001", "500000001"),
        ("ulan", "https://www.getty.edu/vow/ULANFullDisplay?find=a&role=&subjectid=500000001", "500000001"),
        ("aat", "AAT: 300000001", "300000001"),
        ("aat", "https://vocab.getty.edu/aat/300000001.json", "300000001"),
        ("aat", "", ""),
    ],
)
def test_an_identifier_is_read_in_any_usual_form(field, pasted, expected):
    assert identifiers.parse(field, pasted) == expected


@pytest.mark.parametrize(
    ("field", "pasted", "advice"),
    [
        ("wikidata", "P31", "Q and a number"),
        ("wikidata", "Q42 Q43", "Q and a number"),
        ("wikidata", "Q42/Q43", "Q and a number"),
        ("wikidata", "https://example.org/wiki/Q42", "Q and a number"),
        ("ulan", "5000000011", "six more digits"),
        ("ulan", "500000001.5", "six more digits"),
        ("ulan", "http://vocab.getty.edu/aat/300000001", "from AAT, not ULAN"),
    ],
)
def test_anything_else_is_refused_with_advice(field, pasted, advice):
    with pytest.raises(RecordError, match=advice):
        identifiers.parse(field, pasted)


@pytest.mark.parametrize(
    ("vocabulary", "names", "are_alike"),
    [
        ("maker", ("C.W. Faulkner & Co", OTHER, FIRM, "CW Faulkner and Company", "C. W. FAULKNER"), True),
        ("maker", ("Émile Dupré (French, 1850-1920)", "Dupre, Emile", "E. Dupré"), True),
        ("maker", ("John Waddington Ltd", "John Wadington"), True),
        ("maker", ("C. W. Faulkner", "W. C. Faulkner"), False),
        ("maker", ("John Smith", "James Smith"), False),
        ("maker", ("Hans Holbein the Elder", "Hans Holbein the Younger"), False),
        ("maker", ("John Smith, Jr.", "John Smith"), False),
        ("maker", ("John Smith (1652-1743)", "John Smith (born 1952)"), False),
        ("object_name", ("Card game", "card game", "Card-games."), True),
        ("place", ("London", "London?"), False),
        ("material", ("1.6 mm film", "16 mm film"), False),
        ("material", ("?", "-", "&"), False),
    ],
)
def test_likely_duplicates(vocabulary, names, are_alike):
    listed = [Listed(number, name, 1, [], [], "", {}) for number, name in enumerate(names)]
    groups = duplicates.find_groups(vocabulary, listed)
    assert [{each.name for each in group} for group in groups] == ([set(names)] if are_alike else [])


def test_saves_and_imports_give_each_spelling_its_own_record(data, catalogue):
    add(catalogue, "A.1", makers=(Maker(" 任天堂 "), Maker("tower press")), other_techniques=("Stencil",))
    import_file(data, as_csv([["number", "maker", "material"], ["B.1", OTHER, "Card; card"]]))
    assert {each.name: each.slug for each in catalogue.find(MakerRecord)} == {
        FIRM: "c-w-faulkner-co-ltd",
        "Tower Press": "tower-press",
        "tower press": "tower-press-2",
        "任天堂": "rentiantang",
        OTHER: "faulkner-c-w",
    }
    terms = {(each.vocabulary, each.name) for each in catalogue.find(TermRecord)}
    assert {("technique", "Stencil"), ("material", "Card"), ("material", "card")} <= terms
    with pytest.raises(RecordError, match="already another maker"):
        change(catalogue, MakerRecord, {"name": FIRM}, other_names=(OTHER,))


def test_a_merge_is_one_save_whose_undo_keeps_later_work(data, catalogue):
    both = (Maker(OTHER, "Printer"), Maker(FIRM, "Printer"), Maker(OTHER, "Publisher"))
    add(catalogue, "A.1", makers=both)
    add(catalogue, "A.2", makers=(Maker(OTHER),))
    add(catalogue, "A.3", makers=(Maker(OTHER),), deleted=True)
    change(catalogue, MakerRecord, {"name": OTHER}, dates="1900s", wikidata="Q1")
    merged = merge(data, catalogue, "maker", FIRM, OTHER)

    assert get(catalogue, "A.1").makers == (Maker(FIRM, "Printer"), Maker(FIRM, "Publisher"))
    assert catalogue.find(MuseumObject, with_deleted=True, number="A.3")[0].makers == (Maker(FIRM),)
    firm = lookup.find_by_spelling(catalogue, "maker", OTHER)
    assert (firm.name, firm.dates, firm.wikidata) == (FIRM, "1900s", "Q1")
    assert add(catalogue, "A.4", makers=(Maker(OTHER),)).makers == (Maker(FIRM),)
    change(catalogue, MuseumObject, {"number": "A.2"}, makers=(Maker(FIRM, "Seller"), Maker("Ada")))
    change(catalogue, MakerRecord, {"name": FIRM}, note="Later", other_names=(OTHER, "CWF"))

    undone = undo(data, catalogue, merged)
    assert get(catalogue, "A.1").makers == both
    assert get(catalogue, "A.2").makers == (Maker(OTHER, "Seller"), Maker("Ada"))
    firm = lookup.find_by_spelling(catalogue, "maker", FIRM)
    assert (firm.dates, firm.note, firm.other_names) == ("", "Later", ("CWF",))
    assert lookup.find_by_spelling(catalogue, "maker", OTHER).dates == "1900s"
    with pytest.raises(RecordError, match="since then"):
        undo(data, catalogue, merged)

    add(catalogue, "A.5", makers=(Maker(OTHER),))
    undo(data, catalogue, undone)
    assert {get(catalogue, number).makers[0].name for number in ("A.1", "A.2", "A.5")} == {FIRM}


def test_undoing_a_rename_takes_along_the_objects_added_since(data, catalogue):
    renamed = rename(data, catalogue, "maker", "Tower Press", "Tower")
    add(catalogue, "A.1", makers=(Maker("Tower"),))
    again = rename(data, catalogue, "maker", "Tower", "Tower Press")
    assert lookup.find_by_spelling(catalogue, "maker", "Tower").other_names == ("Tower",)
    with pytest.raises(RecordError, match="Undo that later save first"):
        undo(data, catalogue, renamed)
    undo(data, catalogue, again)
    undo(data, catalogue, renamed)
    assert get(catalogue, "A.1").makers[0].name == "Tower Press"
    assert {each.name for each in catalogue.find(MakerRecord)} == {FIRM, "Tower Press"}


def test_translations_follow_a_term_and_come_back(data, catalogue, client):
    def read():
        return client.get("/fr/objects/misc-331-1981").text

    french = read()
    assert "Perroquets" in french
    assert "Chromolithographie" in french
    saves = [
        rename(data, catalogue, "subject", "Parrots", "Parrot"),
        rename(data, catalogue, "technique", "Chromolithography", "Chromo printing"),
    ]
    assert "Perroquets" in read()
    assert "Chromo printing</p>" not in read()
    for each in saves:
        undo(data, catalogue, each)
    assert get(catalogue, "MISC.331-1981").technique == "Chromolithography"
    assert "Chromolithography</p>" not in read()
    assert not catalogue.find(Translation, field="term:Parrot")

    rename(data, catalogue, "technique", "Chromolithography", "Etching", keep_translations=False)
    assert "Etching</p>" in read()


def test_a_merged_spelling_is_found_by_search_and_imports_as_the_name(data, catalogue, tmp_path):
    sheet = as_csv([["number", "maker", "object name"], ["B.1", "Zzyzx Works", "card game"]])
    import_file(data, sheet, public=True)
    earlier = export(catalogue, tmp_path / "earlier.csv")
    change(catalogue, MuseumObject, {"number": "B.1"}, makers=(Maker("Zzyzx Works", "Printer"),))
    merge(data, catalogue, "maker", FIRM, "Zzyzx Works")
    merge(data, catalogue, "object_name", "Card game", "card game")
    assert {hit.item.number for hit in search.find_public_objects(catalogue.db, "zzyzx").hits} == {
        "B.1",
        "TEMP.1",
    }
    revision = catalogue.latest_revision()
    for again in (sheet, earlier):
        import_file(data, again)
    assert catalogue.latest_revision() == revision
    import_file(data, sheet.replace("B.1", "B.2"))
    assert (get(catalogue, "B.2").makers[0].name, get(catalogue, "B.2").object_name) == (FIRM, "Card game")


def test_json_carries_details_which_fill_only_blanks(data, catalogue, tmp_path):
    change(catalogue, MakerRecord, {"name": FIRM}, note="Ours", ulan="500000001", other_names=("CWF",))
    change(catalogue, TermRecord, {"name": "London"}, aat="300000001")
    (pack,) = (
        each for each in json.loads(export(catalogue, tmp_path / "a.json")) if "makers_and_terms" in each
    )
    maker, place = pack["makers_and_terms"]
    assert (maker["ulan"], place["aat"]) == ("500000001", "300000001")

    described = [
        maker | {"note": "Theirs", "dates": "1900s", "other_names": ["Tower Press", "Faulkners"]},
        maker | {"name": "New"},
    ]
    item = {"number": "A.1", "makers": [{"name": FIRM}, {"name": "New"}], "makers_and_terms": described}
    import_file(data, json.dumps([item]))
    firm, new = (lookup.find_by_spelling(catalogue, "maker", name) for name in (FIRM, "New"))
    assert (firm.note, firm.dates, firm.other_names) == ("Ours", "1900s", ("CWF", "Faulkners"))
    assert (new.ulan, new.other_names, get(catalogue, "A.1").other_columns) == ("500000001", (), {})

    import_undo.undo_import(data, "Ada", ignore_progress, import_id=imports.list_imports(catalogue)[0].id)
    firm = lookup.find_by_spelling(catalogue, "maker", FIRM)
    assert (firm.note, firm.dates, firm.other_names) == ("Ours", "", ("CWF",))


@pytest.mark.parametrize(
    ("kind", "name", "values", "number"),
    [
        (MakerRecord, FIRM, {"wikidata": "Q1"}, "TEMP.1"),
        (TermRecord, "England", {"aat": "300000001"}, "MISC.331-1981"),
    ],
)
def test_harvesters_hear_of_a_new_identifier(catalogue, kind, name, values, number):
    catalogue.db.execute("UPDATE harvest SET changed = '2000-01-01T00:00:00Z'")
    change(catalogue, kind, {"name": name}, **values)
    touched = "SELECT number FROM harvest JOIN objects ON id = object_id WHERE changed > '2001'"
    assert catalogue.db.execute(touched).fetchall() == [(number,)]
