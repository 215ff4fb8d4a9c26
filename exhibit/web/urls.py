"""Build absolute URLs that work from outside, even behind a proxy."""

import ipaddress
from typing import Any
from urllib.parse import urlsplit

from flask import current_app, request, url_for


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
