"""The public website's pages."""

from flask import Blueprint

from exhibit.catalogue.search import MAX_QUERY_LENGTH
from exhibit.web import labels, urls
from exhibit.web.browse import (
    card_wall,
    collection,
    data_page,
    exhibition_routes,
    filter_page,
    maker_routes,
    navigation,
    object_routes,
    sitemap,
    story_routes,
    visit,
)

blueprint = Blueprint("browse", __name__)
for section in (
    exhibition_routes,
    story_routes,
    card_wall,
    collection,
    filter_page,
    object_routes,
    maker_routes,
    data_page,
    sitemap,
):
    blueprint.register_blueprint(section.blueprint)

_TEMPLATE_GLOBALS = {
    "labels": labels,
    "build_public_url": urls.build_public_url,
    "build_visit_url": visit.build_visit_url,
    "get_visited_slug": visit.get_visited_slug,
    "list_sections": navigation.list_sections,
    "longest_query": MAX_QUERY_LENGTH,
}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(_TEMPLATE_GLOBALS))
