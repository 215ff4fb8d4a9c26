"""The public site."""

from flask import Blueprint

from exhibit.web import labels
from exhibit.web.browse import collection, object_page

blueprint = Blueprint("browse", __name__)
blueprint.register_blueprint(collection.blueprint)
blueprint.register_blueprint(object_page.blueprint)
blueprint.context_processor(lambda: {"labels": labels})
