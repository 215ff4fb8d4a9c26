"""Wording through gettext. A language is a .po file in `exhibit/languages`, read when it is first wanted."""

from contextvars import ContextVar
from functools import cache, lru_cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal
from flask import Flask
from markupsafe import Markup

from exhibit import resources

ENGLISH = "en"

# A page asks for this scores of times, and Flask's `g` is several times slower to read.
_in_use = ContextVar("language", default=ENGLISH)


def attach(app: Flask) -> None:
    app.teardown_appcontext(lambda _error: use(ENGLISH))
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext, lambda one, many, count: _messages(code()).ngettext(one, many, count), newstyle=True
    )
    app.add_template_global(_in_a_template, "_")
    app.add_template_filter(lambda number: format_decimal(number, locale=current()), "numberformat")
    app.add_template_global(tag, "language_tag")


@cache
def others() -> tuple[str, ...]:
    """The codes of the languages besides English, in the order of their own names."""
    return tuple(sorted((file.stem for file in resources.LANGUAGES.glob("*.po")), key=own_name))


def use(language: str) -> None:
    _in_use.set(language)


def code() -> str:
    """The language that this request is worded in."""
    return _in_use.get()


def current() -> str:
    """The same as a locale, such as en_GB."""
    return _locale(code())


def tag(language: str | None = None) -> str:
    """As HTML writes it, such as en-GB."""
    return _locale(language or code()).replace("_", "-")


@cache
def own_name(language: str) -> str:
    name = Locale.parse(language).display_name or language
    return name[:1].upper() + name[1:]


def english_name(language: str) -> str:
    return Locale.parse(language).english_name or language


def gettext(message: str, **values: object) -> str:
    text = _messages(code()).gettext(message)
    return text % values if values else text


def _in_a_template(message: str, /, **values: object) -> Markup:
    """What Jinja's own `_` gives where values are escaped, without its three calls in between."""
    return Markup(_messages(code()).gettext(message)) % values if values else _fixed(code(), message)


@lru_cache(2000)
def _fixed(language: str, message: str) -> Markup:
    return Markup(_messages(language).gettext(message)) % {}


def pgettext(context: str, message: str) -> str:
    """For an English word that has another meaning elsewhere."""
    return _messages(code()).pgettext(context, message)


def ngettext(one: str, many: str, count: int) -> str:
    return _messages(code()).ngettext(one, many, count) % {"num": count}


def listed(names: list[str]) -> str:
    return format_list(names, locale=current())


def _locale(language: str) -> str:
    return "en_GB" if language == ENGLISH else language


@cache
def _messages(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages import mofile, pofile  # slow to import

    compiled = BytesIO()
    with (resources.LANGUAGES / f"{language}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file, locale=language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
