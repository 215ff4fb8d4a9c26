import io
import re
from datetime import UTC, date, datetime, timedelta

from PIL import Image

from exhibit.catalogue import settings
from exhibit.catalogue.records import GameRecord, MuseumObject, Part, Scan
from exhibit.catalogue.settings import KioskMenus, Museum
from exhibit.catalogue.todo import get_todo_list
from exhibit.desk.seed import loader
from exhibit.gallery import museum_time
from tests.curator_client import DeskUser
from tests.support import change, rescan


def to_do(catalogue):
    chores = ("scan", "alt-text", "rights", "picture-rights", "number", "ending")
    return [get_todo_list(catalogue, chore, limit=0).things for chore in chores]


def test_the_front_page_lists_what_needs_doing_until_it_is_done(curator, data, catalogue, samples):
    assert to_do(catalogue) == [35 + 48, 0, 2, 0, 1, 0]
    assert re.search("83 Cards still to scan .*35 cards.*48 cards", curator.open("/curate").text)
    first, second = catalogue.find(
        Part, kind="card", object_id=catalogue.find(MuseumObject, number="TEMP.1")[0].id
    )[:2]
    scan = rescan(data, catalogue, first, samples / "packs/standard-52/2_of_clubs.png")
    change(catalogue, Part, {"id": second.id}, state="missing")
    assert to_do(catalogue) == [81, 1, 2, 1, 1, 0]
    change(
        catalogue,
        Scan,
        {"id": scan.id},
        alt_text="A card",
        rights="CC0",
        shown_until=str(date.today() + timedelta(5)),
    )
    change(catalogue, MuseumObject, {"number": "TEMP.1"}, number_is_temporary=False, rights="CC0")
    assert to_do(catalogue) == [81, 0, 1, 0, 0, 1]
    assert "1 picture" in curator.open("/curate/to-do/ending").text
    assert "No translations whose English has changed" in curator.open("/curate").text


def picture_file(name="our logo.png"):
    content = io.BytesIO()
    Image.new("RGBA", (300, 100), (200, 0, 0, 255)).save(content, "PNG")
    return io.BytesIO(content.getvalue()), name


def test_the_name_and_logo_reach_the_public(curator, client):
    page = curator.press(curator.open("/curate/settings"), "Save", name="Toy <b> Museum", logo=picture_file())
    logo = re.search(r"/logo/\w+.webp", page.html)[0]
    assert "Toy &lt;b&gt; Museum" in client.get("/objects").text
    assert Image.open(io.BytesIO(client.get(logo).data)).size == (300, 100)
    curator.press(page, "Save", remove_logo="y")
    assert client.get(logo).status_code == 404


def test_a_logo_that_is_no_picture_is_refused_and_the_text_kept(curator, catalogue):
    page = curator.press(
        curator.open("/curate/settings"), "Save", name="Kept", logo=(io.BytesIO(b"x"), "../notes.txt")
    )
    assert (page.status, "notes.txt" in page.text, 'value="Kept"' in page.html) == (422, True, True)
    assert settings.read(catalogue, Museum) == Museum()


def test_the_time_zone_is_chosen_from_a_list(curator, catalogue, monkeypatch):
    monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime(2030, 1, 1, 12, tzinfo=UTC))
    form, before = curator.open("/curate/settings"), catalogue.latest_revision()
    curator.press(form, "Save")
    assert curator.press(form, "Save", time_zone="Mars/Olympus").status == 422
    assert catalogue.latest_revision() == before
    assert "01:00 on Wednesday" in curator.press(form, "Save", time_zone="Pacific/Auckland").text


def test_a_game_is_kept_online_only_on_its_own_page(curator, data, catalogue):
    curator.press(curator.open("/curate/games/1"), "Save", online_only="y")
    loader.prepare_data_folder(data)
    assert [game.id for game in catalogue.find(GameRecord, on_kiosk=False)] == [1]
    assert "On the kiosk" not in curator.open("/curate/settings/history").text
    curator.press(curator.open(f"/curate/objects/{catalogue.get(GameRecord, 1).object_id}/history"), "Undo")
    assert catalogue.find(GameRecord, on_kiosk=False) == []


def test_undoing_the_kiosks_wording_in_the_settings_points_to_exhibitions(curator, catalogue):
    with catalogue.edit("An admin") as edit:
        settings.save(edit, KioskMenus(welcome="Hello"))
    assert "chosen under Exhibitions" in curator.press(curator.open("/curate/settings/history"), "Undo").text


def test_settings_merge_by_field_and_can_be_undone(app, curator, catalogue):
    elsewhere = DeskUser(app)
    elsewhere.sign_in()
    mine = curator.open("/curate/settings")
    elsewhere.press(elsewhere.open("/curate/settings"), "Save", name="Theirs")
    assert curator.press(mine, "Save", name="Mine").status == 409
    curator.press(mine, "Save", email="rights@example.org")
    assert settings.read(catalogue, Museum) == Museum(name="Theirs", email="rights@example.org")
    history = curator.open("/curate/settings/history")
    assert "Email blank rights@example.org" in history.text
    curator.press(history, "Undo this save")
    assert settings.read(catalogue, Museum) == Museum(name="Theirs")


def test_a_refused_form_asks_for_the_logo_again(curator):
    page = curator.press(curator.open("/curate/settings"), "Save", email="nobody", logo=picture_file())
    assert "Logo: Choose it again" in page.text
