"""The import and export pages: upload a file, map its columns, preview, and see or undo the result."""

from flask import Blueprint

from exhibit.web.curate.imports import columns, exports, preview, results, upload

blueprint = Blueprint("imports", __name__)

_BOTH = ["GET", "POST"]
_UPLOAD = "/import/files/<token>"

blueprint.add_url_rule("/import", "page", upload.page, methods=_BOTH)
blueprint.add_url_rule("/import/mappings", "forget", upload.forget, methods=["POST"])
blueprint.add_url_rule(_UPLOAD, "columns", columns.page, methods=_BOTH)
blueprint.add_url_rule(f"{_UPLOAD}/reading", "reread", columns.reread, methods=["POST"])
blueprint.add_url_rule(f"{_UPLOAD}/cancel", "cancel", upload.cancel, methods=["POST"])
blueprint.add_url_rule(f"{_UPLOAD}/preview", "preview", preview.page, methods=_BOTH)
blueprint.add_url_rule(f"{_UPLOAD}/rows-to-fix.<form>", "refused", preview.rows_to_fix)
blueprint.add_url_rule("/import/<int:import_id>", "result", results.page)
blueprint.add_url_rule("/import/<int:import_id>/undo", "undo", results.undo, methods=_BOTH)
blueprint.add_url_rule("/import/<int:import_id>/rows-to-fix.<form>", "rows_to_fix", results.rows_to_fix)
blueprint.add_url_rule("/export", "export", exports.page, methods=_BOTH)
blueprint.add_url_rule("/export/<token>", "exported", exports.ready)
blueprint.add_url_rule("/export/<token>/file", "download", exports.download)
