"""Wording through gettext. Flask-Babel has no type hints, so the rest of the code uses it from here."""

import flask_babel  # type: ignore[import-untyped]
from babel.lists import format_list
from flask import Flask


def attach(app: Flask) -> None:
    flask_babel.Babel(app, default_locale="en_GB")


def gettext(message: str, **values: object) -> str:
    return str(flask_babel.gettext(message, **values))


def ngettext(one: str, many: str, count: int) -> str:
    return str(flask_babel.ngettext(one, many, count))


def listed(names: list[str]) -> str:
    return format_list(names, locale=flask_babel.get_locale())


def current() -> str:
    """The locale that this request is worded in, such as en_GB."""
    return str(flask_babel.get_locale())
