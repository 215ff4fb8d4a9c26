"""The blueprint for listing, writing and previewing stories."""

from flask import Blueprint

from exhibit.web.curate.stories import editor, previews, story_list

blueprint = Blueprint("stories", __name__, url_prefix="/stories")
blueprint.add_app_template_global(story_list.get_story_standing)
blueprint.add_url_rule("", "listing", story_list.page)
blueprint.add_url_rule("/new", "new", editor.edit, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:record_id>", "edit", editor.edit, methods=["GET", "POST"])
blueprint.add_url_rule("/unsaved", "unsaved", editor.redraw, methods=["POST"])
blueprint.add_url_rule("/preview", "preview", previews.frame)
