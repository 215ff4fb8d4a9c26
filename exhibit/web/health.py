"""The server's health check, and the heartbeats that gallery screens send for the desk to show."""

import sqlite3
import time

import msgspec
from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from exhibit.catalogue.records import GameRecord
from exhibit.database import describe_error
from exhibit.gallery.screens import heartbeats
from exhibit.web import audiences, db

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> dict[str, str]:
    db.get_catalogue().find(GameRecord)  # raises, and so answers 500, if the catalogue cannot be read
    return {"status": "ok"}


@blueprint.post("/kiosk/heartbeat")
def heartbeat() -> ResponseReturnValue:
    """Record a gallery screen's heartbeat. Anyone may open the kiosk page, so others are ignored."""
    if screen := audiences.get_screen():
        try:
            beat = msgspec.json.decode(request.get_data(), type=heartbeats.Heartbeat)
            heartbeats.record_heartbeat(
                db.get_data_folder(), db.get_catalogue(), beat, time.time(), heartbeats.get_sender_id(screen)
            )
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            return {"error": f"That is not a heartbeat ({error})."}, 400
        except sqlite3.DatabaseError as error:
            return {"error": describe_error(error)}, 503
    return "", 204
