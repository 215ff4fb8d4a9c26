"""Joins ES modules into one minified script, so that a phone fetches one file and no install needs Node.

Each module becomes a function that returns its exports, so only named imports and constant exports work.
"""

import json
import posixpath
import re
from collections.abc import Mapping

import rjsmin  # type: ignore[import-untyped]

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) ([\w$]+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


def bundle_script(files: Mapping[str, bytes], entry: str) -> bytes:
    """Return a script to serve from a top-level folder. Its `modules` has each one's exports, by path."""
    wrapped: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> None:
        if name in importers:
            raise ValueError(f"Scripts may not import in a circle: {' > '.join([*importers, name])}")
        if name not in wrapped:
            source = files[name].decode()
            for _, path in _IMPORT.findall(source):
                add(_resolve(path, name), (*importers, name))
            wrapped[name] = _wrap(name, source)

    add(entry, ())
    return str(rjsmin.jsmin("\n".join(["export const modules = {};", *wrapped.values()]))).encode()


def _resolve(path: str, importer: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _wrap(name: str, source: str) -> str:
    def take_import(match: re.Match[str]) -> str:
        names = (match[1] or "{}").replace(" as ", ": ")
        return f"const {names} = modules[{json.dumps(_resolve(match[2], name))}];"

    body = _EXPORT.sub("", _IMPORT.sub(take_import, source))
    if other := _OTHER_FORM.search(body):
        raise ValueError(f"{name} cannot be bundled, because of: {other[0]}")
    body = body.replace("import.meta.url", f"new URL({json.dumps(f'../{name}')}, import.meta.url).href")
    exports = ", ".join(_EXPORT.findall(source))
    return f"modules[{json.dumps(name)}] = await (async () => {{\n{body}\nreturn {{ {exports} }};\n}})();"
