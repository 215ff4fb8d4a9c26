"""Identify a request's audience (web or kiosk), and which of the gallery's screens it comes from."""

from flask import Flask, Request, Response, current_app, g, request

from exhibit.catalogue.records import Screen
from exhibit.catalogue.visibility import Audience
from exhibit.gallery.screens import screen_key as screen_keys
from exhibit.web import db

_SCREEN_COOKIE = "exhibit-screen"
_MAX_COOKIE_AGE_SECONDS = 400 * 24 * 60 * 60  # browsers allow no more


def init_app(app: Flask, screen_key: str, public_url: str | None) -> None:
    app.config.update(SCREEN_KEY=screen_key, PUBLIC_URL=public_url, STATIC_COPY=False, SEEN_SCREEN_KEYS=set())
    app.add_template_global(is_static_site)


def is_static_site() -> bool:
    """Return whether this response is for the static site, which has no live search or games."""
    return bool(current_app.config["STATIC_COPY"])


def find_screen(key: str) -> Screen | None:
    """Return the screen that has this key, if any has."""
    screen = screen_keys.find_screen(db.get_catalogue(), current_app.config["SCREEN_KEY"], key)
    seen: set[str] = current_app.config["SEEN_SCREEN_KEYS"]
    if screen:
        seen.add(key)
    else:
        seen.discard(key)
    return screen


def set_screen(screen: Screen) -> None:
    """Treat this request as the screen's, before its browser has the cookie."""
    g.screen = screen


def get_screen() -> Screen | None:
    """Return the gallery screen whose cookie this request carries. The desk is never one."""
    if "screen" not in g:
        key = request.cookies.get(_SCREEN_COOKIE)
        g.screen = find_screen(key) if key and not is_desk_request() else None
    screen: Screen | None = g.screen
    return screen


def has_revoked_key() -> bool:
    """Return whether this browser was a gallery screen until its key was replaced or deleted."""
    return bool(request.cookies.get(_SCREEN_COOKIE)) and not is_desk_request() and not get_screen()


def was_gallery_screen(app: Flask, incoming: Request) -> bool:
    """Return whether the request's key was good when it was last checked.

    This reads no catalogue, so the event loop can use it to choose a lane. It grants nothing else.
    """
    key = incoming.cookies.get(_SCREEN_COOKIE, "")
    return key in app.config["SEEN_SCREEN_KEYS"] or screen_keys.are_same(key, app.config["SCREEN_KEY"])


def is_desk_request() -> bool:
    """Return whether this request is to one of the desk's routes."""
    return "curate" in request.blueprints


def get_audience() -> Audience:
    """Return this request's audience. The desk counts as the kiosk, so curators preview what it shows."""
    return "kiosk" if is_desk_request() or get_screen() else "web"


def may_be_kiosk() -> bool:
    """Return whether the audience may be the kiosk, without reading a catalogue that may have failed."""
    return is_desk_request() or _SCREEN_COOKIE in request.cookies


def set_screen_cookie(response: Response, key: str) -> None:
    response.set_cookie(
        _SCREEN_COOKIE,
        key,
        max_age=_MAX_COOKIE_AGE_SECONDS,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
