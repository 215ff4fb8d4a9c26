import re

import pytest

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.gallery import contrast
from exhibit.gallery.deck import list_playable_games
from exhibit.games.registry import RULE_SETS
from tests.support import change

FAMILIES = [f"{who} {name}" for name in ("Ash", "Elm", "Oak") for who in ("Mr.", "Mrs.", "Master", "Miss")]


@pytest.fixture
def pack(catalogue, curator):
    def make(titles):
        with catalogue.edit("A curator") as edit:
            item = edit.save(MuseumObject(number="NEW.1", title="Trees"))
            for title in titles:
                edit.save(Part(object_id=item.id, title=title))
        return curator.open(f"/curate/objects/{item.id}/games")

    return make


def page_of(curator, catalogue, slug, tab=""):
    return curator.open(f"/curate/games/{catalogue.find(GameRecord, slug=slug)[0].id}{tab}")


def deck(catalogue, slug):
    return list_playable_games(catalogue, "kiosk", slug=slug, with_drafts=True)[0].deck


def ids(catalogue, *titles):
    return [str(catalogue.find(Part, title=title)[0].id) for title in titles]


def on_the_kiosk(catalogue):
    return [each.deck.game.slug for each in list_playable_games(catalogue, "kiosk")]


def test_an_incomplete_pack_is_explained_mended_tried_and_published_last(catalogue, curator, pack):
    page = curator.press(pack(FAMILIES[1:]), "Make a game of families")
    assert "The Ash family has three cards" in page.text
    page = curator.press(page, "Publish", tagline="Kept")
    assert catalogue.find(MuseumObject, number="NEW.1")[0].status == "draft"
    page = curator.press(page, "Play without these 3 cards")
    assert (deck(catalogue, "trees").set_names, deck(catalogue, "trees").game.tagline) == (
        ("Elm", "Oak"),
        "Kept",
    )
    trial = curator.press(page, "Try it")
    assert (trial.status, trial.address) == (200, "/curate/trial?game=trees")
    assert "trees" not in on_the_kiosk(catalogue)
    page = curator.press(page, "Publish the game and its pack")
    assert on_the_kiosk(catalogue)[-1] == "trees"

    for button, status, deleted in (
        ("Withdraw", "draft", False),
        ("Delete", "draft", True),
        ("Undelete", "draft", False),
    ):
        page = curator.press(page, button)
        [game] = catalogue.find(GameRecord, with_deleted=True, slug="trees")
        assert (game.status, game.deleted) == (status, deleted)
        assert "Trees" in curator.open("/curate/games").text


def test_an_even_pack_loses_the_card_that_other_games_leave_out(catalogue, curator, pack):
    titles = [
        f"{rank} of {suit}" for rank in ("9", "Queen", "King") for suit in ("hearts", "clubs", "x", "y")
    ]
    page = curator.press(pack([*titles, "7 of x", "7 of y"]), "Make a game of pairs")
    page = curator.press(page, "Play without Queen of clubs")
    assert "13 cards: six pairs and one left over" in page.text
    assert deck(catalogue, "trees").odd_card_name == "the odd queen"


def test_cards_are_grouped_by_tapping(catalogue, curator, pack):
    page = curator.press(
        pack(["Cat", "Dog", "Kitten", "Puppy", "Red hen", "Grey hen", "Ogre", "Spare"]), "Tap out pairs"
    )
    assert "Tap the cards first" in curator.press(page, "Make pairs").text
    tapped = ids(catalogue, "Cat", "Kitten", "Dog", "Puppy", "Red hen", "Grey hen")
    page = curator.press(page, "Make pairs", card=sorted(tapped), order=" ".join(tapped))
    refused = curator.press(page, "Save", name=["Cats", "Cats", "Hen"])
    assert (refused.status, refused.html.count('value="Cats"')) == (422, 2)
    page = curator.press(page, "Leave out", card=ids(catalogue, "Spare"), name=["Cats", "Dogs", "Hen"])
    made = deck(catalogue, "trees")
    assert (made.set_names, made.sets) == (("Cats", "Dogs", "Hen", "Ogre"), [0, 0, 1, 1, 2, 2, 3])
    page = curator.press(page, "Add to", card=ids(catalogue, "Spare", "Ogre"), join="Dogs")
    assert "Every card has a partner" in page.text
    curator.press(page, "Ungroup", card=ids(catalogue, "Ogre", "Spare", "Puppy"))
    assert catalogue.find(Part, title="Puppy")[0].traits == {}


