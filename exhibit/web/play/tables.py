"""Routes for playing at a table. The token in the URL is a screen's only credential."""

from typing import Literal

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from msgspec import Struct

from exhibit.catalogue.records import GameRecord, MuseumObject
from exhibit.catalogue.visibility import build_shown_object
from exhibit.gallery.screens.content import refresh_pictures
from exhibit.gallery.tables.model import Table
from exhibit.gallery.tables.set_up import SetUp
from exhibit.gallery.tables.table_store import NoSuchTableError, StoredTable, TableAccess
from exhibit.games.base import Move
from exhibit.games.registry import RULE_SETS
from exhibit.web import audiences, db, urls
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.games import find_game
from exhibit.web.play.json_api import parse_body, register_json_errors
from exhibit.web.play.narrators.registry import create_narrator
from exhibit.web.play.qr import render_qr_code
from exhibit.web.play.serializers.packs import Json, serialize_deck
from exhibit.web.play.serializers.table import serialize_table
from exhibit.web.play.staff import is_busy_day

blueprint = Blueprint("tables", __name__)
register_json_errors(blueprint)


# An action that no rule set has makes a malformed request, not merely an illegal move.
_ACTIONS = tuple(action for each in RULE_SETS.values() for action in each.actions)


class MoveRequest(Struct, forbid_unknown_fields=True):
    version: int
    move: Move[Literal[_ACTIONS]]  # type: ignore[valid-type]


@blueprint.after_request
def disable_caching(response: Response) -> Response:
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/tables")
def open_table() -> ResponseReturnValue:
    set_up = parse_body(SetUp)
    stranger = None if audiences.get_audience() == "kiosk" else request.remote_addr or ""
    if audiences.is_desk_request() and "invited" in set_up.sitters:
        abort(422, "A trial is played on one screen.")
    if not set_up.quick and is_busy_day():
        abort(422, _("We are busy today, so there are Quick games only."))
    deck = find_game(set_up.game).deck
    token = db.get_tables().open(deck, set_up, stranger=stranger, is_trial=audiences.is_desk_request())
    # A screen asks for the first state as well, to save a round trip.
    state = {"state": _build_response(_visit(token), since=0)} if "state" in request.args else {}
    return {"token": token, **state}, 201


@blueprint.post("/invitations/<invitation>")
def join(invitation: str) -> ResponseReturnValue:
    tables = db.get_tables()
    is_under_way = tables.is_under_way(invitation)
    token = tables.join(invitation, request.args.get("as", ""))
    access = tables.visit(token)
    table = tables.read(access).table
    character = table.seats[table.held_by(access.holder)[0]].character
    return {"token": token, "isUnderWay": is_under_way, "character": character}, 201


@blueprint.get("/tables/<token>")
def look(token: str) -> ResponseReturnValue:
    access = _visit(token)
    if request.args.get("stamp", type=int) == access.stamp:
        return "", 204
    return _build_response(access, request.args.get("since", type=int))


@blueprint.get("/tables/<token>/deck")
def deck_today(token: str) -> Json:
    return _serialize_current_deck(_read_published_table(_visit(token)).table)


@blueprint.post("/tables/<token>/moves")
def move(token: str) -> Json:
    submitted, access = parse_body(MoveRequest), _visit(token)
    db.get_tables().play(access, submitted.version, submitted.move)
    return _build_response(access, since=submitted.version)


@blueprint.post("/tables/<token>/start")
def start(token: str) -> ResponseReturnValue:
    db.get_tables().start_now(_visit(token))
    return "", 204


@blueprint.post("/tables/<token>/return")
def come_back(token: str) -> ResponseReturnValue:
    db.get_tables().come_back(_visit(token))
    return "", 204


@blueprint.post("/tables/<token>/again")
def play_again(token: str) -> ResponseReturnValue:
    access = _visit(token)
    deck = find_game(db.get_tables().read(access).table.deck.game.slug).deck
    db.get_tables().play_again(access, deck, must_be_quick=is_busy_day())
    return "", 204


@blueprint.delete("/tables/<token>")
def leave(token: str) -> ResponseReturnValue:
    _visit(token)
    db.get_tables().leave(token)
    return "", 204


@blueprint.get("/tables/<token>/hint")
def give_hint(token: str) -> Json:
    access = _visit(token)
    table = _read_published_table(access).table
    seat = _get_viewing_seat(table, access)
    found = table.find_hint(seat) if table.is_dealt and seat is not None else None
    if found is None:
        abort(409, _("There is no hint to give just now."))
    return {"move": found.move, "reason": create_narrator(table, seat).explain_hint(found)}


@blueprint.get("/tables/<token>/invitation.svg")
def invitation_code(token: str) -> Response:
    return render_qr_code(_build_invitation_url(db.get_tables().read(_visit(token))))


def _visit(token: str) -> TableAccess:
    return db.get_tables().visit(token, is_trial=audiences.is_desk_request())


def _build_response(access: TableAccess, since: int | None) -> Json:
    """Serialize the table and its events after version `since`, with the deck if the screen lacks it."""
    stored = _read_published_table(access)
    table = stored.table
    needs_deck = since is None or since <= table.before_deal
    first_unseen = table.version if since is None else since
    return {
        "stamp": stored.stamp,
        "deck": _serialize_current_deck(table) if needs_deck else None,
        "invitation": None if table.is_dealt else _build_invitation_url(stored),
        **serialize_table(table, access.holder, _get_viewing_seat(table, access), first_unseen),
    }


def _serialize_current_deck(table: Table) -> Json:
    catalogue = db.get_catalogue()
    shown = build_shown_object(
        catalogue, catalogue.get(MuseumObject, table.deck.game.object_id), audiences.get_audience()
    )
    return serialize_deck(localization.translate_deck(refresh_pictures(table.deck, shown)), shown)


def _read_published_table(access: TableAccess) -> StoredTable:
    """Read a table, or raise NoSuchTableError if its game or pack has been withdrawn."""
    stored = db.get_tables().read(access)
    game = stored.table.deck.game
    status = {} if audiences.is_desk_request() else {"status": "public"}
    for kind, record_id in ((GameRecord, game.id), (MuseumObject, game.object_id)):
        if not db.get_catalogue().find(kind, with_deleted=False, id=record_id, **status):
            raise NoSuchTableError
    return stored


def _get_viewing_seat(table: Table, access: TableAccess) -> int | None:
    """Return the seat whose hand may be shown. A shared screen sees none unless it sends `?seat=`."""
    held = table.held_by(access.holder)
    if len(held) == 1:
        return held[0]
    seat = request.args.get("seat", type=int)
    return seat if seat in held else None


def _build_invitation_url(stored: StoredTable) -> str:
    return urls.build_public_url("play.shell.join", invitation=stored.invitation)
