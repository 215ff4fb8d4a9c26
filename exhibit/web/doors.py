"""Identify a request's audience (web or kiosk), and build absolute public URLs."""

import hmac
import ipaddress
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Request, Response, current_app, request, url_for

from exhibit.catalogue.showing import Door

_COOKIE = "exhibit-screen"
_LONGEST_COOKIE_SECONDS = 400 * 24 * 60 * 60  # browsers allow no more


def attach(app: Flask, screen_key: str, public_url: str | None) -> None:
    app.config.update(SCREEN_KEY=screen_key, PUBLIC_URL=public_url, STATIC_COPY=False)
    app.add_template_global(in_static_copy)


def in_static_copy() -> bool:
    """Return whether this response is for the static site, which has no live search or games."""
    return bool(current_app.config["STATIC_COPY"])


def is_screen_key(text: str) -> bool:
    return _is_key_of(current_app, text)


def is_screen(app: Flask, incoming: Request) -> bool:
    """Return whether the request carries a gallery screen's cookie."""
    return _is_key_of(app, incoming.cookies.get(_COOKIE, ""))


def _is_key_of(app: Flask, text: str) -> bool:
    return hmac.compare_digest(text.encode(), app.config["SCREEN_KEY"].encode())


def at_desk() -> bool:
    """Return whether this request is to one of the desk's routes."""
    return "curate" in request.blueprints


def current() -> Door:
    """Return this request's audience. The desk counts as the kiosk, so curators preview what it shows."""
    return "kiosk" if is_screen(current_app, request) or at_desk() else "web"


def remember_screen(response: Response) -> None:
    key = current_app.config["SCREEN_KEY"]
    response.set_cookie(
        _COOKIE,
        key,
        max_age=_LONGEST_COOKIE_SECONDS,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )


def public_address(endpoint: str, **values: Any) -> str:
    """Like `url_for`, but return an absolute URL that works from outside, even behind a proxy."""
    return whole(url_for(endpoint, **values))


def whole(path: str) -> str:
    """Turn a path from `url_for` into an absolute public URL."""
    site: str = current_app.config["PUBLIC_URL"]
    if not site:
        return own_site() + path
    # If the public URL has a path, that replaces this request's prefix.
    return site + (path.removeprefix(request.script_root) if urlsplit(site).path else path)


def own_site() -> str:
    """Return the request's scheme and host, as the browser sent them.

    `request.host_url` decodes international domain names, and fails on some.
    """
    return f"{request.scheme}://{request.host}"


def phones_can_reach_us() -> bool:
    """Return whether the site's URL is likely to work on a visitor's phone."""
    if current_app.config["PUBLIC_URL"]:
        return True
    host = urlsplit(own_site()).hostname or ""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        # A bare machine name resolves only on the museum's own computers.
        return "." in host and not host.endswith(".localhost")
    return not (ip.is_loopback or ip.is_unspecified)
