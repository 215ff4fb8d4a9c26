from click.testing import CliRunner

from exhibit.catalogue.records import MuseumObject
from exhibit.cli import exhibit
from exhibit.desk.scans.board import Board
from tests.sample_scans import make_pdf, make_picture, make_sheet_of_two


def scans_add(data, *arguments):
    return CliRunner().invoke(exhibit, ["scans", "add", *map(str, arguments), "--data", str(data.root)])


def test_a_folder_is_added_and_its_bad_files_are_named(data, tmp_path):
    folder = tmp_path / "scans"
    (folder / "more").mkdir(parents=True)
    files = {
        "Mr Bun.png": make_picture("red"),
        "more/1.png": make_picture("blue"),
        "empty.tif": b"",
        ".DS_Store": b"x",
    }
    for name, content in files.items():
        (folder / name).write_bytes(content)
    result = scans_add(data, "TEMP.1", folder, tmp_path / "absent.png", "--in-order")
    assert result.stdout == "1.png is on Mr. Block.\nMr Bun.png is on Mr. Bun.\n"
    assert (
        str(result.exception) == "absent.png cannot be read: no such file or directory. empty.tif is empty."
    )
    assert "No object has the number “9.9”" in str(scans_add(data, "9.9", folder).exception)


def test_a_sheet_becomes_the_cards_of_a_new_pack(data, catalogue, tmp_path):
    with catalogue.edit("A curator") as edit:
        item = edit.save(MuseumObject(number="2001.7"))
    (tmp_path / "birds.png").write_bytes(make_sheet_of_two())
    assert scans_add(data, "2001.7", tmp_path / "birds.png", "--sheets", "--make-cards").exit_code == 0
    board = Board(catalogue, item.id)
    assert [card.title for card in board.cards] == ["Birds 1", "Birds 2"]
    assert [(scan.width, scan.height) for scan in board.placed] == [(120, 180)] * 2


def test_the_pages_of_a_pdf_fill_the_cards_in_order(data, tmp_path):
    (tmp_path / "scan.pdf").write_bytes(make_pdf("red", "blue"))
    result = scans_add(data, "TEMP.1", tmp_path / "scan.pdf", "--in-order")
    assert result.stdout == "scan.pdf, page 1 is on Mr. Block.\nscan.pdf, page 2 is on Mrs. Block.\n"


def test_a_picture_of_no_card_is_shown_on_the_pack_unless_it_is_left_in_the_tray(data, client, tmp_path):
    def real_scans():
        return [scan for scan in client.get("/api/objects/temp-1").json["scans"] if not scan["stand_in"]]

    for name, colour in (("in its case.png", "red"), ("scan0007.png", "blue")):
        (tmp_path / name).write_bytes(make_picture(colour))
    assert "tray" in scans_add(data, "TEMP.1", tmp_path / "scan0007.png", "--tray").stdout
    assert real_scans() == []
    scans_add(data, "TEMP.1", tmp_path / "in its case.png")
    assert len(real_scans()) == 1


def test_sides_are_read_from_names_and_an_unclear_one_waits(data, tmp_path):
    (folder := tmp_path / "scans").mkdir()
    (folder / "backs").mkdir()
    names = ["Mr Bun_r", "Mr Bun_v", "Mrs Bun_b", "Mrs Bun_f", "Miss Bun_a", "Miss Bun_b", "backs/Mrs Chips"]
    for number, name in enumerate(names):
        (folder / f"{name}.png").write_bytes(make_picture((number, 0, 0)))
    why = "in its name may mean a side, or one card of a set."
    assert scans_add(data, "TEMP.1", folder).stdout.splitlines() == [
        f"Miss Bun_a.png is waiting in the tray. “a” {why}",
        f"Miss Bun_b.png is waiting in the tray. “b” {why}",
        "Mr Bun_r.png is on Mr. Bun.",
        "Mr Bun_v.png is the back of 48 cards.",  # it replaces the stand-in that they share
        "Mrs Bun_b.png is on Mrs. Bun, back.",
        "Mrs Bun_f.png is on Mrs. Bun.",
        "Mrs Chips (backs).png is on Mrs. Chips, back.",
    ]
