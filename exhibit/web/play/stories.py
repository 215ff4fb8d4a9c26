"""The route for a story's steps. Desk trials include drafts."""

from flask import Blueprint, abort

from exhibit.catalogue.records import Story
from exhibit.gallery.exhibitions import list_public_stories
from exhibit.gallery.stories import build_shown_story
from exhibit.web import audiences, db
from exhibit.web.current_exhibition import make_finder
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.json_api import register_json_errors
from exhibit.web.play.serializers.packs import Json
from exhibit.web.play.serializers.stories import serialize_story

blueprint = Blueprint("stories", __name__)
register_json_errors(blueprint)


@blueprint.get("/stories/<slug>")
def story(slug: str) -> Json:
    catalogue = db.get_catalogue()
    if audiences.is_desk_request():
        found = catalogue.find(Story, slug=slug)
    else:
        found = list_public_stories(catalogue, slug=slug)
    if not found:
        abort(404, _("That story is not on show just now."))
    return serialize_story(localization.translate_story(build_shown_story(make_finder(), found[0])))
