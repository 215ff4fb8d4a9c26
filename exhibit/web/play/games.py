"""Routes for the menu, and for each game's or object's pictures and label. Desk trials include drafts."""

from flask import Blueprint, Response, abort, request

from exhibit.catalogue.visibility import ShownObject, find_public_object
from exhibit.gallery import exhibitions
from exhibit.gallery.deck import PlayableGame, list_playable_games
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.screens import content
from exhibit.web import audiences, db, urls
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.i18n.language import join_names
from exhibit.web.media.assets import get_asset_url
from exhibit.web.media.branding import get_logo_url, get_museum
from exhibit.web.media.look_sheet import serialize_look
from exhibit.web.play.json_api import register_json_errors
from exhibit.web.play.qr import render_qr_code
from exhibit.web.play.serializers import packs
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
    catalogue, audience = db.get_catalogue(), audiences.get_audience()
    on_trial = request.args.get("game") if audiences.is_desk_request() else None
    default = exhibitions.find_default_exhibition(catalogue) or abort(404)
    shown = localization.translate_exhibition(
        exhibitions.build_shown_exhibition(ObjectFinder(catalogue, audience), default)
    )
    games = [localization.translate_playable(find_game(on_trial))] if on_trial else shown.games
    objects, chosen = [] if on_trial else shown.objects, shown.exhibition
    return {
        "games": [packs.serialize_game_entry(game) for game in games],
        "objects": [packs.serialize_menu_entry(shown) for shown in objects],
        "notice": f"{_build_stand_in_notice(games)} {localization.get_translation_notice()}".strip(),
        "languages": serialize_languages(),
        "conduct": serialize_kiosk_settings(),
        "script": get_asset_url("js/main.js"),
        "look": serialize_look(),
        "museum": {"name": get_museum().name, "logo": get_logo_url()},
        "welcome": chosen.title,
        "chooseGame": chosen.subtitle,
        "touchToStart": chosen.touch_to_start or _("Touch to start"),
    }


@blueprint.get("/games/<slug>")
def pack(slug: str) -> Json:
    game = localization.translate_playable(find_game(slug))
    return packs.serialize_pack(game.shown, game.deck.game) | {"deck": packs.serialize_deck(game.deck)}


@blueprint.get("/objects/<slug>")
def exhibit(slug: str) -> Json:
    return packs.serialize_pack(localization.translate_shown_object(_find_object(slug)), None)


@blueprint.get("/objects/<slug>/code.svg")
def page_code(slug: str) -> Response:
    return render_qr_code(urls.build_public_url("browse.object.page", slug=_find_object(slug).item.slug))


@blueprint.get("/edition")
def edition() -> Json:
    return {"edition": content.get_content_version(db.get_catalogue(), db.get_data_folder())}


def _find_object(slug: str) -> ShownObject:
    shown = find_public_object(db.get_catalogue(), audiences.get_audience(), slug=slug)
    return shown or abort(404, _("That object is not on show just now."))


def _build_stand_in_notice(games: list[PlayableGame]) -> str:
    drawn = [game.shown for game in games if game.shown.has_stand_ins]
    if not drawn:
        return ""
    originals = [shown.item for shown in drawn if not shown.item.is_reconstruction]
    makers = list(dict.fromkeys(maker.name for item in originals for maker in item.makers))
    featured = [picture for game in games if game.deck.game.featured for picture in game.shown.pictures]
    if all(picture.scan.stand_in for picture in featured):
        notice = _("These cards are stand-ins, drawn for this screen.")
    else:
        notice = _("Some cards are stand-ins, drawn for this screen.")
    if not makers:
        return notice
    made_by = _("The originals were made by %(makers)s", makers=join_names(makers))
    return f"{notice} {made_by.rstrip('.')}."
