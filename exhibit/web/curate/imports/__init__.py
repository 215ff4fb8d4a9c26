"""The import and export pages: upload a file, map its columns, preview, and see or undo the result."""

from flask import Blueprint

from exhibit.web.curate.imports import choosing, exports, matching, past, previewing

blueprint = Blueprint("imports", __name__)

_BOTH = ["GET", "POST"]
_UPLOAD = "/import/files/<token>"

blueprint.add_url_rule("/import", "page", choosing.page, methods=_BOTH)
blueprint.add_url_rule("/import/mappings", "forget", choosing.forget, methods=["POST"])
blueprint.add_url_rule(_UPLOAD, "columns", matching.page, methods=_BOTH)
blueprint.add_url_rule(f"{_UPLOAD}/reading", "reread", matching.reread, methods=["POST"])
blueprint.add_url_rule(f"{_UPLOAD}/cancel", "cancel", choosing.cancel, methods=["POST"])
blueprint.add_url_rule(f"{_UPLOAD}/preview", "preview", previewing.page, methods=_BOTH)
blueprint.add_url_rule(f"{_UPLOAD}/rows-to-fix.<form>", "refused", previewing.rows_to_fix)
blueprint.add_url_rule("/import/<int:import_id>", "result", past.page)
blueprint.add_url_rule("/import/<int:import_id>/undo", "undo", past.undo, methods=_BOTH)
blueprint.add_url_rule("/import/<int:import_id>/rows-to-fix.<form>", "rows_to_fix", past.rows_to_fix)
blueprint.add_url_rule("/export", "export", exports.page, methods=_BOTH)
blueprint.add_url_rule("/export/<token>", "exported", exports.ready)
blueprint.add_url_rule("/export/<token>/file", "download", exports.download)
