"""Default Cache-Control and ETag headers, for responses that do not set their own."""

from flask import Blueprint, Response, request

from exhibit.web import audiences

blueprint = Blueprint("caching", __name__)


@blueprint.after_app_request
def add_cache_headers(response: Response) -> Response:
    """Let caches store a page but revalidate it each time, so that an edit or withdrawal shows at once."""
    existing = response.headers.get("Cache-Control")
    if existing is not None and "no-store" in existing:
        return response
    if "Set-Cookie" in response.headers:
        response.headers["Cache-Control"] = "private, no-cache"
    elif existing is None:
        response.headers["Cache-Control"] = "private, no-cache" if audiences.may_be_kiosk() else "no-cache"
    if response.status_code == 200 and request.method in ("GET", "HEAD") and not response.is_streamed:
        response.add_etag()
        response.make_conditional(request)
    return response
