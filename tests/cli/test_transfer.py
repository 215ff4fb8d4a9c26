import json
import re
import sys

import pytest

from exhibit.catalogue.records import MuseumObject
from exhibit.cli import main
from exhibit.desk.seed import loader
from tests.support import change


@pytest.fixture
def run(data, capsys, monkeypatch, tmp_path):
    """Gives what was printed, and the sentence of a failure."""
    monkeypatch.setattr(
        loader, "prepare_data_folder", lambda _data: None
    )  # slow, and `data` has been through it
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr(sys, "argv", ["exhibit", *arguments, "--data", str(data.root)])
        try:
            main()
        except SystemExit as stop:
            printed = capsys.readouterr()
            return printed.out, printed.err or stop.code
        return capsys.readouterr().out, None

    return command


def test_preview_import_export_and_undo(run, catalogue, tmp_path):
    (tmp_path / "a.csv").write_text("Kenn,Was,Shelf\nTEMP.1,Renamed,\nA.1,Snap,4\n,Nameless,\n")
    mapped = ("import", "a.csv", "--map", "kenn=number", "--map", "Was=title")
    revision = catalogue.latest_revision()
    printed, failure = run(*mapped, "--dry-run")
    assert "Row 2\tchanged\tTEMP.1 Renamed\tTitle: “Happy Families” → “Renamed”" in printed
    assert "Row 3\tadded\tA.1 Snap\nRow 4\trefused\tNameless\tThe number is blank." in printed
    printed, failure = run(*mapped, "--rows-to-fix", "fix.csv")
    assert failure.startswith("Nothing was imported, because of row 4 (the number is blank)")
    assert "Row 4: The number is blank.,,Nameless," in (tmp_path / "fix.csv").read_text(encoding="utf-8")
    assert catalogue.latest_revision() == revision

    run(*mapped, "--dry-run", "--save-mapping", "Ours")
    printed, failure = run("import", "a.csv", "--mapping", "Ours", "--skip-bad-rows", "--public")
    assert (failure, "1 added, 1 changed, 0 left alone, 1 refused" in printed) == (None, True)
    run("export", "out.json", "--search", "snap A.1", "--status", "public")
    [found] = json.loads((tmp_path / "out.json").read_bytes())
    assert (found["number"], found["other_columns"]) == ("A.1", {"Shelf": "4"})
    assert run("export", "cards.csv", "--cards-of", "TEMP.1")[0].startswith("Exported 50 parts")
    assert "50 left alone" in run("import", "cards.csv", "--cards-of", "TEMP.1")[0]

    assert run("imports", "undo", "1") == ("Import 1 is undone.\n", None)
    assert run("imports", "list")[0].endswith("\tundone\n")
    assert catalogue.find(MuseumObject, number="A.1") == []


def test_each_mistake_gets_one_sentence(run, tmp_path):
    (tmp_path / "a.csv").write_text("number\n1\n")
    for arguments, cause in [
        (("import", "gone.csv"), "does not exist"),
        (("import", "a.csv", "--map", "number"), "equals sign"),
        (("import", "a.csv", "--encoding", "rot13"), "not an encoding"),
        (("import", "a.csv", "--mapping", "x"), "No saved mapping"),
        (("import", "a.csv", "--cards-of", "x"), "No object"),
        (("import", "a.csv", "--pictures", "a.csv"), "not in a zip"),
        (("import", "a.csv", "--rows-to-fix", "a.csv"), "the file itself"),
        (("export", "a.pdf"), "must end in"),
        (("export", "gone/a.csv"), "no folder"),
        (("imports", "undo", "9" * 30), "no import"),
    ]:
        failure = run(*arguments)[1]
        assert (cause in failure, failure.strip().count("\n")) == (True, 0), failure


def test_a_clash_stops_an_import_until_a_side_is_chosen(run, catalogue, tmp_path):
    run("export", "a.csv")
    exported = (tmp_path / "a.csv").read_bytes()
    (tmp_path / "a.csv").write_bytes(exported.replace(b"TEMP.1,Happy Families,", b"TEMP.1,Mine,"))
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, title="Theirs")
    printed, failure = run("import", "a.csv")
    assert "Title: the file has “Mine”, and A curator saved “Theirs”" in printed
    assert failure.startswith("Nothing was imported, because 1 edit clashes")
    assert "nothing to change" in run("import", "a.csv", "--on-clash", "theirs")[0]
    assert "No clash has the key" in run("import", "a.csv", "--theirs", "2-x", "--on-clash", "mine")[1]
    assert "1 changed" in run("import", "a.csv", "--mine", re.search(r"\tclash (\S+)", printed)[1])[0]
    assert catalogue.find(MuseumObject, number="TEMP.1")[0].title == "Mine"


def test_a_mistyped_data_folder_is_not_made(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    for arguments in (("export", "a.csv"), ("imports", "list"), ("imports", "undo", "1")):
        monkeypatch.setattr(sys, "argv", ["exhibit", *arguments, "--data", "mistyped"])
        with pytest.raises(SystemExit, match="There is no catalogue in"):
            main()
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "a.csv").write_text("number\n1\n")
    monkeypatch.setattr(sys, "argv", ["exhibit", "import", "a.csv", "--dry-run", "--data", "mistyped"])
    main()
    assert "so this is a preview for a new one" in capsys.readouterr().out
    assert not (tmp_path / "mistyped").exists()
