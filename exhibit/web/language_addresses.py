"""The language is part of the address, as in /fr/objects, so that a page can be cached and shared."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Flask, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import settings
from exhibit.catalogue.translating import Languages
from exhibit.web import doors, language, stores
from exhibit.web.language import ENGLISH

# What visitors read. Pictures, feeds, the API and the desk have one address each.
# A screen sends its heartbeat to an address under its own.
_WORDED = ("browse.collection.", "browse.object.", "kiosk.", "play.", "printing.", "health.heartbeat")


class Version(NamedTuple):
    """This page in one language."""

    tag: str
    name: str
    url: str
    public_url: str
    is_current: bool


def attach(app: Flask) -> None:
    """Call this once every blueprint is registered."""
    codes = ", ".join(f'"{code}"' for code in language.others())
    for rule in [rule for rule in app.url_map.iter_rules() if codes and rule.endpoint.startswith(_WORDED)]:
        methods = (rule.methods or set()) - {"OPTIONS"}
        app.add_url_rule(f"/<any({codes}):language>{rule.rule}", rule.endpoint, methods=methods)
    app.url_value_preprocessor(_take_language)
    app.url_defaults(_put_language)
    app.before_request(_leave_if_switched_off)
    app.add_template_global(language_versions)


def offered() -> list[str]:
    """English, and then the languages that are switched on. The desk and a static copy have only English."""
    if doors.at_desk() or doors.in_static_copy():
        return [ENGLISH]
    if "languages_off" not in g:
        g.languages_off = settings.read(stores.catalogue(), Languages).off
    return [ENGLISH, *(code for code in language.others() if code not in g.languages_off)]


def language_versions() -> list[Version]:
    """There are none if there is no choice to make."""
    endpoint = request.endpoint or ""
    if not endpoint.startswith(_WORDED) or len(codes := offered()) == 1:
        return []
    values, query = request.view_args or {}, _query()
    paths = {code: url_for(endpoint, language=code, **values) + query for code in codes}
    return [
        Version(language.tag(code), language.own_name(code), path, doors.whole(path), code == language.code())
        for code, path in paths.items()
    ]


def _take_language(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    language.use((values or {}).pop("language", ENGLISH))


def _put_language(endpoint: str, values: dict[str, Any]) -> None:
    """A link stays in the reader's language, unless `url_for` is given another."""
    if endpoint.startswith(_WORDED) and values.setdefault("language", language.code()) == ENGLISH:
        del values["language"]


def _leave_if_switched_off() -> ResponseReturnValue | None:
    """A 307 is followed with the same method, so a game in progress carries on in English."""
    if language.code() == ENGLISH or language.code() in offered():
        return None
    return redirect(
        url_for(request.endpoint or "", language=ENGLISH, **request.view_args or {}) + _query(), 307
    )


def _query() -> str:
    return f"?{urlencode(list(request.args.items(multi=True)))}" if request.args else ""
