"""The public collection pages."""

from flask import Blueprint

from exhibit.catalogue.search import LONGEST_QUERY
from exhibit.web import doors, labels
from exhibit.web.browse import collection, object_page, sitemap

blueprint = Blueprint("browse", __name__)
for section in (collection, object_page, sitemap):
    blueprint.register_blueprint(section.blueprint)

_FOR_TEMPLATES = {"labels": labels, "public_address": doors.public_address, "longest_query": LONGEST_QUERY}
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(_FOR_TEMPLATES))
