"""Kiosk previews for curators: trying a draft game, story or exhibition, or viewing an unsaved record."""

from flask import Blueprint, abort, request, url_for
from flask_wtf.csrf import generate_csrf  # type: ignore[import-untyped]

from exhibit.catalogue.records import Exhibition, GameRecord, MuseumObject, Story
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.gallery.deck import make_deck
from exhibit.games.base import UnplayableError
from exhibit.web import db
from exhibit.web.play import games, speech, stories, tables
from exhibit.web.play.serializers import packs
from exhibit.web.play.shell import render_shell

blueprint = Blueprint("kiosk_preview", __name__, url_prefix="/trial")
# The same routes as /play, but behind the desk's sign-in, where drafts are visible too.
for area in (games, speech, stories, tables):
    blueprint.register_blueprint(area.blueprint)


@blueprint.get("")
def page() -> str:
    if "story" in request.args:
        return _render_story_trial(request.args["story"])
    if "exhibition" in request.args:
        return _render_exhibition_trial(request.args["exhibition"])
    return _render_game_trial(request.args.get("game", ""))


def _render_exhibition_trial(slug: str) -> str:
    found = db.get_catalogue().find(Exhibition, slug=slug)
    if not found:
        abort(404, "There is no such exhibition to try. It may have been deleted.")
    return _render_trial(url_for("curate.exhibitions.edit", record_id=found[0].id))


def _render_story_trial(slug: str) -> str:
    found = db.get_catalogue().find(Story, slug=slug)
    if not found:
        abort(404, "There is no such story to try. It may have been deleted.")
    return _render_trial(url_for("curate.stories.edit", record_id=found[0].id))


def _render_game_trial(slug: str) -> str:
    catalogue = db.get_catalogue()
    found = catalogue.find(GameRecord, slug=slug)
    packs = catalogue.find(MuseumObject, id=found[0].object_id) if found else []
    if not packs:
        abort(404, "There is no such game to try. It may have been deleted.")
    game = found[0]
    try:
        make_deck(build_shown_object(catalogue, packs[0], "kiosk"), game)
    except UnplayableError as error:
        abort(422, f"“{game.title}” cannot be played yet. {error}")
    return _render_trial(url_for("curate.games.edit", game_id=game.id), game=game.slug)


def _render_trial(desk_url: str, *, game: str = "") -> str:
    return render_shell(
        "kiosk",
        desk=desk_url,
        root=url_for("curate.kiosk_preview.page"),
        trial={"game": game, "proof": generate_csrf()},
        canInvite=False,
    )


def render_object_preview(shown: ShownObject) -> str:
    """Render the kiosk at an object's label.

    After layout, the root element has `data-label-fits` and `data-label-pages`.
    """
    game = next(iter(shown.games), None)
    preview = {
        "exhibit": packs.serialize_menu_entry(shown, game),
        "pack": packs.serialize_pack(shown, game),
    }
    return render_shell("kiosk", preview=preview)
