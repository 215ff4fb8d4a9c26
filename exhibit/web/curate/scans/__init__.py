"""The blueprint for an object's Pictures tab."""

from flask import Blueprint

from exhibit.web.curate.scans import bulk_edit, cuts, overview, picture_page, shape, upload

blueprint = Blueprint("scans", __name__, url_prefix="/objects/<int:object_id>/pictures")
blueprint.add_url_rule("", view_func=overview.page)
for area in (overview, upload, picture_page, cuts, bulk_edit, shape):
    blueprint.register_blueprint(area.blueprint)
