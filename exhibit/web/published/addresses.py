"""Giving each address of the live site a file, and noting every address that a page mentions."""

from collections import deque
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from flask import Flask, request

# Whatever else a page might mention needs a server.
_COPIED = (
    *("browse", "published", "api", "iiif", "manifests", "linked_art"),
    *("assets", "pictures", "printing", "museum"),
)
_LISTS = ("browse.collection.page", "api.objects")
_NEVER_CHANGING = ("assets", "iiif", "pictures")  # their addresses change with their content


@dataclass(frozen=True)
class Copy:
    address: str  # on the live site, without any prefix
    file: str
    never_changes: bool = False


class Addresses:
    """Stands in for the application's `url_for`, which is how pages and JSON alike make their links."""

    def __init__(self, app: Flask) -> None:
        self.waiting: deque[Copy] = deque()
        self.picture_keys: deque[str] = deque()
        self._noted: set[str] = set()
        self._live_address = partial(Flask.url_for, app)
        app.url_for = app.jinja_env.globals["url_for"] = self._static_address  # type: ignore[assignment, method-assign]

    def want(self, copy: Copy) -> None:
        if self._is_new(copy.file):
            self.waiting.append(copy)

    def _is_new(self, name: str) -> bool:
        is_new = name not in self._noted
        self._noted.add(name)
        return is_new

    def _static_address(self, endpoint: str, /, **values: Any) -> str:
        if endpoint.startswith("."):
            endpoint = f"{request.blueprint}{endpoint}"
        address, area = self._live_address(endpoint, **values), endpoint.partition(".")[0]
        if area not in _COPIED:
            return address
        parts = urlsplit(address)
        path, query = parts.path.removeprefix(request.script_root), parts.query
        if endpoint == "iiif.service":  # a folder, to which viewers add the rest
            if self._is_new(path):
                self.picture_keys.append(values["key"])
            return address
        asked = dict(parse_qsl(query))
        page = asked.pop("page", "1") if endpoint in _LISTS else "1"
        if endpoint in _LISTS and asked:
            path, page = self._live_address("published.search").removeprefix(request.script_root), "1"
        elif endpoint in _LISTS:
            query = ""
        file = _file(unquote(path), page, is_json=area == "api")
        self.want(Copy(path if page == "1" else f"{path}?page={page}", file, area in _NEVER_CHANGING))
        return parts._replace(path=f"{request.script_root}/{file}", query=query).geturl()


def _file(path: str, page: str, *, is_json: bool) -> str:
    """No slug holds a dot, so a later page's file can never be taken for an object's folder."""
    named = PurePosixPath(path.strip("/"))
    if named.suffix:
        return str(named)
    if is_json:
        return f"{named}.json" if page == "1" else f"{named}.{page}.json"
    return str(named / ("index.html" if page == "1" else f"page-{page}.html"))
