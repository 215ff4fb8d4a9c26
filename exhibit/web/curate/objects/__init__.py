"""The blueprint for listing, creating, editing and previewing objects."""

from flask import Blueprint

from exhibit.web.curate.objects import editing, hints, listing, previews

blueprint = Blueprint("objects", __name__, url_prefix="/objects")
blueprint.add_url_rule("", "listing", listing.page)
blueprint.add_url_rule("/new", "new", editing.new, methods=["GET", "POST"])
blueprint.add_url_rule("/<int:object_id>", "edit", editing.edit, methods=["GET", "POST"])
blueprint.add_url_rule(
    "/preview/<any(web, kiosk, label):form_of>", "preview", previews.page, methods=["POST"]
)
blueprint.add_url_rule("/hints/<field>", "hint", hints.reply, methods=["POST"])
