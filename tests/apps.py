"""The application for tests. Each test has its own, but the templates are compiled only once."""

from jinja2 import BytecodeCache

from exhibit.web import create_app


class MemoryBytecodeCache(BytecodeCache):
    def __init__(self):
        self._compiled = {}

    def load_bytecode(self, bucket):
        bucket.code = self._compiled.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self._compiled[bucket.key, bucket.checksum] = bucket.code


_TEMPLATES = MemoryBytecodeCache()


def build_app(*arguments, **options):
    """Call `create_app`, and give the application the shared cache of compiled templates."""
    app = create_app(*arguments, **options)
    app.jinja_env.bytecode_cache = _TEMPLATES
    return app
