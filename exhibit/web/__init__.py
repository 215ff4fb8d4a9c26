"""The web application: a blueprint for each section of the site and each protocol."""

from collections.abc import Sequence

from flask import Flask, Response
from jinja2 import StrictUndefined

from exhibit import resources
from exhibit.data_folder import DataFolder
from exhibit.gallery.screens import get_screen_key
from exhibit.gallery.tables import TableService
from exhibit.web import (
    api,
    assets,
    browse,
    caching,
    curate,
    doors,
    failures,
    health,
    iiif,
    kiosk,
    language,
    language_addresses,
    limits,
    linked_art,
    manifests,
    museum,
    oai,
    pictures,
    play,
    printing,
    proxy,
    stores,
    translated,
)
from exhibit.web.curate import guard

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
    app.config["MAX_CONTENT_LENGTH"] = limits.MAX_BODY_BYTES
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.url_map.strict_slashes = False
    language.init_app(app)
    stores.init_app(app, data, tables)
    doors.init_app(app, get_screen_key(data), public_url)
    proxy.init_app(app, public_url, trusted_proxies)
    guard.init_sessions(app, data)
    limits.init_app(app)
    sections = (browse, curate, kiosk, play, api, iiif, linked_art, manifests, oai)
    for area in (*sections, assets, caching, failures, health, museum, pictures, printing):
        app.register_blueprint(area.blueprint)
    app.register_blueprint(translated.blueprint)
    language_addresses.init_app(app)
    app.after_request(_add_security_headers)
    return app


def _add_security_headers(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _CONTENT_SECURITY_POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
