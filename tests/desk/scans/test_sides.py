import pytest

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.desk.scans.board import Board
from exhibit.desk.scans.placement import Placer
from exhibit.desk.scans.sides import KnownNames, SideReader
from tests.desk.importer.files import as_zip, import_file
from tests.sample_scans import add_scans, make_picture


@pytest.mark.parametrize(
    ("names", "titles", "sides"),  # F front, B back, - no side, ? unclear
    [
        ("Mr Bun_r|Mr Bun_v|Mrs Bun_b|Mrs Bun_f", "", "FBBF"),
        ("001r|001v|002r|003v", "", "FBFB"),
        ("Owl_f|Owl_r|Fox_o|Fox_r", "", "FBFB"),
        ("Eule_VS|Eule_RS|Fuchs_v|Fuchs_h", "", "FBFB"),
        ("Eule Vorderseite|Eule Rückseite|Eule_Rueckseite|Fuchs vorne|Fuchs hinten", "", "FBBFB"),
        ("Chat face|Chat dos|Rat avers|Rat revers|Loup r°|Loup v°|Ours_av|Ours_rv", "", "FBFBFBFB"),
        ("r_Owl|v_Owl|12_r_Fox|12_v_Fox|OwlR|OwlV", "", "FBFBFB"),
        ("Owl|Owl_v|Fox_front|Fox_b|Hen_r|Hen_verso", "", "-BFBFB"),
        ("verso_01|Owl back side|Owl (back) copy|back_Fox|front_Fox", "", "BBBBF"),
        ("1a|1b|1c|1d|2a|2b", "", "------"),
        ("1_a|1_b|2_b", "", "???"),
        ("1a|1b|1b_v|1b_b", "1a|1b", "--??"),
        ("1b_f|1b_b|1a_r|1a_v", "1a|1b", "FBFB"),
        ("Queen_r", "Queen", "?"),
        ("Queen_r|Queen_b", "Queen", "??"),
        ("coeur_R|coeur_D|coeur_V", "", "???"),
        ("coeur_R|coeur_D|coeur_V|coeur_10|Herz_B|Herz_K|Herz_7", "", "-------"),
        ("Back gammon|Henry V|dos de oros", "", "???"),
        ("Back gammon|Henry V|Full back|Full back back", "Backgammon|Henry V|Full back", "---B"),
        ("Front door|Funny face|John F Kennedy|Owl v2|Owl_rev3|10D|b|B.12", "", "--------"),
        ("Owl_r1|Owl_v1|x_b_Fox|Hen_back_master|Back gammon", "Hen|Mr Gammon|Mrs Gammon", "FB?B?"),
        ("Dog|DogBACK|Emu|Emu_reverso|Yak_tergo", "", "-B-BB"),
        ("Igel_Vorders|Igel_Rücks|Dachs Vorderansicht|Dachs Rückansicht", "", "FBFB"),
        ("dog_frnt|dog_bck|as_face|as_pile", "", "FBFB"),
        ("Wood pile|Funny face", "", "--"),
        ("owlfront|owlback|CATRECTO|CATVERSO|eulevorderseite|eulerückseite", "", "FBFBFB"),
        ("hen|henback|mrbunback|foxverso", "Mr Bun", "-???"),
        ("Horse|Horseback|Piggyback|Seafront", "Horse|Horseback", "--?-"),
        ("owlback|Igel_Rücks", "", "?B"),
        ("Owl front and back", "Owl", "?"),
    ],
)
def test_a_side_is_read_only_where_the_names_bear_it_out(names, titles, sides):
    files = [f"{name}.tif" for name in names.split("|")]
    reader, known = SideReader(files), KnownNames("B.12", "", [(each, []) for each in titles.split("|")])
    found = [reader.read(name, known) for name in files]
    assert "".join("?" if each.doubt else (each.view or "-")[0].upper() for each in found) == sides


@pytest.fixture
def item(catalogue):
    with catalogue.edit("A curator") as edit:
        return edit.save(MuseumObject(number="2001.7"))


def describe(catalogue, item):
    """Return "file=place" for each placement, and then the files in the tray."""
    board = Board(catalogue, item.id)
    placed = [
        f"{board.file_name(board.scans[use.scan_id])}={board.place_name(use) if use.part_id else use.view}"
        for use in board.live_placements
    ]
    return "|".join([*placed, *map(board.file_name, board.tray)]).replace(".png", "")


