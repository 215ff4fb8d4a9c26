"""The blueprint for exhibitions: their words and dates, their lists, their pages and their look."""

from flask import Blueprint

from exhibit.web.curate.exhibitions import contents, editor, look, pages, status

blueprint = Blueprint("exhibitions", __name__, url_prefix="/exhibitions")
status.init_blueprint(blueprint)

_FORM_METHODS = ["GET", "POST"]
blueprint.add_url_rule("", view_func=editor.listing)
blueprint.add_url_rule("/new", view_func=editor.new, methods=_FORM_METHODS)
blueprint.add_url_rule("/<int:record_id>", view_func=editor.edit, methods=_FORM_METHODS)
blueprint.add_url_rule("/<int:record_id>/contents", view_func=contents.contents, methods=_FORM_METHODS)
blueprint.add_url_rule("/<int:record_id>/pages", view_func=pages.page_list, methods=_FORM_METHODS)
for _rule in ("/<int:record_id>/pages/new", "/<int:record_id>/pages/<int:page_id>"):
    blueprint.add_url_rule(_rule, view_func=pages.edit_page, methods=_FORM_METHODS)
blueprint.add_url_rule("/<int:record_id>/pdfs/<int:attachment_id>", view_func=pages.download_pdf)
blueprint.add_url_rule("/<int:record_id>/look", view_func=look.edit_look, methods=_FORM_METHODS)
blueprint.add_url_rule("/<int:record_id>/look/<any(kiosk, site):surface>", view_func=look.preview_look)
blueprint.add_url_rule("/look/check", view_func=look.check_look)
