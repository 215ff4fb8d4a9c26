"""A rule set is its own files and its registry entries. Nothing else asks which game it has."""

import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from exhibit.catalogue.records import GameRecord
from exhibit.gallery.deck import describe_unplayable_games
from exhibit.gallery.tables.set_up import CHARACTERS
from exhibit.games.registry import RULE_SETS, UnknownRuleSetError, get_rule_set
from exhibit.web.play.messages import get_screen_messages
from exhibit.web.play.narrators.registry import NARRATORS
from tests.desk.importer.files import import_file
from tests.support import change
from tests.web.player import Player

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = ROOT / "exhibit/static/js/rules"
REGISTRIES = {
    ROOT / "exhibit/games/registry.py",
    ROOT / "exhibit/web/play/narrators/registry.py",
    SCRIPTS / "index.js",
}
UNKNOWN = "There is no rule set called “whist”"
REJECTED = f"The field “rule_set” must be one of {', '.join(RULE_SETS)}, not “whist”."

every_rule_set = pytest.mark.parametrize("name", RULE_SETS)


def list_own_files(name):
    module = name.replace("-", "_")
    narrator = ROOT / f"exhibit/web/play/narrators/{module}.py"
    styles = ROOT / f"exhibit/static/css/rules/{module}.css"
    return {narrator, styles, *(ROOT / "exhibit/games" / module).rglob("*"), *(SCRIPTS / name).rglob("*")}


def test_the_three_registries_list_the_same_rule_sets():
    imported = re.findall(r'from "\./([^/"]+)/index\.js"', (SCRIPTS / "index.js").read_text(encoding="utf-8"))
    assert set(NARRATORS) == set(imported) == set(RULE_SETS)


@every_rule_set
def test_a_rule_set_has_its_script_its_messages_and_a_character_for_each_seat(app, name):
    assert f'name: "{name}"' in (SCRIPTS / name / "index.js").read_text(encoding="utf-8")
    assert RULE_SETS[name].seats[-1] <= len(CHARACTERS)
    with app.app_context():
        messages = NARRATORS[name].get_messages()
        assert messages
        assert messages.items() <= get_screen_messages().items()


def test_no_rule_sets_message_replaces_another(app, monkeypatch):
    monkeypatch.setattr("exhibit.web.play.messages.NARRATORS", {})
    with app.app_context():
        keys = Counter(
            [*get_screen_messages(), *(key for each in NARRATORS.values() for key in each.get_messages())]
        )
    assert [key for key, times in keys.items() if times > 1] == []


@every_rule_set
def test_a_rule_set_is_named_only_in_its_own_files_and_the_registries(name):
    """A name of one word may be an everyday word too, so it counts only in an import or a comparison."""
    spellings = re.compile(
        "[-_ ]?".join(name.split("-"))
        if "-" in name
        else rf"rule_set.*[\"']{name}[\"']|import.*\b{name}\b|\.{name} import",
        re.IGNORECASE,
    )
    files = {
        path
        for folder in ("exhibit", "templates")
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html")
    }
    naming = {path for path in files if spellings.search(path.read_text(encoding="utf-8"))}
    assert naming - list_own_files(name) == REGISTRIES


def test_an_unknown_name_is_an_error():
    with pytest.raises(UnknownRuleSetError, match=f"{UNKNOWN}: choose from old-maid, happy-families"):
        get_rule_set("whist")


def test_the_desks_forms_reject_an_unknown_rule_set(catalogue, curator):
    [game] = catalogue.find(GameRecord, slug="old-maid")
    before = catalogue.latest_revision()
    edited = curator.press(curator.open(f"/curate/games/{game.id}"), "Save", rule_set="whist")
    assert (edited.status, "Not a valid choice" in edited.text) == (422, True)
    made = curator.press(curator.open(f"/curate/objects/{game.object_id}/games"), "Tap out", rule_set="whist")
    assert (made.status, "Choose pairs or families" in made.text) == (400, True)
    assert catalogue.latest_revision() == before


@pytest.mark.parametrize("name", ["whist", "", None, 7, ["old-maid"]])
def test_an_import_rejects_an_unknown_rule_set(data, catalogue, name):
    game = {"title": "Whist", "rule_set": name, "match_traits": ["pair"]}
    done = import_file(data, json.dumps([{"number": "NEW.1", "games": [game]}]).encode())
    assert list(done.refusals.values()) == [REJECTED.replace("whist", str(name))]
    assert catalogue.find(GameRecord, title="Whist") == []


def test_history_does_not_bring_back_an_unknown_rule_set(catalogue, curator):
    for name in ("whist", "old-maid"):
        change(catalogue, GameRecord, {"slug": "old-maid"}, rule_set=name)
    [game] = catalogue.find(GameRecord, slug="old-maid")
    history = f"/curate/objects/{game.object_id}/history"
    undone = curator.press(curator.open(history), "Undo")
    unknown = str(catalogue.history(game)[-2].id)
    [form] = (fields for _, fields in curator.open(history).forms if fields.get("revision") == unknown)
    for page in (undone, curator.post(history, form)):
        assert (page.status, REJECTED in page.text) == (422, True)
    assert catalogue.get(GameRecord, game.id) == game


def test_a_stored_unknown_rule_set_makes_only_that_game_unplayable(catalogue, client, curator):
    change(catalogue, GameRecord, {"slug": "old-maid"}, rule_set="whist")
    [game] = catalogue.find(GameRecord, slug="old-maid")
    [sentence] = describe_unplayable_games(catalogue)
    assert UNKNOWN in sentence
    assert len(client.get("/play/games").json["games"]) == len(catalogue.find(GameRecord)) - 1
    assert client.post("/play/tables", json={"game": "old-maid"}).status_code == 404
    assert client.get("/print/a4/old-maid.pdf").status_code == 404
    for url in ("/objects", "/objects/misc-331-1981", "/api/objects/misc-331-1981", "/kiosk"):
        assert client.get(url).status_code == 200
    for url in ("", "/games", f"/objects/{game.object_id}/games", f"/games/{game.id}/groups"):
        page = curator.open(f"/curate{url}")
        assert (page.status, UNKNOWN in page.text) == (200, True)

    curator.press(page, "Save", rule_set="old-maid")
    assert describe_unplayable_games(catalogue) == []


def test_a_stored_table_with_an_unknown_rule_set_has_ended(client, data):
    player = Player.deal(client, "old-maid")
    with closing(sqlite3.connect(data.tables)) as db, db:
        [(state,)] = db.execute("SELECT state FROM tables")
        db.execute("UPDATE tables SET state = ?", [state.replace(b'set":"old-maid"', b'set":"whist"')])
    assert (player.look().status_code, player.look().json) == (404, {"error": "This game has ended."})


@pytest.mark.parametrize(
    ("slug", "limit"), [("old-maid", "MAX_DRAWS"), ("happy-families", "MAX_ASKS_PER_PART")]
)
def test_a_game_that_is_called_off_names_nobody(client, seeds, monkeypatch, slug, limit):
    monkeypatch.setattr(f"exhibit.games.{slug.replace('-', '_')}.game.{limit}", 1)
    seeds.append("called off")  # positions are cached by seed, so no other test may share it
    player = Player.deal(client, slug)
    first = player.look().json
    view = player.move(first["version"], first["view"]["moves"][0]).json["view"]
    lines = ["It went on so long that we stopped it."]
    assert view["prompt"] == "Nobody wins this one."
    assert view["result"] == {"winner": None, "winners": [], "loser": None, "oddCard": None, "lines": lines}