def test_families_of_another_size_are_tapped_out_and_may_be_mixed(catalogue, curator, pack):
    titles = ["Cat", "Kitten", "Lion", "Dog", "Puppy", "Wolf", "Fox"]
    page = curator.press(pack(titles), "Tap out families")
    tapped = ids(catalogue, *titles[:6])
    page = curator.press(page, "Make families", card=tapped, order=" ".join(tapped), size="3")
    page = curator.press(page, "Leave out", card=ids(catalogue, "Fox"))
    assert deck(catalogue, "trees").sets == [0, 0, 0, 1, 1, 1]
    assert '<option value="3" selected>' in page.html
    page = curator.press(page, "Add to", card=ids(catalogue, "Fox"), join="2")
    assert "family has three cards, not four" in page.text
    assert "The families differ in size" in page.text
    curator.press(page_of(curator, catalogue, "trees"), "Save", mixed_sizes="y")
    assert deck(catalogue, "trees").sets == [0, 0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize("slug", ["happy-families", "old-maid-colour"])
def test_regrouping_a_variant_leaves_the_other_games_alone(catalogue, curator, slug):
    before = [each.deck for each in list_playable_games(catalogue, "kiosk")]
    page = curator.press(page_of(curator, catalogue, slug), "Duplicate")
    page = curator.press(page, "Change the")
    names = page.button("Save")["owner"][1].getlist("name")
    page = curator.press(page, "Save", name=["Renamed", *names[1:]])
    variant = deck(catalogue, catalogue.find(GameRecord)[-1].slug)
    assert (variant.sets, "Renamed" in variant.set_names) == (deck(catalogue, slug).sets, True)
    curator.press(page, "Use these groups")
    assert [each.deck for each in list_playable_games(catalogue, "kiosk")] == before


def test_saving_any_game_untouched_changes_nothing(catalogue, curator):
    before = catalogue.latest_revision()
    for game in catalogue.find(GameRecord):
        page = page_of(curator, catalogue, game.slug)
        assert "Saved." in curator.press(page, "Save", colour=game.colour.lower()).text
        assert (
            "Saved." in curator.press(page_of(curator, catalogue, game.slug, "/groups"), "Save and go").text
        )
    assert catalogue.latest_revision() == before


def test_a_pale_cloth_and_a_high_stake_are_refused(catalogue, curator):
    page = page_of(curator, catalogue, "happy-families")
    page = curator.press(page, "Save", colour="#ffcc00", counters="2", rulings="Kept")
    darker = contrast.darken_for_cloth("#ffcc00")
    assert (page.status, darker in page.text, "more counters than" in page.text) == (422, True, True)
    curator.press(page, "Save", colour=darker, stake="2")
    game = deck(catalogue, "happy-families").game
    assert (game.colour, game.counters, game.rulings) == (darker, 2, "Kept")


def test_rules_that_break_a_published_game_warn_and_going_back_keeps_the_typing(catalogue, curator):
    page = page_of(curator, catalogue, "happy-families")
    warning = curator.press(page, "Save", rule_set="old-maid", rulings="Kept for later")
    assert (warning.status, "Every card has a partner" in warning.text) == (409, True)
    assert "Kept for later" in curator.press(warning, "Go back").text
    assert "happy-families" in on_the_kiosk(catalogue)


def test_each_choice_of_rules_says_which_fields_apply_to_it(catalogue, curator):
    page = page_of(curator, catalogue, "old-maid")
    features = re.findall(r'data-features="([^"]*)"[^>]*value="([^"]*)"', page.html)
    assert [name for _, name in features] == list(RULE_SETS)
    assert {("odd-card", "old-maid"), ("counters mixed-sizes", "happy-families")} <= set(features)


def test_two_people_editing_a_game_get_a_choice(catalogue, curator):
    page = page_of(curator, catalogue, "old-maid")
    change(catalogue, GameRecord, {"slug": "old-maid"}, tagline="Theirs")
    assert "Someone else changed this too" in curator.press(page, "Save", tagline="Mine").text


@pytest.mark.parametrize(("button", "why"), [("Withdraw", "withdrawn"), ("Delete", "deleted")])
def test_taking_a_pack_away_warns_of_every_game_that_goes_with_it(catalogue, curator, button, why):
    [pack] = catalogue.find(MuseumObject, number="RECON.1")
    warning = curator.press(curator.open(f"/curate/objects/{pack.id}"), button)
    assert "This would break 4 published games" in warning.text
    assert f"Its pack would be {why}" in warning.text
    games = len(catalogue.find(GameRecord))
    assert len(on_the_kiosk(catalogue)) == games
    curator.press(warning, "Go on")
    assert len(on_the_kiosk(catalogue)) == games - 4


def test_restoring_a_deleted_games_wording_does_not_publish_it(catalogue, curator):
    [game] = catalogue.find(GameRecord, slug="old-maid")
    page = curator.press(page_of(curator, catalogue, game.slug), "Save", tagline="New words")
    history = f"/curate/objects/{game.object_id}/history"
    restore = curator.open(history).button("Restore")["owner"][1]
    curator.press(page, "Delete")
    curator.press(curator.open(history), "Restore", batch=restore["batch"], revision=restore["revision"])
    assert not catalogue.get(GameRecord, game.id).deleted
    assert game.slug not in on_the_kiosk(catalogue)


def test_a_games_page_says_what_has_become_of_its_pack(catalogue, curator, pack):
    page = curator.press(pack(FAMILIES), "Make a game of families")
    assert "The pack is a draft" in page.text
    change(catalogue, MuseumObject, {"number": "NEW.1"}, status="public")
    assert "card list, which is public" in curator.press(page, "Change the families").text
    change(catalogue, MuseumObject, {"number": "NEW.1"}, deleted=True)
    assert "The pack is deleted" in curator.open(page.address).text
