"""Seeing a request as its sender did, when a proxy stands between us."""

import json
import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response

from exhibit.errors import ExhibitError

Network = IPv4Network | IPv6Network

LONGEST_ADDRESS = 500
_HOST = r"(?:[A-Za-z0-9_.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
_PREFIX = r"(?:/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*"
_USUAL_PORTS = {"http": ":80", "https": ":443"}
_SIGNS_OF_A_PROXY = (
    *("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_HOST"),
    *("HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_PREFIX"),
)


def site_address(text: str) -> str:
    """The address as browsers write it, with no slash at its end."""
    found = len(text) <= LONGEST_ADDRESS and re.fullmatch(f"(?i)(https?)://({_HOST})({_PREFIX})/?", text)
    if not found:
        raise ExhibitError(
            "Give an address such as https://example.org or https://example.org/games:"
            " its path may hold only letters, digits and the marks - _ . ~"
        )
    scheme = found[1].lower()
    return f"{scheme}://{found[2].lower().removesuffix(_USUAL_PORTS[scheme])}{found[3]}"


def attach(app: Flask, public_url: str | None, trusted_proxies: Sequence[Network] = ()) -> None:
    app.wsgi_app = app.extensions["proxy"] = _AsSent(app, public_url, trusted_proxies)  # type: ignore[method-assign]


def as_sent(app: Flask, environ: WSGIEnvironment) -> WSGIEnvironment:
    """A copy of the request as the application's routes will see it."""
    copy = dict(environ)
    app.extensions["proxy"].correct(copy)
    return copy


class _AsSent:
    """Werkzeug's ProxyFix believes every sender, but gallery screens reach us directly, beside the proxy."""

    def __init__(self, app: Flask, public_url: str | None, trusted: Sequence[Network]) -> None:
        self._answer = app.wsgi_app
        self._routes = app.url_map
        self._public = urlsplit(public_url or "")
        self._trusted = trusted

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self.correct(environ)
        if "HTTP_HOST" in environ and not _is_host(environ["HTTP_HOST"]):
            # No page can be drawn, since its links would need the host.
            refusal = json.dumps({"error": "The request's Host header is not a host name."})
            return Response(refusal, 400, mimetype="application/json")(environ, start_response)
        return self._answer(environ, start_response)

    def correct(self, environ: WSGIEnvironment) -> None:
        told_prefix = None
        if self._trusted and self._is_trusted(_address(environ.get("REMOTE_ADDR", ""))):
            self._believe(environ)
            told_prefix = _forwarded(environ, "PREFIX", f"{_PREFIX}/?")
        at_public_host = bool(self._public.netloc) and environ.get("HTTP_HOST") == self._public.netloc
        if at_public_host:
            environ["wsgi.url_scheme"] = self._public.scheme
        if told_prefix:
            environ["SCRIPT_NAME"] = told_prefix.rstrip("/")
        elif self._public.path:
            self._find_prefix(environ, at_public_host or any(sign in environ for sign in _SIGNS_OF_A_PROXY))

    def _is_trusted(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._trusted)

    def _believe(self, environ: WSGIEnvironment) -> None:
        # Each proxy adds its caller at the end. Whatever comes before the last stranger, a stranger wrote.
        for entry in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            caller = _address(entry)
            if caller:
                environ["REMOTE_ADDR"] = str(caller)
            if not self._is_trusted(caller):
                break
        if scheme := _forwarded(environ, "PROTO", "https?"):
            environ["wsgi.url_scheme"] = scheme
        if host := _forwarded(environ, "HOST", _HOST):
            environ["HTTP_HOST"] = host

    def _find_prefix(self, environ: WSGIEnvironment, through_proxy: bool) -> None:
        """A proxy may pass the public address's path on, or take it off. Direct callers need none."""
        prefix, path = self._public.path, environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/") and (through_proxy or not self._is_own_path(prefix)):
            environ.update(SCRIPT_NAME=prefix, PATH_INFO=path.removeprefix(prefix) or "/")
        elif through_proxy:
            environ["SCRIPT_NAME"] = prefix

    def _is_own_path(self, prefix: str) -> bool:
        return any(f"{route.rule}/".startswith(f"{prefix}/") for route in self._routes.iter_rules())


def _is_host(text: str) -> bool:
    return bool(re.fullmatch(_HOST, text)) and (not text.startswith("[") or _address(text) is not None)


def _forwarded(environ: WSGIEnvironment, name: str, pattern: str) -> str | None:
    """What the nearest proxy said, if it makes sense."""
    said: str = environ.get(f"HTTP_X_FORWARDED_{name}", "").rpartition(",")[2].strip()
    return said if len(said) <= LONGEST_ADDRESS and re.fullmatch(pattern, said) else None


def _address(text: str) -> IPv4Address | IPv6Address | None:
    with_port = re.fullmatch(r"\[(.*)\](?::[0-9]+)?|([0-9.]+):[0-9]+", text.strip())
    try:
        address = ip_address(with_port[1] or with_port[2] or "" if with_port else text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
