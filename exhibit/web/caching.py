"""What browsers and shared caches are told about a reply that does not say for itself."""

from flask import Blueprint, Response, request

from exhibit.web import doors

blueprint = Blueprint("caching", __name__)

_CONDITIONS = ("HTTP_IF_NONE_MATCH", "HTTP_IF_MATCH", "HTTP_IF_MODIFIED_SINCE")


@blueprint.after_app_request
def say_how_to_cache(response: Response) -> Response:
    """A page may be kept but must be checked each time, so that an edit or a withdrawal shows at once."""
    said = response.headers.get("Cache-Control")
    if said is not None and "no-store" in said:
        return response
    if "Set-Cookie" in response.headers:
        response.headers["Cache-Control"] = "private, no-cache"
    elif said is None:
        response.headers["Cache-Control"] = "no-cache" if doors.current() == "web" else "private, no-cache"
    if response.status_code == 200 and request.method in ("GET", "HEAD") and not response.is_streamed:
        response.add_etag()
        if not request.environ.keys().isdisjoint(_CONDITIONS):
            response.make_conditional(request)
    return response
