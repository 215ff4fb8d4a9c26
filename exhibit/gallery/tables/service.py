"""Operations on tables: opening, joining, moving, covering for absent players, and leaving."""

import secrets
import time
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from exhibit.gallery.deck import Deck
from exhibit.gallery.errors import TableError
from exhibit.gallery.rate_limit import RateLimit
from exhibit.gallery.tables.model import HOST, Table
from exhibit.gallery.tables.set_up import CHARACTERS, SetUp, create_rematch, create_table
from exhibit.gallery.tables.table_store import (
    NoSuchTableError,
    Place,
    StoredTable,
    TableAccess,
    TableStore,
    Wait,
    generate_token,
)
from exhibit.games.base import Move

# The kiosk screens have a separate quota, so that online players cannot use it up.
MAX_GALLERY_TABLES = 200
MAX_ONLINE_TABLES = 1000
MAX_NEW_TABLES_PER_MINUTE = 240  # per IP address, which may be a whole school's
EXPIRY_SECONDS = 2 * 60 * 60
EVICTABLE_AFTER_SECONDS = 10 * 60

# A computer takes over from a screen that has gone silent, or from a person who keeps others waiting.
SILENCE_SECONDS = 30
THINKING_SECONDS = 90
_ANIMATION_SECONDS_PER_MOVE = 2
_SEEN_EVERY_SECONDS = 5


def generate_seed() -> str:
    return secrets.token_hex(16)


