"""The web application: a blueprint for each section of the site and each protocol."""

from collections.abc import Sequence

from flask import Flask, Response
from jinja2 import StrictUndefined

from exhibit import resources
from exhibit.data_folder import DataFolder
from exhibit.gallery.screens.screen_key import get_screen_key
from exhibit.gallery.tables.service import TableService
from exhibit.web import api, audiences, browse, curate, db, health, linked_art, markdown, oai, play
from exhibit.web.curate import auth
from exhibit.web.i18n import language, localization, routing
from exhibit.web.iiif import image_api, presentation, story_manifest
from exhibit.web.media import assets, branding, inks, look_sheet, pictures, print_and_play
from exhibit.web.middleware import caching, compression, error_pages, page_cache, proxy, request_limits
from exhibit.web.play import kiosk_page

_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


def create_app(
    data: DataFolder,
    tables: TableService,
    public_url: str | None = None,
    trusted_proxies: Sequence[proxy.Network] = (),
) -> Flask:
    """Create the Flask application for a data folder that has already been prepared."""
    app = Flask(__name__, static_folder=None, template_folder=resources.TEMPLATES)
    app.config["MAX_CONTENT_LENGTH"] = request_limits.MAX_BODY_BYTES
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.url_map.strict_slashes = False
    language.init_app(app)
    db.init_app(app, data, tables)
    audiences.init_app(app, get_screen_key(data), public_url)
    proxy.init_app(app, public_url, trusted_proxies)
    auth.init_sessions(app, data)
    request_limits.init_app(app)
    page_cache.init_app(app)
    app.after_request(compression.compress_page)  # registered before `caching`, so that it runs after it
    sections = (
        browse,
        curate,
        kiosk_page,
        play,
        api,
        image_api,
        linked_art,
        presentation,
        story_manifest,
        oai,
    )
    for area in (*sections, assets, caching, error_pages, health, branding, pictures, print_and_play):
        app.register_blueprint(area.blueprint)
    app.register_blueprint(localization.blueprint)
    app.register_blueprint(markdown.blueprint)
    app.register_blueprint(look_sheet.blueprint)
    app.register_blueprint(inks.blueprint)
    routing.init_app(app)
    app.after_request(_add_security_headers)
    return app


def _add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
