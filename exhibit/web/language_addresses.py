"""Put the language in the URL, as in /fr/objects, so that a page can be cached and shared."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Flask, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import settings
from exhibit.catalogue.translating import Languages
from exhibit.web import doors, language, stores
from exhibit.web.language import ENGLISH

# Endpoints that take a language prefix. Pictures, feeds, the API and the desk do not.
# The heartbeat is here because a screen posts it to a URL under its own page.
_WORDED = ("browse.collection.", "browse.object.", "kiosk.", "play.", "printing.", "health.heartbeat")


class Version(NamedTuple):
    """A link to the current page in one language."""

    tag: str
    name: str
    url: str
    public_url: str
    is_current: bool


def attach(app: Flask) -> None:
    """Add a language-prefixed copy of each translated route. Call it after registering all blueprints."""
    codes = ", ".join(f'"{code}"' for code in language.others())
    for rule in [rule for rule in app.url_map.iter_rules() if codes and rule.endpoint.startswith(_WORDED)]:
        methods = (rule.methods or set()) - {"OPTIONS"}
        app.add_url_rule(f"/<any({codes}):language>{rule.rule}", rule.endpoint, methods=methods)
    app.url_value_preprocessor(_take_language)
    app.url_defaults(_put_language)
    app.before_request(_leave_if_switched_off)
    app.add_template_global(language_versions)


def offered() -> list[str]:
    """Return English, then the other enabled languages. The desk and the static site have only English."""
    if doors.at_desk() or doors.in_static_copy():
        return [ENGLISH]
    if "languages_off" not in g:
        g.languages_off = settings.read(stores.catalogue(), Languages).off
    return [ENGLISH, *(code for code in language.others() if code not in g.languages_off)]


def language_versions() -> list[Version]:
    """Return a link to this page in each enabled language, or none if it has only one."""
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
    """Keep a link in the current language, unless `url_for` is given another."""
    if endpoint.startswith(_WORDED) and values.setdefault("language", language.code()) == ENGLISH:
        del values["language"]


def _leave_if_switched_off() -> ResponseReturnValue | None:
    """Redirect a disabled language to English. A 307 keeps the method, so a game in progress continues."""
    if language.code() == ENGLISH or language.code() in offered():
        return None
    return redirect(
        url_for(request.endpoint or "", language=ENGLISH, **request.view_args or {}) + _query(), 307
    )


def _query() -> str:
    return f"?{urlencode(list(request.args.items(multi=True)))}" if request.args else ""
