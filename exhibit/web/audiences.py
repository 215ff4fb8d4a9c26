"""Identify a request's audience (web or kiosk)."""

import hmac

from flask import Flask, Request, Response, current_app, request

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
