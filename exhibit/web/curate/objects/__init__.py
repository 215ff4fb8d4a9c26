"""The blueprint for listing, creating, editing and previewing objects."""

from flask import Blueprint

from exhibit.web.curate.objects import bulk_pages, editor, field_hints, object_list, previews, related_objects

blueprint = Blueprint("objects", __name__, url_prefix="/objects")
blueprint.add_url_rule("", "listing", object_list.page)
blueprint.add_url_rule("/many", "bulk", bulk_pages.page, methods=["GET", "POST"])
blueprint.add_url_rule("/many/history", "bulk_history", bulk_pages.recent)
blueprint.add_url_rule("/many/undo", "bulk_undo", bulk_pages.undo, methods=["POST"])
blueprint.add_url_rule("/new", "new", editor.new, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:object_id>", "edit", editor.edit, methods=["GET", "POST"])
blueprint.add_url_rule(
    "/preview/<any(web, kiosk, label):form_of>", "preview", previews.page, methods=["POST"]
)
blueprint.add_url_rule("/choices", "choices", related_objects.reply)
blueprint.add_url_rule("/hints/<field>", "hint", field_hints.reply, methods=["POST"])
