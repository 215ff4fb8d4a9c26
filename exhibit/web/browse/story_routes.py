"""Routes for the public stories."""

from flask import Blueprint, abort, render_template

from exhibit.catalogue.records import Entry, Exhibition, Story
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story
from exhibit.web import db, labels, urls
from exhibit.web.browse import seo, story_page
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.current_exhibition import get_current_exhibition
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("story", __name__, url_prefix="/stories")


@blueprint.get("")
def index() -> str:
    finder = ObjectFinder(db.get_catalogue(), "web")
    stories = [
        (localization.translate_story(build_shown_story(finder, story)), ExhibitionLinks(_choose_host(story)))
        for story in exhibitions.list_public_stories(finder.catalogue)
    ]
    pictures = [picture for shown, _links in stories for picture in shown.cover]
    return render_template(
        "browse/stories.html",
        stories=stories,
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_list(
            _("Stories"),
            _("Look closely, one detail at a time."),
            urls.build_public_url(".index"),
            next(iter(pictures), None),
        ),
    )


@blueprint.get("/<slug>")
def page(slug: str) -> str:
    catalogue = db.get_catalogue()
    story = next(iter(exhibitions.list_public_stories(catalogue, slug=slug)), None) or abort(404)
    return story_page.render_story_page(
        ObjectFinder(catalogue, "web"), ExhibitionLinks(_choose_host(story)), story
    )


def _choose_host(story: Story) -> Exhibition:
    """Return an open exhibition that lists this public story: the visitor's own, if it does."""
    catalogue, current = db.get_catalogue(), get_current_exhibition()
    listing = {entry.exhibition_id for entry in catalogue.find(Entry, story_id=story.id)}
    hosts = [each for each in exhibitions.list_open_exhibitions(catalogue) if each.id in listing]
    return current if current in hosts else hosts[0]
