"""Text in any encoding is read right, or the user is told how it was read."""

import json

import pytest

from exhibit.desk.importer import csv_reader
from exhibit.desk.importer.table_reader import ReadOptions
from exhibit.errors import ExhibitError
from tests.desk.importer.files import get_objects, import_file


@pytest.mark.parametrize(
    ("encoding", "title", "misread"),
    [
        ("Windows-1250", "Černý", "Èerný"),
        ("Windows-1251", "Карты", "Êàðòû"),
        ("Windows-1253", "Κάρτες", "ÊÜñôåò"),
        ("mac-roman", "Café", "CafŽ"),
    ],
)
def test_an_older_encoding_is_pointed_out_and_can_be_chosen(empty, encoding, title, misread):
    data, catalogue = empty()
    content = f"number,title\n1,{title}\n".encode(encoding)
    note = import_file(data, content).notes[0]
    assert all(words in note for words in ("as Windows-1252", f"“{misread}”", "--encoding", "another way"))
    note = import_file(data, content, reading=ReadOptions(encoding=encoding)).notes[0]
    assert f"as {encoding}. Check its accents, as in “{title}”" in note
    assert get_objects(catalogue)["1"].title == title


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_first_accent_may_come_late(empty, monkeypatch, encoding):
    monkeypatch.setattr(csv_reader, "_BLOCK_BYTES", 64)
    data, catalogue = empty()
    notes = import_file(data, ("number,title\n" + ",\n" * 605 + "1,£½ Café\n").encode(encoding)).notes
    assert get_objects(catalogue)["1"].title == "£½ Café"
    assert any("“£½”, “Café”" in note for note in notes) == (encoding == "cp1252")


@pytest.mark.parametrize(
    ("content", "encoding", "refused"),
    [
        (b"number,title\n2,Caf\xe9\n" + "1,Été\n3,é\n4,é\n".encode(), "UTF-8", [2]),
        (b"number,title\n2,Gar\x8don\n" + "1,Été\n".encode(), "", [2]),
        ("number,title\n1,Été\n".encode("utf-8-sig") + b"2,\xe9 \xe9\n", "UTF-8", [3]),
        ("number,title\n1,Été\n2,Cut".encode("utf-16")[:-1], "UTF-16", [3]),
        ("number,title\n1,Été\n2,\ufffd\n".encode(), "", []),
    ],
    ids=["bad row first", "no encoding fits", "byte order mark", "cut short", "replacement character"],
)
def test_only_a_row_with_bad_bytes_is_refused(empty, content, encoding, refused):
    data, catalogue = empty()
    assert list(import_file(data, content, reading=ReadOptions(encoding=encoding)).refusals) == refused
    assert get_objects(catalogue)["1"].title == "Été"


def test_damaged_unicode_is_named_as_the_cause(empty):
    data, _ = empty()
    text = "number,title\n1,Été\n"
    assert "so choose UTF-8" in import_file(data, text.encode() + b"2,Caf\xe9\n").notes[0]
    with pytest.raises(ExhibitError, match="so choose UTF-8"):
        import_file(data, text.encode("utf-8-sig") + b"2,Caf\xe9\n")
    with pytest.raises(ExhibitError, match="cut short"):
        import_file(data, text.encode("utf-16")[:-1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_long_file_is_not_judged_by_half_a_character(empty, monkeypatch, encoding):
    data, catalogue = empty()
    for size in range(40, 56, 4):
        monkeypatch.setattr(csv_reader, "_START_BYTES", size)
        import_file(data, f"number,title\n{size},{'€5 – £6 ' * 9}½\n".encode(encoding))
    assert {item.title for item in get_objects(catalogue).values()} == {f"{'€5 – £6 ' * 9}½"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_json_is_read_in_any_unicode_encoding(empty, encoding):
    data, catalogue = empty()
    text = json.dumps([{"number": "1", "title": "Černý"}], ensure_ascii=False, indent=2)
    import_file(data, text.encode(encoding))
    assert get_objects(catalogue)["1"].title == "Černý"
