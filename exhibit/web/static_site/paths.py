"""Map live URLs to static file paths, and collect every URL that a page links to."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from flask import Flask, request

# Links to any other blueprint need a server, so they are not copied.
_STATIC_BLUEPRINTS = (
    *("browse", "published", "api", "iiif", "manifests", "story_manifests", "linked_art"),
    *("assets", "pictures", "inks", "printing", "museum", "look"),
)
_PAGINATED_ENDPOINTS = ("browse.collection.page", "browse.cards.page", "api.objects")
_IMMUTABLE_BLUEPRINTS = ("assets", "iiif", "pictures")  # their URLs change with their content


@dataclass(frozen=True)
class StaticFile:
    """A live URL to fetch, and the file to save it as."""

    address: str  # the live URL, without any path prefix
    file: str
    never_changes: bool = False


class UrlCollector:
    """Replaces the application's `url_for`, to return static URLs and queue each one for copying.

    Both pages and JSON build their links with `url_for`.
    """

    def __init__(self, app: Flask) -> None:
        self.waiting: deque[StaticFile] = deque()
        self.picture_keys: deque[str] = deque()
        self._seen: set[str] = set()
        self._live_url_for = partial(Flask.url_for, app)
        app.url_for = app.jinja_env.globals["url_for"] = self._static_url_for  # type: ignore[assignment, method-assign]

    def enqueue(self, static_file: StaticFile) -> None:
        if self._mark_seen(static_file.file):
            self.waiting.append(static_file)

    def _mark_seen(self, name: str) -> bool:
        """Record the name, and return whether it is new."""
        is_new = name not in self._seen
        self._seen.add(name)
        return is_new

    def _static_url_for(self, endpoint: str, /, **values: Any) -> str:
        if endpoint.startswith("."):
            endpoint = f"{request.blueprint}{endpoint}"
        url, section = self._live_url_for(endpoint, **values), endpoint.partition(".")[0]
        if section not in _STATIC_BLUEPRINTS:
            return url
        parts = urlsplit(url)
        path, query = parts.path.removeprefix(request.script_root), parts.query
        if endpoint == "iiif.service":  # a base URL, to which viewers append the rest
            if self._mark_seen(path):
                self.picture_keys.append(values["key"])
            return url
        params = dict(parse_qsl(query))
        page = params.pop("page", "1") if endpoint in _PAGINATED_ENDPOINTS else "1"
        if endpoint in _PAGINATED_ENDPOINTS and params:
            path, page = self._live_url_for("published.search").removeprefix(request.script_root), "1"
        elif endpoint in _PAGINATED_ENDPOINTS:
            query = ""
        file = _build_file_path(unquote(path), page, is_json=section == "api")
        self.enqueue(
            StaticFile(path if page == "1" else f"{path}?page={page}", file, section in _IMMUTABLE_BLUEPRINTS)
        )
        return parts._replace(path=f"{request.script_root}/{file}", query=query).geturl()


def _build_file_path(path: str, page: str, *, is_json: bool) -> str:
    """Return the file path for a URL path and page number.

    No slug contains a dot, so a later page's file cannot collide with an object's folder.
    """
    relative = PurePosixPath(path.strip("/"))
    if relative.suffix:
        return str(relative)
    if is_json:
        return f"{relative}.json" if page == "1" else f"{relative}.{page}.json"
    return str(relative / ("index.html" if page == "1" else f"page-{page}.html"))
