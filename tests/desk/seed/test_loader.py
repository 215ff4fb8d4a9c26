"""Each start offers the starting records again, to a catalogue that curators may have changed."""

import shutil
from contextlib import closing

import pytest
from PIL import Image

from exhibit.catalogue.records import MuseumObject, Part, Placement, Scan
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import build_shown_object
from exhibit.data_folder import DataFolder
from exhibit.desk.seed import loader
from exhibit.errors import ExhibitError
from tests.support import change, rescan

PARTS = "key,title,trait:pet,front\ncat,Cat,Cat,cat.png\n"


class Release:
    """The starting files of a made-up release, and a data folder to start it on."""

    def __init__(self, root):
        self.root = root
        self.data = DataFolder(root / "data")
        for folder in ("records", "scans"):
            (root / folder / "pets").mkdir(parents=True)
        self.write("object.toml", 'number = "P.1"\ntitle = "Pets"\nplace = "Leeds"')
        self.write("parts.csv", PARTS)
        self.write("scans.csv", "file,stand_in,alt_text\ncat.png,true,A drawn cat\n")
        self.draw("cat.png", "red")

    def write(self, name, content):
        (self.root / "records/pets" / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )

    def draw(self, name, colour):
        Image.new("RGB", (30, 44), colour).save(path := self.root / "scans/pets" / name)
        return path

    def start(self):
        loader.prepare_data_folder(self.data, self.root / "records", self.root / "scans")


@pytest.fixture
def release(tmp_path):
    release = Release(tmp_path)
    release.start()
    return release


@pytest.fixture
def pets(release):
    with closing(Catalogue(release.data.catalogue)) as catalogue:
        yield catalogue


def front(pets):
    return build_shown_object(pets, pets.find(MuseumObject)[0], "web").parts[0].picture("front")


def test_a_second_start_changes_nothing(data, catalogue):
    before = list(catalogue.db.iterdump())
    loader.prepare_data_folder(data)
    assert list(catalogue.db.iterdump()) == before


def test_starting_records_have_history_like_any_other(pets):
    [revision] = pets.history(pets.find(Part)[0])
    assert (revision.author, revision.after["traits"]) == ("Starting records", {"pet": "Cat"})


def test_a_later_release_updates_untouched_fields_and_adds_new_records(release, pets):
    change(pets, MuseumObject, {}, title="Our pets")
    release.write("object.toml", 'number = "P.1"\ntitle = "Animals"\nplace = "York"\ndate = "1950"')
    release.write("parts.csv", PARTS + "dog,Dog,Dog,\n")
    release.start()
    [item] = pets.find(MuseumObject)
    assert (item.title, item.place, item.date) == ("Our pets", "York", "1950")
    assert [part.title for part in pets.find(Part)] == ["Cat", "Dog"]


def test_a_curators_value_stays_even_if_a_release_once_agreed_with_it(release, pets):
    change(pets, MuseumObject, {}, place="York")
    for place in ("York", "Hull"):
        release.write("object.toml", f'number = "P.1"\nplace = "{place}"')
        release.start()
    assert pets.find(MuseumObject)[0].place == "York"


def test_what_a_curator_deleted_stays_deleted(release, pets):
    change(pets, Part, {}, deleted=True)
    release.write("parts.csv", PARTS.replace("Cat,Cat", "Kitten,Cat"))
    release.start()
    assert [(part.title, part.deleted) for part in pets.find(Part, with_deleted=True)] == [("Cat", True)]


def test_a_redrawn_stand_in_arrives_but_never_displaces_a_real_scan(release, pets):
    change(pets, MuseumObject, {}, status="public")
    first = front(pets)
    release.draw("cat.png", "blue")
    release.start()
    assert front(pets).key != first.key

    real = rescan(release.data, pets, pets.find(Part)[0], release.draw("real.png", "green"))
    release.draw("cat.png", "black")
    release.start()
    assert front(pets).scan == real
    assert len(pets.find(Placement)) == 1


def test_a_picture_that_a_curator_recut_is_left_whole(release, pets):
    recut = change(pets, Scan, {}, rotation=90, width=44, height=30)
    release.draw("cat.png", "blue")
    release.start()
    assert pets.find(Scan) == [recut]


def test_a_number_that_a_curator_has_used_does_not_stop_the_start(release, pets, caplog):
    with pets.edit("Ann") as edit:
        edit.save(MuseumObject(number="P.2", title="Mine"))
    release.write("object.toml", 'number = "P.2"')
    release.start()
    assert [(item.number, item.title) for item in pets.find(MuseumObject)] == [
        ("P.1", "Pets"),
        ("P.2", "Mine"),
    ]
    assert "already has the number P.2" in caplog.text


