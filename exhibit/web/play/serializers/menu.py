"""Serializes what an exhibition offers on the home screen."""

from exhibit.catalogue.visibility import Picture
from exhibit.gallery.deck import PlayableGame
from exhibit.gallery.exhibitions import Offer, ShownExhibition, Tile
from exhibit.gallery.stories import ShownStory
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import join_names
from exhibit.web.markdown import render_markdown
from exhibit.web.play.serializers import packs
from exhibit.web.play.serializers.packs import Json
from exhibit.web.play.serializers.stories import serialize_story_entry


def serialize_offers(shown: ShownExhibition) -> Json:
    """Serialize a translated exhibition. A tile names its games, story or object by their paths."""
    games = [packs.serialize_game_entry(each) for each in shown.games]
    stories = [serialize_story_entry(each) for each in shown.stories]
    objects = [packs.serialize_menu_entry(each) for each in shown.objects]
    offers: list[Offer] = [*shown.games, *shown.stories, *shown.objects]
    paths = {
        id(offer): entry["path"] for offer, entry in zip(offers, (*games, *stories, *objects), strict=True)
    }
    exhibition = shown.exhibition
    return {
        "games": games,
        "stories": stories,
        "objects": objects,
        "tiles": [
            {"paths": [paths[id(offer)] for offer in tile.offers], "featured": tile.featured}
            for tile in shown.tiles
        ],
        "cover": [
            {"title": "", "picture": packs.serialize_picture(each, f"scan {each.scan.id}")}
            for each in shown.cover
        ],
        "title": exhibition.title,
        "subtitle": exhibition.subtitle,
        "introduction": render_markdown(exhibition.introduction, with_links=False),
        "touchToStart": exhibition.touch_to_start or _("Touch to start"),
    }


def build_stand_in_notice(shown: ShownExhibition) -> str:
    """Return the home screen's one notice about stand-ins, or nothing if it shows none."""
    tiles = [tile for tile in shown.tiles if tile.featured] or shown.tiles
    are_drawn = [picture.scan.stand_in for tile in tiles for picture in _list_pictures(tile)]
    if not any(are_drawn):
        return ""
    if all(are_drawn):
        notice = _("These cards are stand-ins, drawn for this screen.")
    else:
        notice = _("Some cards are stand-ins, drawn for this screen.")
    drawn = [game.shown for game in shown.games if game.shown.has_stand_ins]
    originals = [each.item for each in drawn if not each.item.is_reconstruction]
    makers = list(dict.fromkeys(maker.name for item in originals for maker in item.makers))
    if not makers:
        return notice
    made_by = _("The originals were made by %(makers)s", makers=join_names(makers))
    return f"{notice} {made_by.rstrip('.')}."


def _list_pictures(tile: Tile) -> list[Picture]:
    offer = tile.offers[0]
    if isinstance(offer, ShownStory):
        return offer.cover
    return (offer.shown if isinstance(offer, PlayableGame) else offer).pictures
