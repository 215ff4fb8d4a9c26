"""What browsers and shared caches are told about a reply that does not say for itself."""

from flask import Blueprint, Response, request

from exhibit.web import doors

blueprint = Blueprint("caching", __name__)


@blueprint.after_app_request
def say_how_to_cache(response: Response) -> Response:
    """A page may be kept but must be checked each time, so that an edit or a withdrawal shows at once."""
    if "Set-Cookie" in response.headers and not response.cache_control.no_store:
        response.headers["Cache-Control"] = "private, no-cache"
    elif "Cache-Control" not in response.headers:
        response.headers["Cache-Control"] = "no-cache" if doors.current() == "web" else "private, no-cache"
    is_kept = response.status_code == 200 and not response.cache_control.no_store
    if is_kept and request.method in ("GET", "HEAD") and not response.is_streamed:
        response.add_etag()
        response.make_conditional(request)
    return response
