"""The blueprint for listing, editing, renaming and merging makers and terms."""

from flask import Blueprint

from exhibit.web.curate.authorities import editor, lists, merge_pages

_LIST = f"/makers-and-terms/<any({', '.join(lists.HEADINGS)}):vocabulary>"
_RECORD = "/<any(makers, terms):table>/<int:record_id>"

blueprint = Blueprint("authorities", __name__)
blueprint.add_url_rule("/makers-and-terms", "makers", lists.page, defaults={"vocabulary": "maker"})
blueprint.add_url_rule(_LIST, "listing", lists.page)
blueprint.add_url_rule(f"{_LIST}/duplicates", "duplicates", lists.duplicates_page, methods=["GET", "POST"])
blueprint.add_url_rule(f"{_LIST}/merge", "merge", merge_pages.merge, methods=["GET", "POST"])
blueprint.add_url_rule(_RECORD, "of_record", editor.edit, methods=["GET", "POST"])
blueprint.add_url_rule(f"{_RECORD}/rename", "rename", merge_pages.rename, methods=["GET", "POST"])
