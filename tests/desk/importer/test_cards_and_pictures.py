import io

import pytest
from PIL import Image

from exhibit.catalogue.records import MuseumObject, Original, Part, Placement, Scan
from exhibit.catalogue.visibility import build_shown_object
from exhibit.desk.exporter import export_files
from exhibit.desk.importer import import_undo, pipeline
from exhibit.desk.jobs import ignore_progress
from exhibit.desk.scans.board import Board
from exhibit.gallery.deck import describe_games_broken_by
from tests.desk.importer.files import as_zip, build_request, get_objects, import_file
from tests.sample_scans import make_pdf
from tests.support import change


def png(colour):
    content = io.BytesIO()
    Image.new("RGB", (40, 60), colour).save(content, "PNG")
    return content.getvalue()


def file_names(catalogue, placed):
    return [catalogue.get(Original, picture.scan.original_id).file_name for _, picture in placed]


@pytest.fixture
def pack(empty):
    data, catalogue = empty()
    import_file(data, "number,title\n1,A pack\n")
    return data, catalogue, catalogue.find(MuseumObject)[0]


def test_a_card_list_is_matched_by_title_and_in_order(pack):
    data, catalogue, item = pack
    content = "Name;Family;Kind;Value\nOwl;Birds;;£4\nOwl;Birds;Card;\nThe box;;BOX;\n"
    made = import_file(data, content, pack_id=item.id)
    assert [(part.title, part.kind, part.traits, part.other_columns) for part in catalogue.find(Part)] == [
        ("Owl", "card", {"family": "Birds"}, {"Value": "£4"}),
        ("Owl", "card", {"family": "Birds"}, {}),
        ("The box", "box", {}, {}),
    ]
    assert import_file(data, content, pack_id=item.id).counts["unchanged"] == 3
    refusals = import_file(data, "title,state\nFox,present\nFox,lost\n,missing\n", pack_id=item.id).refusals
    assert ("goes with row 3" in refusals[2], "must be one of" in refusals[3], 4 in refusals) == (True,) * 3

    change(catalogue, Part, {"title": "The box"}, description="Mine")
    import_undo.undo_import(data, "An undoer", ignore_progress, made.id)
    assert [part.title for part in catalogue.find(Part)] == ["The box"]
    import_file(data, content, pack_id=item.id)
    assert sorted(part.slug for part in catalogue.find(Part)) == ["owl", "owl-2", "the-box"]


def test_a_key_lets_a_card_be_renamed(pack):
    data, catalogue, item = pack
    import_file(data, "Card no.,title\n1.A,Owl\n猫,Cat\n", pack_id=item.id)
    done = import_file(data, "Card no.,title\n猫,Kitten\n1.A,Barn owl\n", pack_id=item.id)
    assert (done.counts["changed"], [part.title for part in catalogue.find(Part)]) == (
        2,
        ["Barn owl", "Kitten"],
    )


@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_an_exported_card_list_comes_back_unchanged_and_a_breaking_one_is_foreseen(
    data, catalogue, tmp_path, form
):
    [item] = catalogue.find(MuseumObject, number="TEMP.1")
    path = tmp_path / f"cards.{form}"
    count = export_files.export_cards(catalogue, item, path)
    assert import_file(data, path, pack_id=item.id).counts["unchanged"] == count == 50
    breaking = build_request(data, "title,family\nMr. Block,Bun\n", pack_id=item.id)
    with pipeline.plan_import(data, breaking, ignore_progress) as importer:
        [sentence] = describe_games_broken_by(catalogue, item.id, importer.get_changed_packs()[item.id])
    assert "Block family has three cards" in sentence


def test_every_page_of_a_pdf_is_imported_once_and_a_card_takes_the_first(pack, tmp_path):
    data, catalogue, item = pack
    files = {"rules.pdf": make_pdf("red", "blue", "green"), "owl.pdf": make_pdf("grey", "navy")}
    (source := tmp_path / "pictures.zip").write_bytes(as_zip(files))
    for _ in range(2):
        import_file(data, "number,image\n1,rules.pdf\n", pictures=str(source))
        cards = import_file(data, "title,front\nOwl,owl\n", pictures=str(source), pack_id=item.id)
    board = Board(catalogue, item.id)
    assert [board.name(scan) for scan in board.placed] == [
        *(f"rules.pdf, page {n}" for n in (1, 2, 3)),
        "Owl",
    ]
    assert ([board.name(scan) for scan in board.tray], cards.id) == (["owl.pdf, page 2"], None)


