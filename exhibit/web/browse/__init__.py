"""The public collection pages."""

from flask import Blueprint

from exhibit.catalogue.search import MAX_QUERY_LENGTH
from exhibit.web import labels, urls
from exhibit.web.browse import collection, object_routes, sitemap

blueprint = Blueprint("browse", __name__)
for section in (collection, object_routes, sitemap):
    blueprint.register_blueprint(section.blueprint)

_TEMPLATE_GLOBALS = {
    "labels": labels,
    "build_public_url": urls.build_public_url,
    "longest_query": MAX_QUERY_LENGTH,
}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(_TEMPLATE_GLOBALS))
