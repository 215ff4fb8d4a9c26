"""Routes for the menu, and for each game's or object's pictures and label. Desk trials include drafts."""

from flask import Blueprint, Response, abort, request

from exhibit.catalogue.records import Exhibition
from exhibit.catalogue.visibility import ShownObject, find_public_object
from exhibit.gallery.deck import PlayableGame, list_playable_games
from exhibit.gallery.exhibitions import ShownEntry, ShownExhibition, build_shown_exhibition, find_story_about
from exhibit.web import audiences, db, urls
from exhibit.web.current_exhibition import get_current_exhibition, make_finder
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.media.assets import get_asset_url
from exhibit.web.media.branding import get_logo_url, get_museum
from exhibit.web.media.look_sheet import serialize_look
from exhibit.web.play.edition import serialize_edition
from exhibit.web.play.json_api import register_json_errors
from exhibit.web.play.qr import render_qr_code
from exhibit.web.play.serializers import packs
from exhibit.web.play.serializers.ending import serialize_ending
from exhibit.web.play.serializers.menu import build_stand_in_notice, serialize_offers
from exhibit.web.play.serializers.packs import Json
from exhibit.web.play.shell import serialize_languages
from exhibit.web.play.staff import serialize_kiosk_settings

blueprint = Blueprint("games", __name__)
register_json_errors(blueprint)


def find_game(slug: str) -> PlayableGame:
    found = list_playable_games(
        db.get_catalogue(), audiences.get_audience(), with_drafts=audiences.is_desk_request(), slug=slug
    )
    return found[0] if found else abort(404, _("That game is not on offer just now."))


@blueprint.get("/games")
def menu() -> Json:
    shown = _choose_offers()
    return serialize_offers(shown) | {
        "notice": f"{build_stand_in_notice(shown)} {localization.get_translation_notice()}".strip(),
        "languages": serialize_languages(),
        "conduct": serialize_kiosk_settings(),
        "script": get_asset_url("js/main.js"),
        "look": serialize_look(),
        "museum": {"name": get_museum().name, "logo": get_logo_url()},
    }


@blueprint.get("/games/<slug>")
def pack(slug: str) -> Json:
    game = localization.translate_playable(find_game(slug))
    return packs.serialize_pack(game.shown, game.deck.game) | {
        "deck": packs.serialize_deck(game.deck, game.shown)
    }


@blueprint.get("/games/<slug>/ending")
def ending(slug: str) -> Json:
    game, exhibition = find_game(slug), get_current_exhibition()
    story = find_story_about(make_finder(), exhibition, game.shown.item.id) if exhibition else None
    return serialize_ending(
        localization.translate_playable(game), story and localization.translate_story(story)
    )


@blueprint.get("/objects/<slug>")
def exhibit(slug: str) -> Json:
    return packs.serialize_pack(localization.translate_shown_object(_find_object(slug)), None)


@blueprint.get("/objects/<slug>/code.svg")
def page_code(slug: str) -> Response:
    return render_qr_code(urls.build_public_url("browse.object.page", slug=_find_object(slug).item.slug))


@blueprint.get("/edition")
def edition() -> Json:
    return serialize_edition()


def _find_object(slug: str) -> ShownObject:
    shown = find_public_object(db.get_catalogue(), audiences.get_audience(), slug=slug)
    return shown or abort(404, _("That object is not on show just now."))


def _choose_offers() -> ShownExhibition:
    """Return the current exhibition, translated. With `?game=`, it offers that game alone."""
    catalogue, audience = db.get_catalogue(), audiences.get_audience()
    exhibition = get_current_exhibition()
    if slug := request.args.get("game"):
        games = list_playable_games(catalogue, audience, with_drafts=audiences.is_desk_request(), slug=slug)
    elif exhibition:
        return localization.translate_exhibition(build_shown_exhibition(make_finder(), exhibition))
    else:  # a published game is always offered online
        games = list_playable_games(catalogue, audience) if audience == "web" else []
    return ShownExhibition(
        localization.translate_record(exhibition) if exhibition else Exhibition(title=_("Come and play!")),
        [ShownEntry(localization.translate_playable(game), featured=False) for game in games],
        pages=[],
        cover=[],
    )
