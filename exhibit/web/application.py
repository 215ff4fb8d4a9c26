"""Flask, with the work that it would repeat for every page done once, and that for rare routes put off."""

import re
import secrets
from collections.abc import Callable, Iterable, MutableMapping
from functools import cache, lru_cache
from typing import Any
from wsgiref.types import WSGIEnvironment

from flask import Flask, Response, has_request_context, request
from flask.templating import Environment
from werkzeug.routing import Rule

from exhibit.web import language

_ADDRESSES_REMEMBERED = 2000
_PLAIN_SLUG = re.compile("[a-z0-9-]+")
_ANY_SLUG = secrets.token_hex(16)  # so that it is never in an address by chance


class _Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of mappings, which is slow to walk at every render and every import."""
        return {**self.globals, **(d or {})}


class _Route(Rule):
    def _compile_builder(self, append_unknown: bool = True) -> Callable[..., tuple[str, str]]:
        """When it is first linked to, since compiling every route would be a fifth of a restart."""
        compile_now = super()._compile_builder
        builder = cache(lambda: compile_now(append_unknown))
        return lambda rule, /, **values: builder()(rule, **values)


class _Reply(Response):
    def get_app_iter(self, environ: WSGIEnvironment) -> Iterable[bytes]:
        """The server sends a list in one piece, and anything else as a stream, which is slower."""
        body = super().get_app_iter(environ)
        if not self.is_sequence:
            return body
        pieces = list(body)
        self.close()
        return pieces


class Application(Flask):
    jinja_environment = _Templates
    url_rule_class = _Route
    response_class = _Reply

    def __init__(self, import_name: str, **options: Any) -> None:
        super().__init__(import_name, **options)
        self._remembered = lru_cache(_ADDRESSES_REMEMBERED)(self._address)

    def ensure_sync(self, func: Callable[..., Any]) -> Callable[..., Any]:
        """No view or hook here is a coroutine, and Flask would inspect each one at every request."""
        return func

    def url_for(self, /, endpoint: str, **values: Any) -> str:
        """Most of a page's links are those of every other page, but for the object's slug."""
        is_whole = values.get("_external") or values.get("_scheme")
        if is_whole or endpoint.startswith(".") or not has_request_context():
            return super().url_for(endpoint, **values)
        slug = values.get("slug")
        is_plain = isinstance(slug, str) and _PLAIN_SLUG.fullmatch(slug)
        asked = values | {"slug": _ANY_SLUG} if is_plain else values
        try:
            address = self._remembered((request.script_root, language.code()), endpoint, *_frozen(asked))
        except TypeError:  # a value that cannot be a key
            return super().url_for(endpoint, **values)
        return address.replace(_ANY_SLUG, str(slug), 1) if is_plain else address

    def _address(self, _also_depends_on: object, endpoint: str, *values: tuple[str, Any]) -> str:
        return super().url_for(endpoint, **dict(values))


def _frozen(values: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(name, tuple(value) if type(value) is list else value) for name, value in values.items()]