class TableService:
    def __init__(
        self, path: Path, clock: Callable[[], float] = time.time, seeds: Callable[[], str] = generate_seed
    ) -> None:
        self._store = TableStore(path)
        self._clock = clock
        self._seeds = seeds
        self._rate = RateLimit(MAX_NEW_TABLES_PER_MINUTE)
        self._started = clock()

    def close(self) -> None:
        self._store.close()

    def open(self, deck: Deck, set_up: SetUp, *, stranger: str | None, is_trial: bool = False) -> str:
        """Create a table and return its host's token. `stranger` is an online caller's IP address."""
        now, in_gallery = self._clock(), stranger is None
        place: Place = "desk" if is_trial else "gallery" if in_gallery else "online"
        if stranger is not None and not self._rate.allows(stranger, now):
            raise TableError("too-many-games")
        table = create_table(deck, set_up, self._seeds())
        has_room = self._store.make_room(
            place=place,
            most=MAX_GALLERY_TABLES if in_gallery else MAX_ONLINE_TABLES,
            expired_before=now - EXPIRY_SECONDS,
            spare_before=float("inf") if in_gallery else now - EVICTABLE_AFTER_SECONDS,
        )
        if not has_room:
            raise TableError("no-free-table")
        return self._store.add(table, self._compute_wait(table, since=0), place=place, now=now)

    def join(self, invitation: str, returning_as: str = "") -> str:
        """Take the next open seat, or that of the character `returning_as`, and return a token for it."""
        table_id, token = self._store.find_by_invitation(invitation), generate_token()
        joining: dict[str, int] = {}

        def take_seat(table: Table) -> Table:
            open_seats = [number for number, seat in enumerate(table.seats) if seat.is_open or seat.vacated]
            own = [number for number in open_seats if table.seats[number].character == returning_as]
            if own or (returning_as and table.is_dealt):  # they have seen one hand, and get no other
                open_seats = own
            if not open_seats:
                raise TableError("table-full")
            place, seat = min((CHARACTERS.index(table.seats[n].character), n) for n in open_seats)
            joining[token] = HOST + 1 + place
            return table.with_seats([seat], holder=joining[token], covered=False, vacated=False)

        self._change(table_id, take_seat, joining)
        return token

    def is_under_way(self, invitation: str) -> bool:
        """Whether the cards are already dealt, so that whoever joins now takes over a seat in mid-game."""
        return self._store.read(self._store.find_by_invitation(invitation)).table.is_dealt

    def visit(self, token: str, *, is_trial: bool = False) -> TableAccess:
        """Look up a token, mark its screen as seen, and let a computer cover for an absent player."""
        access, now = self._store.get_access(token), self._clock()
        if now - access.used > EXPIRY_SECONDS or is_trial != (access.place == "desk"):
            raise NoSuchTableError
        if abs(now - access.seen) > _SEEN_EVERY_SECONDS:
            self._store.mark_seen(token, now)
        if now - access.seen > SILENCE_SECONDS:  # a phone has woken up
            self.come_back(access)
            access = self._store.get_access(token)
        awaited = access.awaited
        if awaited is None or awaited == access.holder:
            return access
        # Server downtime does not count as a player's absence.
        silent = now - max(access.awaited_seen or 0, self._started) > SILENCE_SECONDS
        slow = now > max(access.due, self._started + THINKING_SECONDS)
        if not silent and not slow:
            return access
        self._change(access.table_id, lambda table: table.with_seats(table.held_by(awaited), covered=True))
        return self._store.get_access(token)

    def read(self, access: TableAccess) -> StoredTable:
        return self._store.read(access.table_id)

    def play(self, access: TableAccess, version: int, move: Move[str]) -> None:
        self._change(access.table_id, lambda table: table.play(access.holder, version, move))

    def come_back(self, access: TableAccess) -> None:
        """Take a screen's seats back from the computer that was covering them."""
        self._change(
            access.table_id, lambda table: table.with_seats(table.held_by(access.holder), covered=False)
        )

    def start_now(self, access: TableAccess) -> None:
        """Deal without waiting any longer: computers take the open seats."""

        def fill(table: Table) -> Table:
            if access.holder != HOST:
                raise TableError("host-only")
            if all(seat.holder is None for seat in table.seats):
                raise TableError("nobody-joined")
            return table.with_seats(
                [n for n, seat in enumerate(table.seats) if seat.is_open], is_person=False
            )

        self._change(access.table_id, fill)

    def play_again(self, access: TableAccess, deck: Deck, *, must_be_quick: bool = False) -> None:
        def deal(table: Table) -> Table:
            if access.holder != HOST:
                raise TableError("host-only")
            is_over = table.is_dealt and table.replay()[0].outcome
            if not is_over:
                return table
            return create_rematch(
                replace(table, is_quick=table.is_quick or must_be_quick), deck, self._seeds()
            )

        self._change(access.table_id, deal)

    def leave(self, token: str) -> None:
        """Give up a seat. The table ends if nobody else could go on with it."""
        access = self._store.get_access(token)
        table = self.read(access).table
        others_play = any(seat.holder not in (None, access.holder) for seat in table.seats)
        if access.holder == HOST and not (others_play and table.is_dealt and table.held_by(HOST)):
            self._store.remove(access.table_id)
            return

        def vacate(table: Table) -> Table:
            seats = table.held_by(access.holder)
            if table.is_dealt:
                return table.with_seats(seats, covered=True, vacated=True)
            return table.with_seats(seats, holder=None)

        self._change(access.table_id, vacate)
        self._store.remove_holder(token)

    def _change(
        self, table_id: int, change: Callable[[Table], Table], joining: dict[str, int] | None = None
    ) -> None:
        """Apply a change without holding a lock, and retry if another change was stored first."""
        while True:
            before = self._store.read(table_id)
            after = change(before.table)
            if after == before.table:
                return
            wait = self._compute_wait(after, since=before.table.version)
            if self._store.replace(
                table_id, before.stamp, after, wait, now=self._clock(), joining=joining or {}
            ):
                return

    def _compute_wait(self, table: Table, since: int) -> Wait:
        # The last person at a table keeps nobody waiting, so no computer plays their game out for them.
        present = {seat.holder for seat in table.seats if seat.holder is not None and not seat.covered}
        turn = table.replay()[0].turn if table.is_dealt and len(present) > 1 else None
        animation_seconds = (table.version - since) * _ANIMATION_SECONDS_PER_MOVE
        return Wait(
            None if turn is None else table.seats[turn].holder,
            self._clock() + animation_seconds + THINKING_SECONDS,
        )
