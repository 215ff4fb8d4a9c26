"""Translate messages with gettext. Each language is a .po file in `exhibit/languages`."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel import Locale
from babel.lists import format_list
from babel.messages import mofile, pofile
from babel.numbers import format_decimal
from flask import Flask, g, has_app_context

from exhibit import resources
from exhibit.text import upper_first

ENGLISH = "en"


def init_app(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        gettext,
        lambda one, many, count: _load_translations(get_language()).ngettext(one, many, count),
        newstyle=True,
    )
    app.add_template_filter(lambda number: format_decimal(number, locale=get_locale()), "numberformat")
    app.add_template_global(get_html_tag, "language_tag")


@cache
def list_other_languages() -> tuple[str, ...]:
    """Return the codes of the languages besides English, sorted by their native names."""
    return tuple(sorted((file.stem for file in resources.LANGUAGES.glob("*.po")), key=get_native_name))


def set_language(language: str) -> None:
    g.language = language


def get_language() -> str:
    """Return the code of this request's language."""
    return str(g.get("language", ENGLISH)) if has_app_context() else ENGLISH


def get_locale() -> str:
    """Return this request's locale, such as en_GB."""
    return _to_locale(get_language())


def get_html_tag(language: str | None = None) -> str:
    """Return a language's tag for HTML, such as en-GB."""
    return _to_locale(language or get_language()).replace("_", "-")


@cache
def get_native_name(language: str) -> str:
    name = Locale.parse(language).display_name or language
    return upper_first(name)


def get_english_name(language: str) -> str:
    return Locale.parse(language).english_name or language


def gettext(message: str, **values: object) -> str:
    text = _load_translations(get_language()).gettext(message)
    return text % values if values else text


def pgettext(context: str, message: str) -> str:
    """Translate a message whose English has another meaning elsewhere."""
    return _load_translations(get_language()).pgettext(context, message)


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    return _load_translations(get_language()).ngettext(one, many, count) % {"num": count, **values}


def join_names(names: list[str]) -> str:
    return format_list(names, locale=get_locale())


def _to_locale(language: str) -> str:
    return "en_GB" if language == ENGLISH else language


@cache
def _load_translations(language: str) -> NullTranslations:
    if language == ENGLISH:
        return NullTranslations()
    compiled = BytesIO()
    with (resources.LANGUAGES / f"{language}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file, locale=language))
    return GNUTranslations(BytesIO(compiled.getvalue()))
