"""Make the links that curators type in their text, such as /objects/a-1, work on the static site."""

import re
from html import unescape
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from flask import Flask, request, url_for
from markupsafe import Markup, escape
from werkzeug.exceptions import HTTPException
from werkzeug.test import Client

from exhibit.web import markdown
from exhibit.web.static_site.paths import FILE_PARAMETERS, SEARCH_ENDPOINTS, STATIC_BLUEPRINTS, UrlCollector

# Curators' own HTML is escaped, so this matches only what the Markdown renderer wrote.
_LINK = re.compile(r'<a href="([^"]*)"([^>]*)>(.*?)</a>', re.DOTALL)
_NEED_A_SERVER = ("browse.object.compare", "api.description")


class TypedLinks:
    """A link to a public page leads to its file. One to a game, or to nothing public, keeps its words."""

    def __init__(self, app: Flask, urls: UrlCollector) -> None:
        self._app, self._urls = app, urls
        self._base_url: str = app.config["PUBLIC_URL"]

    def render_markdown(self, text: str, *, with_links: bool = True) -> Markup:
        # Pages may link to each other, so one that is only being tried has no links.
        html = markdown.render_markdown(text, with_links=with_links and not self._urls.is_paused)
        return Markup(_LINK.sub(self._rewrite_link, str(html)))

    def _rewrite_link(self, link: re.Match[str]) -> str:
        address, attributes, words = link.groups()
        url = self._find_url(unescape(address))
        return f'<a href="{escape(url)}"{attributes}>{words}</a>' if url else words

    def _find_url(self, address: str) -> str | None:
        if not re.match("/(?!/)", address):
            return address
        parts = urlsplit(address)
        path = "/" + f"{parts.path}/".removeprefix(f"{request.script_root}/").strip("/")
        try:
            endpoint, values = self._app.url_map.bind("").match(unquote(path))
        except HTTPException:
            return address  # perhaps another page on the museum's host
        if endpoint.partition(".")[0] not in STATIC_BLUEPRINTS or endpoint in _NEED_A_SERVER:
            return None
        if not self._is_public(path):
            return None
        # The other parameters are for the search pages to read.
        query = urlencode([pair for pair in parse_qsl(parts.query) if pair[0] not in FILE_PARAMETERS])
        if query:
            endpoint = SEARCH_ENDPOINTS.get(endpoint, endpoint)
        return urlsplit(url_for(endpoint, **values))._replace(query=query, fragment=parts.fragment).geturl()

    def _is_public(self, path: str) -> bool:
        self._urls.is_paused = True
        try:
            with self._app.app_context():  # so that the request does not share this one's `g`
                client = Client(self._app, use_cookies=False)
                response = client.head(path, base_url=self._base_url, buffered=True)
        finally:
            self._urls.is_paused = False
        return response.status_code == 200
