"""The blueprint for editing an object's cards and other parts."""

from flask import Blueprint

from exhibit.web.curate.cards import (
    grid_page,
    naming_helpers,
    pairs_page,
    part_page,
    pattern_page,
    reading_page,
)

blueprint = Blueprint("cards", __name__, url_prefix="/objects/<int:object_id>/cards")

blueprint.add_url_rule("", view_func=grid_page.grid, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:part_id>", view_func=part_page.part, methods=["GET", "POST"])
blueprint.add_url_rule("/pattern", view_func=pattern_page.pattern, methods=["GET", "POST"])
blueprint.add_url_rule("/pattern/preview", view_func=pattern_page.preview_pattern, methods=["POST"])
blueprint.add_url_rule("/reading", view_func=reading_page.reading, methods=["GET", "POST"])
blueprint.add_url_rule("/reading/start", view_func=reading_page.start_reading, methods=["POST"])
blueprint.add_url_rule("/pairs", view_func=pairs_page.pairs, methods=["GET", "POST"])
blueprint.add_url_rule("/pairs/start", view_func=pairs_page.start_pairing, methods=["POST"])
blueprint.add_app_template_global(naming_helpers.build_naming_offers)
