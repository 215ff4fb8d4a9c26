"""Crawl the application's public URLs and save the responses as files."""

from contextlib import AbstractContextManager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Flask, g, url_for
from werkzeug.test import Client

from exhibit.catalogue import public_lists
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import find_public_picture
from exhibit.desk.jobs import Progress
from exhibit.desk.site_folder import SiteFolder
from exhibit.web import linked_art, metadata
from exhibit.web.iiif import image_api, presentation
from exhibit.web.media import assets
from exhibit.web.static_site import pagefind
from exhibit.web.static_site.paths import StaticFile, UrlCollector

_PICTURE_PROGRESS_WEIGHT = 50  # roughly, relative to one object's pages
# Everything else is linked from these or from an object. robots.txt links to the sitemap.
_START_ENDPOINTS = (
    "browse.collection.page",
    "browse.sitemap.robots",
    "published.search",
    "manifests.collection",
)


class Crawler:
    """Saves the public site to a folder. It alters `app`, which must not have served a request yet."""

    def __init__(self, app: Flask, catalogue: Catalogue, folder: SiteFolder, progress: Progress) -> None:
        self._app, self._catalogue, self._folder, self._progress = app, catalogue, folder, progress
        self._base_url: str = app.config["PUBLIC_URL"]
        self._client = Client(app, use_cookies=False)
        self._urls = UrlCollector(app)
        self._done = 0
        self._total = (
            public_lists.count_objects(catalogue)
            + _PICTURE_PROGRESS_WEIGHT * public_lists.count_pictures(catalogue)
            + 1
        )
        self.failed: list[str] = []
        self.cause = ""  # of the first failure
        app.config["STATIC_COPY"] = True
        app.register_blueprint(pagefind.blueprint)
        app.before_request(self._share_catalogue)
        app.teardown_request(self._finish_request)

    def _share_catalogue(self) -> None:
        """Give every request the same catalogue snapshot, so that a concurrent edit cannot break a link."""
        g.catalogue = self._catalogue

    def _finish_request(self, error: BaseException | None) -> None:
        g.pop("catalogue", None)
        if isinstance(error, Exception) and not self.cause:
            self.cause = " ".join(str(error).split()).rstrip(".")

    def crawl(self) -> None:
        with TemporaryDirectory(prefix="exhibit-search-") as scratch:
            index = pagefind.PagefindIndex(Path(scratch))
            for shown in public_lists.list_objects(self._catalogue):
                with self._make_request_context():
                    self._share_catalogue()
                    for build_url in (
                        metadata.get_page_url,
                        metadata.get_api_url,
                        linked_art.get_record_url,
                    ):
                        build_url(shown.item)
                    presentation.get_manifest_url(shown)
                    index.add(shown)
                self._drain_queue()
                self._done += 1
            self._progress(self._done, self._total, "Making the search index")
            for name, content in index.files():
                self._folder.put(name, content)
        with self._make_request_context():
            for endpoint in _START_ENDPOINTS:
                url_for(endpoint)
            for name in assets.list_names():  # scripts and styles link to each other without `url_for`
                if "/desk/" not in name:
                    assets.get_asset_url(name)
        self._urls.enqueue(StaticFile("/", "index.html"))
        self._urls.enqueue(StaticFile("/objects", "objects/index.html"))
        self._drain_queue()

    def _make_request_context(self) -> AbstractContextManager[object]:
        return self._app.test_request_context(base_url=self._base_url)

    def _drain_queue(self) -> None:
        urls = self._urls
        while urls.waiting or urls.picture_keys:
            if urls.waiting:
                self._copy(urls.waiting.popleft())
            else:
                self._enqueue_tiles(urls.picture_keys.popleft())

    def _enqueue_tiles(self, key: str) -> None:
        if picture := find_public_picture(self._catalogue, "web", key):
            self._done += _PICTURE_PROGRESS_WEIGHT
            self._urls.enqueue(StaticFile(f"/iiif/{key}/info.json", f"iiif/{key}/info.json"))
            for path in image_api.list_level0_paths(picture):
                self._urls.enqueue(
                    StaticFile(f"/iiif/{key}/{path}", f"iiif/{key}/{path}", never_changes=True)
                )

    def _copy(self, static_file: StaticFile) -> None:
        self._progress(self._done, self._total, static_file.file)
        if static_file.never_changes and self._folder.keep(static_file.file):
            return
        response = self._client.get(static_file.address, base_url=self._base_url, buffered=True)
        if response.status_code == 200:
            self._folder.put(static_file.file, response.data)
        else:
            self.failed.append(static_file.file)
            self.cause = self.cause or response.status.lower()
