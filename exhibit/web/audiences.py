"""Identify a request's audience (web or kiosk), and build absolute public URLs."""

import hmac
import ipaddress
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Request, Response, current_app, request, url_for

from exhibit.catalogue.visibility import Audience

_SCREEN_COOKIE = "exhibit-screen"
_MAX_COOKIE_AGE_SECONDS = 400 * 24 * 60 * 60  # browsers allow no more


def init_app(app: Flask, screen_key: str, public_url: str | None) -> None:
    app.config.update(SCREEN_KEY=screen_key, PUBLIC_URL=public_url, STATIC_COPY=False)
    app.add_template_global(is_static_site)


def is_static_site() -> bool:
    """Return whether this response is for the static site, which has no live search or games."""
    return bool(current_app.config["STATIC_COPY"])


def is_screen_key(text: str) -> bool:
    return _matches_screen_key(current_app, text)


def is_gallery_screen(app: Flask, incoming: Request) -> bool:
    """Return whether the request carries a gallery screen's cookie."""
    return _matches_screen_key(app, incoming.cookies.get(_SCREEN_COOKIE, ""))


def _matches_screen_key(app: Flask, text: str) -> bool:
    return hmac.compare_digest(text.encode(), app.config["SCREEN_KEY"].encode())


def is_desk_request() -> bool:
    """Return whether this request is to one of the desk's routes."""
    return "curate" in request.blueprints


def get_audience() -> Audience:
    """Return this request's audience. The desk counts as the kiosk, so curators preview what it shows."""
    return "kiosk" if is_gallery_screen(current_app, request) or is_desk_request() else "web"


def set_screen_cookie(response: Response) -> None:
    key = current_app.config["SCREEN_KEY"]
    response.set_cookie(
        _SCREEN_COOKIE,
        key,
        max_age=_MAX_COOKIE_AGE_SECONDS,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def build_public_url(endpoint: str, **values: Any) -> str:
    """Like `url_for`, but return an absolute URL that works from outside, even behind a proxy."""
    return make_absolute_url(url_for(endpoint, **values))


def make_absolute_url(path: str) -> str:
    """Turn a path from `url_for` into an absolute public URL."""
    site: str = current_app.config["PUBLIC_URL"]
    if not site:
        return get_request_origin() + path
    # If the public URL has a path, that replaces this request's prefix.
    return site + (path.removeprefix(request.script_root) if urlsplit(site).path else path)


def get_request_origin() -> str:
    """Return the request's scheme and host, as the browser sent them.

    `request.host_url` decodes international domain names, and fails on some.
    """
    return f"{request.scheme}://{request.host}"


def is_reachable_by_phones() -> bool:
    """Return whether the site's URL is likely to work on a visitor's phone."""
    if current_app.config["PUBLIC_URL"]:
        return True
    host = urlsplit(get_request_origin()).hostname or ""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        # A bare machine name resolves only on the museum's own computers.
        return "." in host and not host.endswith(".localhost")
    return not (ip.is_loopback or ip.is_unspecified)
