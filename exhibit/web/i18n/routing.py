"""Put the language in the URL, as in /fr/objects, so that a page can be cached and shared."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from flask import Flask, g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from exhibit.catalogue import settings
from exhibit.catalogue.record_translations import Languages
from exhibit.web import audiences, db, urls
from exhibit.web.i18n import language
from exhibit.web.i18n.language import ENGLISH

# Endpoints that take a language prefix. Pictures, feeds, the API and the desk do not.
# The heartbeat is here because a screen posts it to a URL under its own page.
_TRANSLATED_ENDPOINTS = (
    "browse.cards.",
    "browse.collection.",
    "browse.data.",
    "browse.exhibition.",
    "browse.filter.",
    "browse.maker.",
    "browse.object.",
    "browse.story.",
    "kiosk.",
    "play.",
    "printing.",
    "published.",
    "health.heartbeat",
)


class LanguageLink(NamedTuple):
    """A link to the current page in one language."""

    tag: str
    name: str
    url: str
    public_url: str
    is_current: bool


def init_app(app: Flask) -> None:
    """Add a language-prefixed copy of each translated route. Call it after registering all blueprints."""
    add_language_routes(app, _TRANSLATED_ENDPOINTS)
    app.url_value_preprocessor(_pop_language)
    app.url_defaults(_add_language)
    app.before_request(_redirect_disabled_language)
    app.add_template_global(list_language_links)


def add_language_routes(app: Flask, endpoint_prefixes: tuple[str, ...]) -> None:
    codes = ", ".join(f'"{code}"' for code in language.list_other_languages())
    for rule in [
        rule for rule in app.url_map.iter_rules() if codes and rule.endpoint.startswith(endpoint_prefixes)
    ]:
        methods = (rule.methods or set()) - {"OPTIONS"}
        app.add_url_rule(f"/<any({codes}):language>{rule.rule}", rule.endpoint, methods=methods)


def list_enabled_languages() -> list[str]:
    """Return English, then the other enabled languages. The desk has only English."""
    if audiences.is_desk_request():
        return [ENGLISH]
    if "languages_off" not in g:
        g.languages_off = settings.read(db.get_catalogue(), Languages).off
    return [ENGLISH, *(code for code in language.list_other_languages() if code not in g.languages_off)]


def list_language_links() -> list[LanguageLink]:
    """Return a link to this page in each enabled language, or none if it has only one."""
    endpoint = request.endpoint or ""
    if not endpoint.startswith(_TRANSLATED_ENDPOINTS) or len(codes := list_enabled_languages()) == 1:
        return []
    values, query = request.view_args or {}, _get_query_string()
    if audiences.is_static_site():  # where the parameters choose the file
        values, query = values | request.args.to_dict(), ""
    paths = {code: url_for(endpoint, language=code, **values) + query for code in codes}
    return [
        LanguageLink(
            language.get_html_tag(code),
            language.get_native_name(code),
            path,
            urls.make_absolute_url(path),
            code == language.get_language(),
        )
        for code, path in paths.items()
    ]


def _pop_language(_endpoint: str | None, values: dict[str, Any] | None) -> None:
    if values is not None:
        language.set_language(values.pop("language", ENGLISH))
        return
    # No route matched, but the error page can still be in the language that was asked for.
    code = request.path.split("/")[1]
    is_on = code in language.list_other_languages() and code in list_enabled_languages()
    language.set_language(code if is_on else ENGLISH)


def _add_language(endpoint: str, values: dict[str, Any]) -> None:
    """Keep a link in the current language, unless `url_for` is given another."""
    if (
        endpoint.startswith(_TRANSLATED_ENDPOINTS)
        and values.setdefault("language", language.get_language()) == ENGLISH
    ):
        del values["language"]


def _redirect_disabled_language() -> ResponseReturnValue | None:
    """Redirect a disabled language to English. A 307 keeps the method, so a game in progress continues."""
    if language.get_language() == ENGLISH or language.get_language() in list_enabled_languages():
        return None
    return redirect(
        url_for(request.endpoint or "", language=ENGLISH, **request.view_args or {}) + _get_query_string(),
        307,
    )


def _get_query_string() -> str:
    return f"?{urlencode(list(request.args.items(multi=True)))}" if request.args else ""