@pytest.mark.parametrize("is_zipped", [True, False])
def test_a_column_of_names_links_pictures(empty, tmp_path, is_zipped):
    data, catalogue = empty()
    files = {"Red.PNG": png("red"), "a/blue.png": png("blue"), "b/blue.png": png("navy"), "bad.png": b"no"}
    source = tmp_path / "pictures"
    if is_zipped:
        source.write_bytes(as_zip(files))
    else:
        for name, content in files.items():
            (source / name).parent.mkdir(exist_ok=True)
            (source / name).write_bytes(content)
    (tmp_path / "outside.png").write_bytes(png("green"))
    cells = [
        r"red; C:\scans\a\blue.png",
        "blue.png",
        "gone.png",
        "bad.png",
        "../outside.png",
        "http://a.example/b.png",
    ]
    content = "number,image\n" + "".join(f"{number},{cell}\n" for number, cell in enumerate(cells, 2))
    with pipeline.plan_import(data, build_request(data, content, pictures=str(source)), ignore_progress):
        assert list(data.originals.iterdir()) == []
    made = import_file(data, content, pictures=str(source))
    assert sorted(made.refusals) == [3, 4, 5, 6]
    assert "a/blue.png or b/blue.png" in made.refusals[3]
    shown = build_shown_object(catalogue, catalogue.find(MuseumObject, number="2")[0], None)
    assert file_names(catalogue, shown.own_pictures) == ["Red.PNG", "blue.png"]
    assert get_objects(catalogue)["7"].other_columns == {"image": cells[-1]}
    assert import_file(data, content, pictures=str(source)).id is None
    import_undo.undo_import(data, "An undoer", ignore_progress, made.id)
    assert (get_objects(catalogue), catalogue.find(Scan)) == ({}, [])
    import_file(data, content, pictures=str(source))
    assert len(build_shown_object(catalogue, shown.item, None).own_pictures) == 2


def test_accented_names_are_found_in_a_zip_from_a_mac_or_from_windows(empty, tmp_path):
    source = tmp_path / "pictures.zip"
    content = as_zip({"Bär.png": png("red"), "Cafxxx.png": png("blue"), "Mxller.png": png("green")})
    content = content.replace(b"Cafxxx", "Cafe\u0301".encode())  # UTF-8, but not flagged as such
    source.write_bytes(content.replace(b"Mxller", "Müller".encode("cp437")))
    data, catalogue = empty()
    assert not import_file(data, "number,image\n2,Bär\n3,Café\n4,Müller\n", pictures=str(source)).refusals
    assert len(catalogue.find(Placement)) == 3


def test_no_name_in_a_zip_writes_outside_its_folder(empty, tmp_path):
    data, catalogue = empty()
    source = tmp_path / "pictures.zip"
    source.write_bytes(as_zip({"../../../up.png": png("red"), f"{tmp_path}/root.png": png("blue")}))
    import_file(data, "number,image\n1,up.png|root.png\n", pictures=str(source))
    assert [each.file_name for each in catalogue.find(Original)] == ["up.png", "root.png"]
    assert list(tmp_path.rglob("*.png")) == []


def test_undoing_a_card_list_brings_back_the_pictures_that_it_replaced(pack, tmp_path):
    data, catalogue, item = pack
    source = tmp_path / "pictures.zip"
    source.write_bytes(as_zip({f"{name}.png": png(name) for name in ("red", "blue", "green", "black")}))
    options = {"pack_id": item.id, "pictures": str(source)}

    def pictures():
        return [
            file_names(catalogue, part.pictures) for part in build_shown_object(catalogue, item, None).parts
        ]

    import_file(data, "title,front,back\nOwl,red,black\nFox,red,black\n", **options)
    assert len(catalogue.find(Scan)) == 2
    made = import_file(data, "title,front\nOwl,blue\nFox,green\n", **options)
    assert pictures() == [["blue.png", "black.png"], ["green.png", "black.png"]]
    change(catalogue, Scan, {"id": catalogue.find(Scan)[-1].id}, alt_text="A fox")
    import_undo.undo_import(data, "An undoer", ignore_progress, made.id)
    assert pictures() == [["red.png", "black.png"], ["green.png", "black.png"]]
