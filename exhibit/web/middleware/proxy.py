"""Reverse proxy support: restore the client's IP address, scheme, host and path prefix."""

import json
import re
from collections.abc import Iterable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response

from exhibit.errors import ExhibitError

Network = IPv4Network | IPv6Network

MAX_URL_LENGTH = 500
_HOST = r"(?:[A-Za-z0-9_.-]{1,253}|\[[0-9A-Fa-f:.]{2,45}\])(?::[0-9]{1,5})?"
_PREFIX = r"(?:/[A-Za-z0-9_~-][A-Za-z0-9_.~-]*)*"
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
_PROXY_HEADERS = (
    *("HTTP_FORWARDED", "HTTP_X_FORWARDED_FOR", "HTTP_X_FORWARDED_HOST"),
    *("HTTP_X_FORWARDED_PROTO", "HTTP_X_FORWARDED_PREFIX"),
)


def normalize_site_url(text: str) -> str:
    """Validate a site's URL, and return it as browsers write it, without a trailing slash."""
    found = len(text) <= MAX_URL_LENGTH and re.fullmatch(f"(?i)(https?)://({_HOST})({_PREFIX})/?", text)
    if not found:
        raise ExhibitError(
            "Give an address such as https://example.org or https://example.org/games:"
            " its path may hold only letters, digits and the marks - _ . ~"
        )
    scheme = found[1].lower()
    return f"{scheme}://{found[2].lower().removesuffix(_DEFAULT_PORTS[scheme])}{found[3]}"


def init_app(app: Flask, public_url: str | None, trusted_proxies: Sequence[Network] = ()) -> None:
    app.wsgi_app = app.extensions["proxy"] = _ProxyMiddleware(app, public_url, trusted_proxies)  # type: ignore[method-assign]


def build_client_environ(app: Flask, environ: WSGIEnvironment) -> WSGIEnvironment:
    """Return a copy of `environ` with the proxy corrections applied, as the routes will see it."""
    copy = dict(environ)
    app.extensions["proxy"].fix_environ(copy)
    return copy


class _ProxyMiddleware:
    """WSGI middleware that applies X-Forwarded headers from trusted proxies only.

    Werkzeug's ProxyFix trusts every sender, but gallery screens connect directly, bypassing the proxy.
    """

    def __init__(self, app: Flask, public_url: str | None, trusted: Sequence[Network]) -> None:
        self._wsgi_app = app.wsgi_app
        self._routes = app.url_map
        self._public = urlsplit(public_url or "")
        self._trusted = trusted

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        self.fix_environ(environ)
        if "HTTP_HOST" in environ and not _is_valid_host(environ["HTTP_HOST"]):
            # Respond in JSON, because an error page's links would need the host.
            body = json.dumps({"error": "The request's Host header is not a host name."})
            return Response(body, 400, mimetype="application/json")(environ, start_response)
        return self._wsgi_app(environ, start_response)

    def fix_environ(self, environ: WSGIEnvironment) -> None:
        forwarded_prefix = None
        if self._trusted and self._is_trusted(_parse_ip(environ.get("REMOTE_ADDR", ""))):
            self._apply_forwarded_headers(environ)
            forwarded_prefix = _get_forwarded_header(environ, "PREFIX", f"{_PREFIX}/?")
        at_public_host = bool(self._public.netloc) and environ.get("HTTP_HOST") == self._public.netloc
        if at_public_host:
            environ["wsgi.url_scheme"] = self._public.scheme
        if forwarded_prefix:
            environ["SCRIPT_NAME"] = forwarded_prefix.rstrip("/")
        elif self._public.path:
            self._apply_public_prefix(
                environ, at_public_host or any(header in environ for header in _PROXY_HEADERS)
            )

    def _is_trusted(self, address: IPv4Address | IPv6Address | None) -> bool:
        return address is not None and any(address in network for network in self._trusted)

    def _apply_forwarded_headers(self, environ: WSGIEnvironment) -> None:
        # Each proxy appends its caller. Entries before the last untrusted one may be forged.
        for entry in reversed(environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            caller = _parse_ip(entry)
            if caller:
                environ["REMOTE_ADDR"] = str(caller)
            if not self._is_trusted(caller):
                break
        if scheme := _get_forwarded_header(environ, "PROTO", "https?"):
            environ["wsgi.url_scheme"] = scheme
        if host := _get_forwarded_header(environ, "HOST", _HOST):
            environ["HTTP_HOST"] = host

    def _apply_public_prefix(self, environ: WSGIEnvironment, through_proxy: bool) -> None:
        """Set SCRIPT_NAME to the public URL's path, which a proxy may pass on or strip.

        A direct request needs no prefix.
        """
        prefix, path = self._public.path, environ.get("PATH_INFO", "")
        if f"{path}/".startswith(f"{prefix}/") and (through_proxy or not self._is_route_prefix(prefix)):
            environ.update(SCRIPT_NAME=prefix, PATH_INFO=path.removeprefix(prefix) or "/")
        elif through_proxy:
            environ["SCRIPT_NAME"] = prefix

    def _is_route_prefix(self, prefix: str) -> bool:
        return any(f"{route.rule}/".startswith(f"{prefix}/") for route in self._routes.iter_rules())


def _is_valid_host(text: str) -> bool:
    return bool(re.fullmatch(_HOST, text)) and (not text.startswith("[") or _parse_ip(text) is not None)


def _get_forwarded_header(environ: WSGIEnvironment, name: str, pattern: str) -> str | None:
    """Return the nearest proxy's value for an X-Forwarded header, or None if it is not valid."""
    value: str = environ.get(f"HTTP_X_FORWARDED_{name}", "").rpartition(",")[2].strip()
    return value if len(value) <= MAX_URL_LENGTH and re.fullmatch(pattern, value) else None


def _parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    """Parse an IP address, ignoring any port. Return None if it is not valid."""
    with_port = re.fullmatch(r"\[(.*)\](?::[0-9]+)?|([0-9.]+):[0-9]+", text.strip())
    try:
        address = ip_address(with_port[1] or with_port[2] or "" if with_port else text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
