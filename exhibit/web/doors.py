"""Who is asking, a gallery screen or the web, and the address at which others can reach us."""

import hmac
import ipaddress
from functools import lru_cache
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, Response, current_app, request, url_for
from werkzeug.urls import uri_to_iri

from exhibit.catalogue.showing import Door

_COOKIE = "exhibit-screen"
_LONGEST_COOKIE_SECONDS = 400 * 24 * 60 * 60  # browsers allow no more


def attach(app: Flask, screen_key: str, public_url: str | None) -> None:
    app.config.update(SCREEN_KEY=screen_key, PUBLIC_URL=public_url, STATIC_COPY=False)
    app.add_template_global(in_static_copy)


def in_static_copy() -> bool:
    """Whether this reply is bound for a file, on a host that can neither search nor deal a game."""
    return bool(current_app.config["STATIC_COPY"])


def is_screen_key(text: str) -> bool:
    return hmac.compare_digest(text.encode(), current_app.config["SCREEN_KEY"].encode())


def at_desk() -> bool:
    """Whether this request is to a route that only a signed-in curator can reach."""
    return "curate" in request.blueprints


def current() -> Door:
    """A curator who tries a game sees what the gallery would."""
    is_screen = "HTTP_COOKIE" in request.environ and is_screen_key(request.cookies.get(_COOKIE, ""))
    return "kiosk" if is_screen or at_desk() else "web"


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
    """A whole address that works for others, even when a proxy hides ours from us."""
    return whole(url_for(endpoint, **values))


def whole(path: str) -> str:
    """The public address of a path that `url_for` gave."""
    site: str = current_app.config["PUBLIC_URL"]
    if not site:
        return _own_site(request.scheme, request.host) + path
    # A public address with a path of its own overrules whichever prefix this request came by.
    return site + (path.removeprefix(request.script_root) if urlsplit(site).path else path)


@lru_cache(20)
def _own_site(scheme: str, host: str) -> str:
    return uri_to_iri(f"{scheme}://{host}")


def phones_can_reach_us() -> bool:
    if current_app.config["PUBLIC_URL"]:
        return True
    host = urlsplit(request.host_url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        # A bare machine name is known only to the museum's own computers.
        return "." in host and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)
