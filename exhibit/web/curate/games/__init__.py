"""The blueprint for creating and editing games."""

from flask import Blueprint

from exhibit.web.curate.games import create, editor, groups_page

blueprint = Blueprint("games", __name__)

_FORM_METHODS = ["GET", "POST"]
blueprint.add_url_rule("/games", view_func=create.listing)
blueprint.add_url_rule("/objects/<int:object_id>/games", view_func=create.of_object, methods=_FORM_METHODS)
blueprint.add_url_rule("/games/<int:game_id>", view_func=editor.edit, methods=_FORM_METHODS)
blueprint.add_url_rule("/games/<int:game_id>/groups", view_func=groups_page.groups, methods=_FORM_METHODS)
