"""Parses the game screens' JSON requests, and turns errors into translated JSON responses."""

from typing import TypeVar

import msgspec
from flask import Blueprint, abort, request
from werkzeug.exceptions import HTTPException

from exhibit.gallery.errors import Reason, TableError
from exhibit.games.base import IllegalMoveError, UnplayableError
from exhibit.web.i18n.language import gettext as _

Body = TypeVar("Body")
ErrorResponse = tuple[dict[str, str], int]

_STATUS: dict[Reason, int] = {
    "ended": 404,
    "stale": 409,
    "table-full": 409,
    "too-many-games": 429,
    "no-free-table": 429,
    "cannot-store": 500,
}


def parse_body(kind: type[Body]) -> Body:
    if not request.is_json:
        abort(415, _("Send this request as JSON."))
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        abort(400, _("The request is not valid (%(cause)s).", cause=error))


def register_json_errors(blueprint: Blueprint) -> None:
    @blueprint.errorhandler(HTTPException)
    def handle_http_error(error: HTTPException) -> ErrorResponse:
        defaults = {
            413: _("That request is too large."),
            500: _("Something went wrong at our end. Please try again."),
        }
        status = error.code or 500
        has_custom_message = error.description != type(error).description
        return {
            "error": str(error.description if has_custom_message else defaults.get(status, error.name))
        }, status

    @blueprint.errorhandler(TableError)
    def handle_table_error(error: TableError) -> ErrorResponse:
        return {"error": _get_error_message(error)}, _STATUS.get(error.reason, 422)

    @blueprint.errorhandler(IllegalMoveError)
    def handle_illegal_move(_error: IllegalMoveError) -> ErrorResponse:
        return {"error": _("The rules do not allow that move just now.")}, 422

    @blueprint.errorhandler(UnplayableError)
    def handle_unplayable(_error: UnplayableError) -> ErrorResponse:
        return {"error": _("This pack cannot be dealt to so many players.")}, 422


def _get_error_message(error: TableError) -> str:
    if error.reason == "seats":
        return _("A table seats %(fewest)d to %(most)d players, not %(count)d.", **error.numbers)
    if error.reason == "stake":
        return _("The stake must be from 1 to %(most)d counters.", **error.numbers)
    return {
        "ended": _("This game has ended."),
        "stale": _("The game has moved on since then."),
        "not-dealt": _("The cards have not been dealt yet."),
        "not-your-turn": _("It is not your turn."),
        "table-full": _("Every seat at this table has been taken."),
        "nobody-joined": _("Nobody has joined yet."),
        "host-only": _("Only the screen that set the game up can start it."),
        "too-many-games": _("That is a lot of new games! Please try again in a minute."),
        "no-free-table": _("Every table is in use just now. Please try again in a few minutes."),
        "cannot-store": _("Games cannot be played just now, but you can still look at the cards."),
        "one-screen": _("This game is played on one screen."),
        "no-person": _("At least one player must be a person."),
    }[error.reason]
