"""Who is asking, a gallery screen or the web, and the address at which others can reach us."""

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
    """Whether this reply is bound for a file, on a host that can neither search nor deal a game."""
    return bool(current_app.config["STATIC_COPY"])


def is_screen_key(text: str) -> bool:
    return _is_key_of(current_app, text)


def is_screen(app: Flask, asked: Request) -> bool:
    return "HTTP_COOKIE" in asked.environ and _is_key_of(app, asked.cookies.get(_COOKIE, ""))


def _is_key_of(app: Flask, text: str) -> bool:
    return hmac.compare_digest(text.encode(), app.config["SCREEN_KEY"].encode())


def at_desk() -> bool:
    """Whether this request is to a route that only a signed-in curator can reach."""
    return "curate" in request.blueprints


def current() -> Door:
    """A curator who tries a game sees what the gallery would."""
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
    """A whole address that works for others, even when a proxy hides ours from us."""
    return whole(url_for(endpoint, **values))


def whole(path: str) -> str:
    """The public address of a path that `url_for` gave."""
    site: str = current_app.config["PUBLIC_URL"]
    if not site:
        return own_site() + path
    # A public address with a path of its own overrules whichever prefix this request came by.
    return site + (path.removeprefix(request.script_root) if urlsplit(site).path else path)


def own_site() -> str:
    """As the browser writes it. `request.host_url` decodes an international name, and fails on some."""
    return f"{request.scheme}://{request.host}"


def phones_can_reach_us() -> bool:
    if current_app.config["PUBLIC_URL"]:
        return True
    host = urlsplit(own_site()).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        # A bare machine name is known only to the museum's own computers.
        return "." in host and not host.endswith(".localhost")
    return not (address.is_loopback or address.is_unspecified)
