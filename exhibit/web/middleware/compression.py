"""Compress text with gzip, for clients that accept it."""

import gzip
from collections.abc import Callable
from functools import partial

from flask import Response, request

from exhibit.web import audiences

_TEXT_ENDINGS = ("json", "xml")
# Pages are compressed at every request, and the higher levels save little more.
_compress_quickly = partial(gzip.compress, compresslevel=3, mtime=0)


def compress(response: Response, encode: Callable[[bytes], bytes] = _compress_quickly) -> Response:
    """Compress a whole text response, or give its 304 the same headers. Leave any other as it is."""
    media_type = response.mimetype or ""
    if (
        response.status_code not in (200, 304)
        or response.is_streamed
        or "Content-Encoding" in response.headers
        or not (media_type.startswith("text/") or media_type.endswith(_TEXT_ENDINGS))
    ):
        return response
    response.vary.add("Accept-Encoding")
    if not request.accept_encodings["gzip"]:
        return response
    # A strong tag promises the same bytes. If-None-Match accepts a weak one for either encoding.
    if tag := response.get_etag()[0]:
        response.set_etag(tag, weak=True)
    if response.status_code == 200:
        response.set_data(encode(response.get_data()))
        response.content_encoding = "gzip"
    return response


def compress_page(response: Response) -> Response:
    """Compress only what anyone may read, since a compressed length can give away a secret (BREACH)."""
    control = response.cache_control
    if (
        request.method not in ("GET", "HEAD")
        or control.no_store
        or control.private
        or audiences.may_be_kiosk()
    ):
        return response
    return compress(response)
