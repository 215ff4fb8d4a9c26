"""Asking the application for every public address, and saving the replies."""

from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask, g, url_for
from werkzeug.test import Client

from exhibit.catalogue import public_lists
from exhibit.catalogue.showing import public_picture
from exhibit.catalogue.store import Catalogue
from exhibit.desk.jobs import Progress
from exhibit.desk.site_folder import SiteFolder
from exhibit.web import assets, iiif, linked_art, manifests, statements
from exhibit.web.published import finding
from exhibit.web.published.addresses import Addresses, Copy

_WORK_IN_A_PICTURE = 50  # roughly, where an object's pages are 1
# The rest is reached from these, or from an object. The sitemap is named in robots.txt.
_STARTING_POINTS = (
    "browse.collection.page",
    "browse.sitemap.robots",
    "published.search",
    "manifests.collection",
)


class Copier:
    """Takes over an application that has not yet served a request."""

    def __init__(self, app: Flask, catalogue: Catalogue, folder: SiteFolder, progress: Progress) -> None:
        self._app, self._catalogue, self._folder, self._progress = app, catalogue, folder, progress
        self._base_url: str = app.config["PUBLIC_URL"]
        self._client = Client(app, use_cookies=False)
        self._addresses = Addresses(app)
        self._done = 0
        self._total = (
            public_lists.count(catalogue) + _WORK_IN_A_PICTURE * public_lists.picture_count(catalogue) + 1
        )
        self.failed: list[str] = []
        self.cause = ""  # of the first failure
        app.config["STATIC_COPY"] = True
        app.register_blueprint(finding.blueprint)
        app.before_request(self._lend_catalogue)
        app.teardown_request(self._take_back_catalogue)

    def _lend_catalogue(self) -> None:
        """Every page is made from one state of the catalogue, so that no edit meanwhile breaks a link."""
        g.catalogue = self._catalogue

    def _take_back_catalogue(self, error: BaseException | None) -> None:
        g.pop("catalogue", None)
        if isinstance(error, Exception) and not self.cause:
            self.cause = " ".join(str(error).split()).rstrip(".")

    def copy_all(self) -> None:
        with TemporaryDirectory(prefix="exhibit-search-") as scratch:
            index = finding.Index(Path(scratch))
            for shown in public_lists.objects(self._catalogue):
                with self._as_if_asked():
                    self._lend_catalogue()
                    for address_of in (statements.page_url, statements.api_url, linked_art.record_url):
                        address_of(shown.item)
                    manifests.manifest_url(shown)
                    index.add(shown)
                self._copy_what_was_mentioned()
                self._done += 1
            self._progress(self._done, self._total, "Making the search index")
            for name, content in index.files():
                self._folder.put(name, content)
        with self._as_if_asked():
            for endpoint in _STARTING_POINTS:
                url_for(endpoint)
            for name in assets.names():  # scripts and style sheets name one another without our knowing
                if "/desk/" not in name:
                    assets.asset(name)
        self._addresses.want(Copy("/", "index.html"))
        self._addresses.want(Copy("/objects", "objects/index.html"))
        self._copy_what_was_mentioned()

    def _as_if_asked(self) -> AbstractContextManager[object]:
        return self._app.test_request_context(base_url=self._base_url)

    def _copy_what_was_mentioned(self) -> None:
        addresses = self._addresses
        while addresses.waiting or addresses.picture_keys:
            if addresses.waiting:
                self._copy(addresses.waiting.popleft())
            else:
                self._want_tiles(addresses.picture_keys.popleft())

    def _want_tiles(self, key: str) -> None:
        if picture := public_picture(self._catalogue, "web", key):
            self._done += _WORK_IN_A_PICTURE
            self._addresses.want(Copy(f"/iiif/{key}/info.json", f"iiif/{key}/info.json"))
            for path in iiif.level0_paths(picture):
                self._addresses.want(Copy(f"/iiif/{key}/{path}", f"iiif/{key}/{path}", never_changes=True))

    def _copy(self, copy: Copy) -> None:
        self._progress(self._done, self._total, copy.file)
        if copy.never_changes and self._folder.keep(copy.file):
            return
        reply = self._client.get(copy.address, base_url=self._base_url, buffered=True)
        if reply.status_code == 200:
            self._folder.put(copy.file, reply.data)
        else:
            self.failed.append(copy.file)
            self.cause = self.cause or reply.status.lower()
