"""An upgrade makes the museum's kiosk settings its first exhibition, and publishes nothing."""

import shutil

import pytest
from PIL import Image

from exhibit import resources
from exhibit.catalogue import settings
from exhibit.catalogue.records import (
    Exhibition,
    Fact,
    GameRecord,
    MuseumObject,
    Page,
    Part,
    Screen,
    Setting,
    Step,
    Story,
    Translation,
)
from exhibit.catalogue.settings import KioskMenus
from exhibit.desk.seed import loader
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_step
from tests.apps import build_app
from tests.curator_client import DeskUser, add_user
from tests.support import change, rescan


@pytest.fixture
def data(data, tmp_path):
    """A data folder that holds what format 2 held: no exhibition, story or fact, and fewer games."""
    records = shutil.copytree(
        resources.SEED_RECORDS, tmp_path / "records", ignore=shutil.ignore_patterns("exhibition", "facts.csv")
    )
    (records / "black-peter" / "games.toml").unlink()
    for pack in ("old-maid", "happy-families"):
        games = records / pack / "games.toml"
        games.write_text(games.read_text(encoding="utf-8").partition("\n[")[0], encoding="utf-8")
    data.catalogue.unlink()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(loader, "merge_exhibition", lambda *_: None)
        loader.prepare_data_folder(data, records)
    return data


def test_an_upgrade_offers_what_the_museum_offered_and_nothing_more(data, catalogue, tables, tmp_path):
    change(catalogue, GameRecord, {"slug": "old-maid"}, featured=False, position=99)
    with catalogue.edit("Ann") as edit:
        jug = edit.save(MuseumObject(number="J.1", title="Jug", status="public"))
        settings.save(edit, KioskMenus(welcome="Hello, Leeds!", objects=(9999, jug.id)))
        where = {"record_table": "settings", "record_id": catalogue.find(Setting)[0].id, "field": "welcome"}
        edit.save(Translation(**where, language="fr", english="Hello, Leeds!", text="Salut"))
    Image.new("RGB", (60, 90), "blue").save(tmp_path / "real.png")
    [part] = catalogue.find(Part, slug="cricket-1")
    rescan(data, catalogue, part, tmp_path / "real.png")

    loader.prepare_data_folder(data)
    revision = catalogue.latest_revision()
    loader.prepare_data_folder(data)
    assert catalogue.latest_revision() == revision

    client = build_app(data, tables).test_client()
    menu, french = client.get("/play/games").json, client.get("/fr/play/games").json
    assert (menu["title"], menu["subtitle"], menu["introduction"]) == (
        "Hello, Leeds!",
        "Choose a card game",
        "",
    )
    assert (french["title"], french["subtitle"]) == ("Salut", "Choisis un jeu de cartes")
    assert [(tile["paths"][0], tile["featured"]) for tile in menu["tiles"]] == [
        ("/games/happy-families", True),
        ("/games/old-maid-standard", False),
        ("/games/old-maid", False),
        ("/objects/j-1", True),
    ]
    new_games = [
        *catalogue.find(GameRecord, slug="black-peter"),
        *catalogue.find(GameRecord, rule_set="pairs"),
        *catalogue.find(GameRecord, rule_set="snap"),
    ]
    arrived = [*new_games, *catalogue.find(Fact)]
    assert {each.status for each in (*arrived, *catalogue.find(Story), *catalogue.find(Page))} == {"draft"}
    assert [each.slug for each in catalogue.find(Exhibition)] == ["hello-leeds"]
    assert [(each.key, each.exhibition_id) for each in catalogue.find(Screen)] == [("", None)]
    # A box that was drawn on our drawing is not laid over the museum's own scan.
    step = next(each for each in catalogue.find(Step, kind="find") if each.details[0].part_id == part.id)
    assert build_shown_step(ObjectFinder(catalogue, "web"), step).details[0].region is None

    story = change(catalogue, Story, {}, status="public")
    loader.prepare_data_folder(data)
    assert [each["slug"] for each in client.get("/play/games").json["stories"]] == [story.slug]


def test_curators_publish_or_dismiss_what_an_upgrade_brought(data, catalogue, tables):
    loader.prepare_data_folder(data)
    add_user(catalogue)
    curator = DeskUser(build_app(data, tables))
    games = len(catalogue.find(GameRecord)) - 6  # the folder had the rest
    assert f"An upgrade has brought {games} games, 4 stories" in curator.sign_in().text
    first, second, *_ = catalogue.find(Story)
    page = curator.open("/curate/new-drafts")
    curator.press(page, f"Publish: {first.title}")
    change(catalogue, Story, {"id": first.id}, status="draft")  # withdrawn, so no longer new
    curator.press(page, f"Dismiss: {second.title}")
    assert second.title in curator.open("/curate/settings/history").text
    assert "Some drafts were left alone" in curator.press(page, "Publish all").text
    loader.prepare_data_folder(data)
    assert "An upgrade has brought" not in curator.open("/curate").text
    drafts = [
        each for kind in (GameRecord, Story, Page, Fact) for each in catalogue.find(kind, status="draft")
    ]
    assert [each.title for each in drafts] == [first.title, second.title]
