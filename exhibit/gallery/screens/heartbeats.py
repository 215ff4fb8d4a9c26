"""Stores the heartbeats in which each kiosk screen reports its state, usage and errors."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from exhibit.catalogue.records import GameRecord, Part, Screen
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.database import write_lock
from exhibit.gallery.screens import usage

MAX_SCREEN_NAME_LENGTH = 60
MAX_SCREENS = 100
MAX_ERRORS = 10  # for each screen
_SILENT_AFTER_SECONDS = 70  # three missed heartbeats

State = Literal["attract", "menus", "playing", "resting", "staff"]


class Event(Struct, frozen=True):
    kind: Literal["visit", "started", "finished", "card"]
    what: Annotated[str, Meta(max_length=200)]


class Heartbeat(Struct, frozen=True):
    name: str
    run: Annotated[str, Meta(max_length=40)]  # a new ID each time the page loads
    number: Annotated[int, Meta(ge=0, le=2**53)]  # unchanged when a heartbeat is resent
    state: State
    events: Annotated[tuple[Event, ...], Meta(max_length=50)] = ()
    errors: Annotated[tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=5)] = ()


@dataclass(frozen=True)
class ScreenError:
    message: str
    times: int
    last: float


@dataclass(frozen=True)
class ScreenReport:
    """The latest from one computer. Several may share a screen's key."""

    sender_id: int
    name: str
    seen: float
    state: State
    is_silent: bool
    errors: list[ScreenError]  # the latest first


def get_sender_id(screen: Screen) -> int:
    """Return what a screen's heartbeats are stored under: its id, or 0 for the data folder's own key."""
    return screen.id if screen.key else 0


def record_heartbeat(
    data: DataFolder, catalogue: Catalogue, heartbeat: Heartbeat, now: float, sender_id: int = 0
) -> None:
    """Store a heartbeat, counting its events only once. `now` is server time: a screen's may be wrong."""
    printable = "".join(filter(str.isprintable, heartbeat.name)).strip()
    name = _build_row_name(sender_id, printable[:MAX_SCREEN_NAME_LENGTH] or "Unnamed computer")
    beat = f"{heartbeat.run} {heartbeat.number}"
    events = [each for each in heartbeat.events if _is_countable(catalogue, each)]
    with usage.open_screens_database(data) as db, write_lock(db):
        is_repeat = db.execute("SELECT 1 FROM screens WHERE name = ? AND beat = ?", [name, beat]).fetchone()
        others = "SELECT name FROM screens WHERE name != ? ORDER BY seen DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM screens WHERE name IN ({others})", [name, MAX_SCREENS - 1])
        db.execute(
            "INSERT INTO screens VALUES (:name, :seen, :state, :beat)"
            " ON CONFLICT DO UPDATE SET seen = :seen, state = :state, beat = :beat",
            {"name": name, "seen": now, "state": heartbeat.state, "beat": beat},
        )
        if is_repeat:
            return
        usage.add_counts(db, date.fromtimestamp(now), [(each.kind, each.what) for each in events])
        for message in heartbeat.errors:
            db.execute(
                "REPLACE INTO errors VALUES (NULL, :name, :message, 1 +"
                " (SELECT total(times) FROM errors WHERE name = :name AND message = :message), :now)",
                {"name": name, "message": message, "now": now},
            )
            oldest = "SELECT id FROM errors WHERE name = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
            db.execute(f"DELETE FROM errors WHERE id IN ({oldest})", [name, MAX_ERRORS])


def list_screen_reports(data: DataFolder, now: float) -> list[ScreenReport]:
    errors = "SELECT message, times, last FROM errors WHERE name = ? ORDER BY id DESC"
    with usage.open_screens_database(data) as db:
        return [
            ScreenReport(
                *_split_row_name(name),
                seen,
                state,
                is_silent=abs(now - seen) > _SILENT_AFTER_SECONDS,
                errors=[ScreenError(*row) for row in db.execute(errors, [name])],
            )
            for name, seen, state in db.execute("SELECT name, seen, state FROM screens ORDER BY name")
        ]


def delete_screen(data: DataFolder, name: str, sender_id: int) -> None:
    """Delete a screen and its errors. If it is still running, its next heartbeat adds it again."""
    with usage.open_screens_database(data) as db:
        db.execute("DELETE FROM screens WHERE name = ?", [_build_row_name(sender_id, name)])


def _build_row_name(sender_id: int, name: str) -> str:
    """Join the two with a tab, which no computer's name has. For sender 0 it is the name alone."""
    return f"{name}\t{sender_id}" if sender_id else name


def _split_row_name(row_name: str) -> tuple[int, str]:
    name, _, sender_id = row_name.partition("\t")
    return int(sender_id or 0), name


def _is_countable(catalogue: Catalogue, event: Event) -> bool:
    """Whether the event is a visit or names a real game or card. This bounds the number of rows."""
    if event.kind in ("started", "finished"):
        return bool(catalogue.find(GameRecord, slug=event.what))
    is_number = bool(re.fullmatch("0|[1-9][0-9]{0,14}", event.what))
    return is_number and (event.kind == "visit" or bool(catalogue.find(Part, id=int(event.what))))
