"""A curator who signs up and sends the desk's forms."""

import re
from http.cookiejar import CookieJar
from urllib.error import HTTPError
from urllib.parse import urlencode, urlsplit
from urllib.request import HTTPCookieProcessor, build_opener

from tools.running import RunningServer

_PASSWORD = "a benchmark's password"


class Curator:
    def __init__(self, exhibit: RunningServer) -> None:
        self._site, self._cookies = exhibit.site, CookieJar()
        self._browser = build_opener(HTTPCookieProcessor(self._cookies))
        welcome = urlsplit(exhibit.printed["Sign up"].split()[0]).path
        self.send(welcome, name="Benchmark", password=_PASSWORD, password_again=_PASSWORD)

    @property
    def cookie(self) -> str:
        return "; ".join(f"{each.name}={each.value}" for each in self._cookies)

    def read(self, path: str) -> str:
        with self._browser.open(self._site + path, timeout=120) as page:
            return str(page.read().decode())

    def post(self, path: str, html: str, **fields: str) -> tuple[int, str, str]:
        """Send a page's hidden fields and these. Return the status, the path that it led to and that page."""
        hidden = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', html))
        try:
            with self._browser.open(self._site + path, urlencode(hidden | fields).encode(), 120) as page:
                return page.status, page.url.removeprefix(self._site), page.read().decode()
        except HTTPError as error:
            return error.code, path, ""

    def send(self, path: str, **fields: str) -> int:
        return self.post(path, self.read(path), **fields)[0]
