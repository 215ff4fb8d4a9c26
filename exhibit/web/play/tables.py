"""The requests that a screen makes of its table. A token in the address is its only credential."""

import io
from typing import TypeVar

import msgspec
import segno
from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.errors import ExhibitError
from exhibit.gallery.seating import SetUp
from exhibit.gallery.table import StaleMoveError, Table
from exhibit.gallery.table_store import Holding, NoSuchTableError, Stored
from exhibit.gallery.tables import BusyError, TableFullError
from exhibit.games.hints import hint
from exhibit.games.play import Move
from exhibit.web import doors, stores
from exhibit.web.language import gettext as _
from exhibit.web.play.games import Json, describe_deck, find_game
from exhibit.web.play.narrator import Narrator
from exhibit.web.play.replies import describe_table

blueprint = Blueprint("tables", __name__)

Body = TypeVar("Body")
_STATUS: dict[type[ExhibitError], int] = {
    NoSuchTableError: 404,
    StaleMoveError: 409,
    TableFullError: 409,
    BusyError: 429,
}


class MoveRequest(Struct, forbid_unknown_fields=True):
    version: int
    move: Move


@blueprint.errorhandler(ExhibitError)
def refuse(error: ExhibitError) -> ResponseReturnValue:
    return {"error": str(error)}, _STATUS.get(type(error), 422)


@blueprint.after_request
def keep_out_of_caches(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/tables")
def open_table() -> ResponseReturnValue:
    set_up = _body(SetUp)
    stranger = None if doors.current() == "kiosk" else request.remote_addr or ""
    return {"token": stores.tables().open(find_game(set_up.game).deck, set_up, stranger=stranger)}, 201


@blueprint.post("/invitations/<invitation>")
def join(invitation: str) -> ResponseReturnValue:
    return {"token": stores.tables().join(invitation)}, 201


@blueprint.get("/tables/<token>")
def look(token: str) -> ResponseReturnValue:
    holding = stores.tables().visit(token)
    if request.args.get("stamp", type=int) == holding.stamp:
        return "", 204
    return _reply(holding, request.args.get("since", type=int))


@blueprint.post("/tables/<token>/moves")
def move(token: str) -> Json:
    wanted, holding = _body(MoveRequest), stores.tables().visit(token)
    stores.tables().play(holding, wanted.version, wanted.move)
    return _reply(holding, since=wanted.version)


@blueprint.post("/tables/<token>/start")
def start(token: str) -> ResponseReturnValue:
    stores.tables().start_now(stores.tables().visit(token))
    return "", 204


@blueprint.post("/tables/<token>/return")
def come_back(token: str) -> ResponseReturnValue:
    stores.tables().come_back(stores.tables().visit(token))
    return "", 204


@blueprint.post("/tables/<token>/again")
def play_again(token: str) -> ResponseReturnValue:
    holding = stores.tables().visit(token)
    stores.tables().play_again(holding, find_game(stores.tables().read(holding).table.deck.game.slug).deck)
    return "", 204


@blueprint.delete("/tables/<token>")
def leave(token: str) -> ResponseReturnValue:
    stores.tables().leave(token)
    return "", 204


@blueprint.get("/tables/<token>/hint")
def give_hint(token: str) -> Json:
    holding = stores.tables().visit(token)
    table = _published_table(holding).table
    seat = _looking_seat(table, holding)
    found = hint(table.seen_from(seat, table.version)[0]) if table.is_dealt and seat is not None else None
    if found is None:
        abort(409, _("There is no hint to give just now."))
    return {"move": found.move, "reason": Narrator(table, seat).reason(found)}


@blueprint.get("/tables/<token>/invitation.svg")
def invitation_code(token: str) -> Response:
    stored = stores.tables().read(stores.tables().visit(token))
    drawing = io.BytesIO()
    code = segno.make_qr(_invitation_url(stored), error="m")
    code.save(drawing, kind="svg", omitsize=True, light="#fff")
    return Response(drawing.getvalue(), mimetype="image/svg+xml")


def _body(kind: type[Body]) -> Body:
    if not request.is_json:
        abort(415, _("Send this request as JSON."))
    try:
        return msgspec.json.decode(request.get_data(), type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        abort(400, _("The request is not valid (%(cause)s).", cause=error))


def _reply(holding: Holding, since: int | None) -> Json:
    """The table now, and what happened after version `since`. A screen that is new to it gets the deck."""
    stored = _published_table(holding)
    table = stored.table
    arriving = since is None or since <= table.before_deal
    first_unseen = table.version if since is None else since
    return {
        "stamp": stored.stamp,
        "deck": describe_deck(table.deck, doors.current()) if arriving else None,
        "invitation": None if table.is_dealt else _invitation_url(stored),
        **describe_table(table, holding.holder, _looking_seat(table, holding), first_unseen),
    }


def _published_table(holding: Holding) -> Stored:
    """Edits do not reach a game in progress, but a withdrawal does."""
    stored = stores.tables().read(holding)
    game = stored.table.deck.game
    for kind, record_id in ((GameRecord, game.id), (MuseumObject, game.object_id)):
        if not stores.catalogue().find(kind, id=record_id, status="public"):
            raise NoSuchTableError
    return stored


def _looking_seat(table: Table, holding: Holding) -> int | None:
    """Whose eyes are on the screen. A shared screen says, and sees no hand until it does."""
    held = table.held_by(holding.holder)
    if len(held) == 1:
        return held[0]
    seat = request.args.get("seat", type=int)
    return seat if seat in held else None


def _invitation_url(stored: Stored) -> str:
    return doors.public_address("play.shell.join", invitation=stored.invitation)