@pytest.mark.parametrize(
    ("way", "names", "result"),
    [
        ("fronts", "1_b|1_f|2_b|2_f|3_b", "1_f=Owl|1_b=Owl, back|2_f=Fox|2_b=Fox, back|3_b"),
        ("both", "1_back|1_front|2_back|3_front", "1_front=Owl|1_back=Owl, back|3_front=Fox|2_back"),
        ("fronts", "1_recto|2_verso|3_recto", "1_recto=Owl|2_verso=Owl, back|3_recto=Fox"),
        ("backs", "1_r|1_v|2_r|2_v", "1_v=Owl, back|2_v=Fox, back|1_r|2_r"),
        ("fronts", "1_r|2_r", "1_r=Owl|2_r=Fox"),
        ("fronts", "1|2_a|2_b|3", "1=Owl|2_a|2_b|3"),
        ("both", "1_a|1_b", "1_a=Owl|1_b=Owl, back"),
        ("cards", "Hen_r|Hen_v|Rat_a|Rat_b|Back gammon", "Hen_r=Hen|Hen_v=Hen, back|Back gammon|Rat_a|Rat_b"),
        ("cards", "1a|1b|1c", "1a=1 a|1b=1 b|1c=1 c"),
        ("object", "lid_b|lid_f|Queen_r", "lid_f=front|lid_b=back|Queen_r"),
    ],
)
def test_no_way_of_adding_scans_makes_a_back_a_front(data, catalogue, item, way, names, result):
    with catalogue.edit("A curator") as edit:
        for title in () if way in ("cards", "object") else ("Owl", "Fox"):
            edit.save(Part(object_id=item.id, title=title))
    outcomes = add_scans(data, catalogue, item, *(f"{name}.png" for name in names.split("|")))
    with catalogue.edit("A curator") as edit:
        placer = Placer(edit, item.id)
        if way == "cards":
            placer.make_cards(placer.scans_without_card)
        elif way == "object":
            assert "“r” in its name may mean" in next(each.words for each in outcomes if each.needs_a_look)
        else:
            placer.fill_in_order(placer.tray, way)
    assert describe(catalogue, item) == result


@pytest.mark.parametrize(
    ("table", "result", "note"),
    [
        ("title,image\nOwl,1_v;1_r\nFox,2_b\n", "1_r=Owl|1_v=Owl, back|2_b", "Row 3: A picture waits"),
        ("title,front,back\nOwl,1_v,1_r\n", "1_v=Owl|1_r=Owl, back", "as its column says"),
        ("number,image\n2001.7,1_v;1_r;2_b\n", "1_r=front|1_v=back|2_b", "“b” in its name may mean"),
    ],
)
def test_an_import_reads_sides_unless_its_column_gives_one(
    data, catalogue, item, tmp_path, table, result, note
):
    colours = {"1_r": "red", "1_v": "blue", "2_a": "green", "2_b": "black"}
    source = tmp_path / "pictures.zip"
    source.write_bytes(as_zip({f"{name}.png": make_picture(colour) for name, colour in colours.items()}))
    options = {"pictures": str(source), "pack_id": item.id if table.startswith("title") else None}
    assert note in " ".join(import_file(data, table, **options).notes)
    assert describe(catalogue, item) == result
    assert import_file(data, table, **options).id is None


def test_an_imported_card_list_loads_its_pack_once(data, item, tmp_path, monkeypatch):
    loads, load = [], Board.__init__
    monkeypatch.setattr(Board, "__init__", lambda *arguments: loads.append(load(*arguments)))
    source = tmp_path / "pictures.zip"
    source.write_bytes(as_zip({f"{name}.png": make_picture(name) for name in ("red", "blue")}))
    import_file(data, "title,front,back\nOwl,red,blue\nFox,red,blue\n", pack_id=item.id, pictures=str(source))
    assert len(loads) == 1


@pytest.mark.parametrize(
    "table",
    ["title,pictures\nOwl,1_v; 1_r\n", "title,Image file\nOwl,1_r|1_v\n", "title,Recto,Verso\nOwl,1_r,1_v\n"],
)
def test_a_card_list_finds_its_pictures_under_their_usual_headings(data, catalogue, item, tmp_path, table):
    source = tmp_path / "pictures.zip"
    source.write_bytes(as_zip({"1_r.png": make_picture("red"), "1_v.png": make_picture("blue")}))
    import_file(data, table, pack_id=item.id, pictures=str(source))
    assert sorted(describe(catalogue, item).split("|")) == ["1_r=Owl", "1_v=Owl, back"]
