"""What is public on a given day, and what an exhibition offers."""

from datetime import datetime

import pytest
from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import (
    Entry,
    Exhibition,
    GameRecord,
    RecordError,
    Step,
    Story,
    build_validated,
)
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.gallery import exhibitions, museum_time
from exhibit.gallery.object_finder import ObjectFinder
from tests.support import change


def list_games(catalogue, exhibition, audience="kiosk"):
    shown = exhibitions.build_shown_exhibition(ObjectFinder(catalogue, audience), exhibition)
    return [each.deck.game.slug for each in shown.games]


@pytest.mark.parametrize(
    ("utc", "state"),
    [
        ("2030-06-30T11:59", "coming"),
        ("2030-06-30T12:00", "open"),
        ("2030-07-02T11:59", "open"),
        ("2030-07-02T12:00", "closed"),
    ],
)
def test_an_exhibition_and_its_story_are_public_on_its_days_at_the_museum(catalogue, monkeypatch, utc, state):
    monkeypatch.setattr(museum_time, "get_utc_now", lambda: datetime.fromisoformat(f"{utc}Z"))
    with catalogue.edit("Ann") as edit:
        settings.save(edit, ExhibitionSettings(time_zone="Pacific/Auckland"))
        show = edit.save(
            Exhibition(title="Tarot", status="public", first_day="2030-07-01", last_day="2030-07-02")
        )
        story = edit.save(Story(title="Courts", status="public"))
        edit.save(Step(story_id=story.id, title="Kings"))
        edit.save(Entry(exhibition_id=show.id, story_id=story.id))
    assert exhibitions.get_state(catalogue, show) == state
    assert (show in exhibitions.list_open_exhibitions(catalogue)) == (state == "open")
    assert (story in exhibitions.list_public_stories(catalogue)) == (state == "open")


@pytest.mark.parametrize(
    ("kind", "values"),
    [(Story, {"status": "draft"}), (Story, {"deleted": True}), (Exhibition, {"status": "draft"})],
)
def test_a_story_is_withdrawn_by_itself_or_with_its_exhibition(catalogue, kind, values):
    story = exhibitions.list_public_stories(catalogue)[0]
    change(catalogue, kind, {"id": story.id} if kind is Story else {}, **values)
    assert exhibitions.list_public_stories(catalogue, slug=story.slug) == []


def test_the_default_offers_a_new_game_until_any_exhibition_has_listed_it(catalogue):
    default = exhibitions.find_default_exhibition(catalogue)
    with catalogue.edit("Ann") as edit:
        game = edit.save(replace(catalogue.find(GameRecord)[0], id=0, slug="new"))
        other = edit.save(Exhibition(title="Other"))
    assert (list_games(catalogue, default)[-1], list_games(catalogue, other)) == ("new", [])
    with catalogue.edit("Ann") as edit:
        for _ in range(2):
            edit.save(Entry(exhibition_id=other.id, game_id=game.id))
    assert ("new" in list_games(catalogue, default), list_games(catalogue, other)) == (False, ["new"])
    change(catalogue, GameRecord, {"id": game.id}, on_kiosk=False)
    assert (list_games(catalogue, other), list_games(catalogue, other, "web")) == ([], ["new"])


def test_a_packs_games_share_a_tile_led_by_its_featured_game(catalogue):
    [game] = catalogue.find(GameRecord, slug="vieux-garcon")
    change(catalogue, Entry, {"game_id": game.id}, featured=True)
    shown = exhibitions.build_shown_exhibition(
        ObjectFinder(catalogue, "kiosk"), catalogue.find(Exhibition)[0]
    )
    same_pack = [each for each in shown.games if each.deck.game.object_id == game.object_id]
    [tile] = [tile for tile in shown.tiles if any(each in tile.offers for each in same_pack)]
    assert (tile.featured, len(tile.offers), tile.offers[0].deck.game) == (True, 4, game)


@pytest.mark.parametrize("targets", [{}, {"game_id": 1, "story_id": 1}])
def test_an_entry_is_for_exactly_one_thing(targets):
    with pytest.raises(RecordError, match="one game, one story or one object"):
        build_validated(Entry, {"exhibition_id": 1} | targets)
