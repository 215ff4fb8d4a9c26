"""The application for tests. Each test has its own, but templates and routes are compiled only once."""

from unittest import mock

from flask import Flask
from jinja2 import BytecodeCache
from werkzeug.routing import Map

from exhibit.web import create_app


class MemoryBytecodeCache(BytecodeCache):
    def __init__(self):
        self._compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._compiled[bucket.key, bucket.checksum] = bucket.code


class SharedUrlMap(Map):
    """Takes the first application's routes and ignores later ones, since every application has the same."""

    is_filled = False
    is_building = False

    def add(self, rulefactory):
        assert self.is_building, "To add a route in a test, call `create_app` in place of `build_app`."
        if not self.is_filled:
            super().add(rulefactory)


_TEMPLATES = MemoryBytecodeCache()
_ROUTES = SharedUrlMap()


def build_app(*arguments, **options):
    """Call `create_app`, with shared templates and routes."""
    with (
        mock.patch.object(Flask, "url_map_class", return_value=_ROUTES),
        mock.patch.object(_ROUTES, "is_building", True),
    ):
        app = create_app(*arguments, **options)
    _ROUTES.is_filled = True
    app.jinja_env.bytecode_cache = _TEMPLATES
    return app
