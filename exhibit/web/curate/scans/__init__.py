"""The blueprint for an object's Pictures tab."""

from flask import Blueprint

from exhibit.web.curate.scans import cuts, overview, picture, sending, together

blueprint = Blueprint("scans", __name__, url_prefix="/objects/<int:object_id>/pictures")
blueprint.add_url_rule("", view_func=overview.page)
for area in (overview, sending, picture, cuts, together):
    blueprint.register_blueprint(area.blueprint)