def test_a_mistyped_key_is_undone_by_putting_it_right(release, pets):
    [cat] = pets.find(Part)
    for key in ("cta", "cat"):
        release.write("parts.csv", PARTS.replace("\ncat,", f"\n{key},"))
        release.start()
        assert [part.slug for part in pets.find(Part)] == [key]
    assert [placement.part_id for placement in pets.find(Placement)] == [cat.id]


def test_what_leaves_the_files_is_withdrawn_unless_a_curator_has_changed_it(release, pets):
    change(pets, Part, {}, description="Ours now")
    release.write("parts.csv", "key,title\n")
    release.start()
    assert (len(pets.find(Part)), pets.find(Placement)) == (1, [])


def test_a_turned_scan_has_the_size_that_it_is_served_at(release, pets):
    release.write("scans.csv", "file,rotation\ncat.png,90\n")
    release.start()
    assert [(scan.width, scan.height) for scan in pets.find(Scan)] == [(44, 30)]


def test_two_objects_cannot_share_a_games_key(release):
    release.write("games.toml", "[snap]")
    shutil.copytree(release.root / "records/pets", release.root / "records/toys")
    with pytest.raises(ExhibitError, match=r"toys/games.toml, \[snap\]: This key is already used by pets/"):
        release.start()


def test_a_lost_original_is_put_back(release):
    [kept] = release.data.originals.iterdir()
    content = kept.read_bytes()
    kept.unlink()
    release.start()
    assert kept.read_bytes() == content


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeffkey,title,trait:pet,front\r\ncat,Chât,Cat,cat.png\r\n",
        "\n Key , Title ,TRAIT: Pet,Front,,\n\n cat , Chât ,Cat,cat.png,,\n,,,\n",
        "key;title;trait:pet;front\ncat;Cha\u0302t;Cat\xa0;cat.png\n",
        "key\ttitle\ttrait:pet\tfront\ncat\tChât\tCat\tcat.png\n",
        'key,title,trait:pet,front\r"cat", "Chât","Cat","cat.png"',
    ],
)
def test_a_card_list_may_be_saved_as_spreadsheets_save_it(release, pets, saved):
    release.write("parts.csv", saved)
    release.start()
    assert [(part.title, part.traits) for part in pets.find(Part)] == [("Chât", {"pet": "Cat"})]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("parts.csv", PARTS + "cat,Again,,\n", "parts.csv, line 3: The key is repeated"),
        ("parts.csv", PARTS + ",Dog,,\n", "line 3: The key is blank"),
        ("parts.csv", PARTS + "dog,Dog,,,extra\n", "line 3: A cell is filled in under no column name"),
        ("parts.csv", PARTS + 'dog,"Dog,,\n', "line 3: The row is not valid CSV"),
        ("parts.csv", PARTS + "dog,Dog,,dog.png\n", "line 3: “dog.png” is not listed in scans.csv"),
        ("parts.csv", "key,titel\ncat,Cat\n", "line 2: .*unknown field titel"),
        ("parts.csv", "Our cards\n" + PARTS, "The first row must be column names, such as “key”"),
        ("parts.csv", "key,kind\ncat,CARD\n", "must be one of card, box, leaflet, instructions, not “CARD”"),
        ("parts.csv", "key,title\ncat,Chât\n".encode("cp1252"), "Save the file as UTF-8"),
        ("parts.csv", "key,supplied\ncat,titel\n", "“titel” is listed as supplied"),
        ("scans.csv", "file,page\ncat.png,1\n", "The column “page” is not one of"),
        ("scans.csv", "file\nlost.png\n", "lost.png cannot be read: no such file"),
        ("object.toml", "number = P.1", "object.toml: .*line 1"),
        ("object.toml", "number = 1981.10", "object.toml: The field “number”"),
        ("games.toml", 'title = "Snap"', r"\[brackets\]"),
        ("games.toml", '[snap]\ncover = ["dog"]', r"\[snap\]: “dog” is not listed in parts.csv"),
        (
            "games.toml",
            '[whist]\ntitle = "Whist"\nrule_set = "whist"\nmatch_traits = ["pet"]',
            r"\[whist\]: The field “rule_set” must be one of .*, not “whist”",
        ),
    ],
)
def test_a_mistake_in_the_files_is_named_and_changes_nothing(release, pets, name, content, message):
    before = list(pets.db.iterdump())
    release.write("object.toml", 'number = "P.1"\ntitle = "Changed"')
    release.write(name, content)
    with pytest.raises(ExhibitError, match=message):
        release.start()
    assert list(pets.db.iterdump()) == before
