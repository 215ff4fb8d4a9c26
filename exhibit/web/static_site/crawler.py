"""Crawl the application's public URLs and save the responses as files."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, Flask, g, request_started, url_for
from werkzeug.test import Client

from exhibit.catalogue import public_lists
from exhibit.catalogue.search import public_pages
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import find_public_picture
from exhibit.desk.jobs import Progress
from exhibit.desk.site_folder import SiteFolder
from exhibit.gallery import exhibitions
from exhibit.web import linked_art, metadata
from exhibit.web.i18n import language, routing
from exhibit.web.iiif import image_api, presentation
from exhibit.web.media import assets
from exhibit.web.static_site import card_search, pagefind
from exhibit.web.static_site.paths import StaticFile, UrlCollector
from exhibit.web.static_site.progress import CrawlProgress
from exhibit.web.static_site.typed_links import TypedLinks

# For the estimate of progress: a card's tiles, its other sizes, and the files that every site has.
_TILES_PER_PICTURE = 25
_SIZES_PER_PICTURE = 4
_COMMON_FILES = 250
# Everything else is linked from these or from an object. robots.txt links to the sitemap.
_START_ENDPOINTS = (
    "browse.exhibition.home",
    "browse.collection.page",
    "browse.sitemap.robots",
    "published.objects.page",
    "manifests.collection",
)


class Crawler:
    """Saves the public site to a folder. It alters `app`, which must not have served a request yet."""

    def __init__(self, app: Flask, catalogue: Catalogue, folder: SiteFolder, progress: Progress) -> None:
        self._app, self._catalogue, self._folder = app, catalogue, folder
        self._base_url: str = app.config["PUBLIC_URL"]
        self._client = Client(app, use_cookies=False)
        self._urls = UrlCollector(app)
        self._copied = 0
        self.failed: list[str] = []
        self.cause = ""  # of the first failure
        app.config["STATIC_COPY"] = True
        app.jinja_env.filters["markdown"] = TypedLinks(app, self._urls).render_markdown
        published = Blueprint("published", __name__)
        for section in (pagefind, card_search):
            published.register_blueprint(section.blueprint)
        app.register_blueprint(published)
        routing.add_language_routes(app, ("published.",))
        request_started.connect(self._share_catalogue, app)  # sooner than any `before_request` hook
        app.teardown_request(self._finish_request)
        with self._enter_request(language.ENGLISH):
            self._languages = routing.list_enabled_languages()
        self._progress = CrawlProgress(progress, self._estimate_steps())

    def _estimate_steps(self) -> int:
        """Estimate how many files will be copied and how many objects indexed."""
        objects, pictures = (
            public_lists.count_objects(self._catalogue),
            public_lists.count_pictures(self._catalogue),
        )
        pages = public_pages.count_pages(self._catalogue.db)
        in_each_language = pages + objects  # each object is also indexed
        shared = 2 * objects + (_TILES_PER_PICTURE + _SIZES_PER_PICTURE) * pictures  # its JSON and Linked Art
        return len(self._languages) * in_each_language + shared + _COMMON_FILES

    def _report(self, doing: str) -> None:
        known = len(self._urls.waiting) + _TILES_PER_PICTURE * len(self._urls.picture_keys)
        self._progress.step(doing, known)

    def _share_catalogue(self, _app: Flask) -> None:
        """Give every request the same catalogue snapshot, so that a concurrent edit cannot break a link."""
        g.catalogue = self._catalogue

    def _finish_request(self, error: BaseException | None) -> None:
        g.pop("catalogue", None)
        if isinstance(error, Exception) and not self.cause:
            self.cause = " ".join(str(error).split()).rstrip(".")

    def crawl(self) -> None:
        for code in self._languages:
            self._copy_objects(code)
            with self._enter_request(code):
                for endpoint in _START_ENDPOINTS:
                    url_for(endpoint)
                # The default exhibition keeps this address when another becomes the default.
                for exhibition in exhibitions.list_open_exhibitions(self._catalogue):
                    url_for("browse.exhibition.front_door", slug=exhibition.slug)
        with self._enter_request(language.ENGLISH):
            for name in assets.list_names():  # scripts and styles link to each other without `url_for`
                if "/desk/" not in name:
                    assets.get_asset_url(name)
        self._drain_queue()

    def _copy_objects(self, code: str) -> None:
        """Copy each object's pages and what they link to, and write one language's search index."""
        with TemporaryDirectory(prefix="exhibit-search-") as scratch:
            with self._enter_request(code):
                index = pagefind.PagefindIndex(Path(scratch))
            for shown in public_lists.list_objects(self._catalogue):
                with self._enter_request(code):
                    for build_url in (
                        metadata.get_page_url,
                        metadata.get_api_url,
                        linked_art.get_record_url,
                    ):
                        build_url(shown.item)
                    presentation.get_manifest_url(shown)
                    index.add(shown)
                self._drain_queue()
                self._report(f"Indexing {shown.item.number} ({code})")
            self._report(f"Making the search index ({code})")
            for name, content in index.files():
                self._folder.put(name, content)

    @contextmanager
    def _enter_request(self, code: str) -> Iterator[None]:
        """Run as a view does, in this language."""
        with self._app.test_request_context(base_url=self._base_url):
            self._share_catalogue(self._app)
            language.set_language(code)
            yield

    def _drain_queue(self) -> None:
        urls = self._urls
        while urls.waiting or urls.picture_keys:
            if urls.waiting:
                self._copy(urls.waiting.popleft())
            else:
                self._enqueue_tiles(urls.picture_keys.popleft())

    def _enqueue_tiles(self, key: str) -> None:
        if picture := find_public_picture(self._catalogue, "web", key):
            paths = list(image_api.list_level0_paths(picture))
            self._progress.expect(len(paths) + 1 - _TILES_PER_PICTURE)
            self._urls.enqueue(StaticFile(f"/iiif/{key}/info.json", f"iiif/{key}/info.json"))
            for path in paths:
                self._urls.enqueue(
                    StaticFile(f"/iiif/{key}/{path}", f"iiif/{key}/{path}", never_changes=True)
                )

    def _copy(self, static_file: StaticFile) -> None:
        self._copied += 1
        self._report(f"File {self._copied:,}: {static_file.file}")
        if static_file.never_changes and self._folder.keep(static_file.file):
            return
        response = self._client.get(static_file.address, base_url=self._base_url, buffered=True)
        if response.status_code == 200:
            self._folder.put(static_file.file, response.data)
        else:
            self.failed.append(static_file.file)
            self.cause = self.cause or response.status.lower()
