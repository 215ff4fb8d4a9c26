"""The blueprint for editing an object's cards and other parts."""

from flask import Blueprint

from exhibit.web.curate.cards import grid_page, part_page

blueprint = Blueprint("cards", __name__, url_prefix="/objects/<int:object_id>/cards")

blueprint.add_url_rule("", view_func=grid_page.grid, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:part_id>", view_func=part_page.part, methods=["GET", "POST"])
