"""Map live URLs to static file paths, and collect every URL that a page links to."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from flask import Flask, request

# Links to any other blueprint need a server, so they are not copied.
STATIC_BLUEPRINTS = (
    *("browse", "published", "api", "iiif", "manifests", "story_manifests", "linked_art"),
    *("assets", "pictures", "inks", "printing", "museum", "look"),
)
# A link that searches or filters a list leads to a page that does so in the browser.
SEARCH_ENDPOINTS = {
    "browse.exhibition.home": "published.objects.page",
    "browse.collection.page": "published.objects.page",
    "browse.cards.page": "published.cards.page",
}
FILE_PARAMETERS = ("exhibition", "page")  # each value of these has a file of its own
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
        self.is_paused = False  # while a page is rendered that will not be saved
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
        if self.is_paused or section not in STATIC_BLUEPRINTS:
            return url
        parts = urlsplit(url)
        path = parts.path.removeprefix(request.script_root)
        if endpoint == "iiif.service":  # a base URL, to which viewers append the rest
            if self._mark_seen(path):
                self.picture_keys.append(values["key"])
            return url
        params = parse_qsl(parts.query)
        of_file = {name: value for name, value in params if name in FILE_PARAMETERS}
        query = urlencode([(name, value) for name, value in params if name not in of_file])
        if query and endpoint in SEARCH_ENDPOINTS:
            chosen = {name: value for name, value in values.items() if name == "language"}
            path = self._live_url_for(SEARCH_ENDPOINTS[endpoint], **chosen).removeprefix(request.script_root)
            of_file.pop("page", None)
        file = _build_file_path(unquote(path), is_json=section == "api", **of_file)
        address = f"{path}?{urlencode(of_file)}" if of_file else path
        self.enqueue(StaticFile(address, file, section in _IMMUTABLE_BLUEPRINTS))
        return parts._replace(path=f"{request.script_root}/{file}", query=query).geturl()


def _build_file_path(path: str, *, is_json: bool, page: str = "1", exhibition: str = "") -> str:
    """Return the file path for a URL path, its page number, and the exhibition whose look it has.

    No slug contains a dot, so none of these files can collide with an object's folder.
    """
    relative, look = PurePosixPath(path.strip("/")), exhibition and f"in-{exhibition}"
    if relative.suffix:
        return str(relative.with_suffix(f".{look}{relative.suffix}") if look else relative)
    if is_json:
        return f"{relative}.json" if page == "1" else f"{relative}.{page}.json"
    name = ".".join(filter(None, (look, "" if page == "1" else f"page-{page}")))
    return str(relative / f"{name or 'index'}.html")
