"""Routes for the menu, and for each game's or object's pictures and story. Desk trials include drafts."""

from flask import Blueprint, Response, abort, request

from exhibit.catalogue.showing import ShownObject, public_object
from exhibit.gallery import exhibits
from exhibit.gallery.deck import Playable, playable_games
from exhibit.web import doors, stores, translated
from exhibit.web.assets import asset
from exhibit.web.language import gettext as _
from exhibit.web.language import listed
from exhibit.web.museum import logo_url, museum
from exhibit.web.play import describing
from exhibit.web.play.codes import qr_code
from exhibit.web.play.describing import Json
from exhibit.web.play.requests import refuse_in_json
from exhibit.web.play.shell import describe_languages
from exhibit.web.play.staff import describe_conduct

blueprint = Blueprint("games", __name__)
refuse_in_json(blueprint)


def find_game(slug: str) -> Playable:
    found = playable_games(stores.catalogue(), doors.current(), with_drafts=doors.at_desk(), slug=slug)
    return found[0] if found else abort(404, _("That game is not on offer just now."))


@blueprint.get("/games")
def menu() -> Json:
    catalogue, door = stores.catalogue(), doors.current()
    on_trial = request.args.get("game") if doors.at_desk() else None
    games = [find_game(on_trial)] if on_trial else playable_games(catalogue, door)
    objects = [] if on_trial else exhibits.chosen_objects(catalogue, door)
    games, objects = [*map(translated.playable, games)], [*map(translated.shown, objects)]
    chosen = translated.kiosk_menus()
    return {
        "games": [describing.game_entry(game) for game in games],
        "objects": [describing.entry(shown) for shown in objects],
        "notice": f"{_stand_in_notice(games)} {translated.notice()}".strip(),
        "languages": describe_languages(),
        "conduct": describe_conduct(),
        "script": asset("js/main.js"),
        "museum": {"name": museum().name, "logo": logo_url()},
        "welcome": chosen.welcome or _("Come and play!"),
        "chooseGame": chosen.choose_game or _("Choose a card game"),
        "touchToStart": chosen.touch_to_start or _("Touch to start"),
    }


@blueprint.get("/games/<slug>")
def pack(slug: str) -> Json:
    game = translated.playable(find_game(slug))
    return describing.pack(game.shown, game.deck.game) | {"deck": describing.describe_deck(game.deck)}


@blueprint.get("/objects/<slug>")
def exhibit(slug: str) -> Json:
    return describing.pack(translated.shown(_find_object(slug)), None)


@blueprint.get("/objects/<slug>/code.svg")
def page_code(slug: str) -> Response:
    return qr_code(doors.public_address("browse.object.page", slug=_find_object(slug).item.slug))


@blueprint.get("/edition")
def edition() -> Json:
    return {"edition": exhibits.edition(stores.catalogue(), stores.data_folder())}


def _find_object(slug: str) -> ShownObject:
    shown = public_object(stores.catalogue(), doors.current(), slug=slug)
    return shown or abort(404, _("That object is not on show just now."))


def _stand_in_notice(games: list[Playable]) -> str:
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
    made_by = _("The originals were made by %(makers)s", makers=listed(makers))
    return f"{notice} {made_by.rstrip('.')}."
