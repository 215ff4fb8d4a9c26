"""Sign-in sessions, one-time link tokens, and the rate limit on sign-in attempts.

Tokens and IP addresses are stored only as hashes.
"""

import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from hashlib import sha256
from typing import Literal

from sqlite_utils import Database

from exhibit.catalogue import people
from exhibit.catalogue.people import Person
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder, lasting_secret
from exhibit.database import working_database, write_lock

IDLE_SECONDS = 60 * 60
LINK_DAYS = 7
ATTEMPT_MINUTES = 15
# An attacker at one IP address hits the first limit long before the real user could be locked out.
MOST_ATTEMPTS = {"name and address": 10, "address": 50, "name": 200}
_RENEW_AFTER_SECONDS = 60

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS tokens (hash TEXT PRIMARY KEY, kind TEXT, person TEXT, expires REAL);
    CREATE TABLE IF NOT EXISTS attempts (who TEXT, time REAL);"""

Kind = Literal["session", "link", "first"]


def cookie_key(data: DataFolder) -> str:
    """Return the secret key that signs the desk's cookies and CSRF tokens."""
    return lasting_secret(data.cookie_key, 32)


def _hashed(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()


def _standing(person: Person) -> str:
    """Return a hash that identifies the user in the tokens table.

    It changes with their password, so a new password invalidates every earlier session and link.
    """
    return _hashed(f"{person.id} {person.name} {person.password_hash}")


class Sessions:
    def __init__(self, data: DataFolder, clock: Callable[[], float] = time.time) -> None:
        self._path = data.sessions
        self._clock = clock

    def begin(self, person: Person) -> str:
        """Start a session for the user, and return its token."""
        return self._issue("session", _standing(person), IDLE_SECONDS)

    def person_at(self, catalogue: Catalogue, token: str) -> Person | None:
        """Return the user whose session token this is, if any, and extend the session."""
        person = self._find_user(catalogue, "session", token)
        if person:
            expires = self._clock() + IDLE_SECONDS
            with self._open_database() as db:
                db.execute(
                    "UPDATE tokens SET expires = ? WHERE hash = ? AND abs(expires - ?) > ?",
                    [expires, _hashed(token), expires, _RENEW_AFTER_SECONDS],
                )
        return person

    def end(self, token: str) -> None:
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE hash = ?", [_hashed(token)])

    def end_all(self, person: Person) -> None:
        """Delete all of the user's sessions and links."""
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE person = ?", [_standing(person)])

    def password_link(self, person: Person) -> str:
        """Return a one-time token with which the user can set a password. It replaces any earlier one."""
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE kind = 'link' AND person = ?", [_standing(person)])
        return self._issue("link", _standing(person), LINK_DAYS * 24 * 60 * 60)

    def person_linked(self, catalogue: Catalogue, token: str) -> Person | None:
        return self._find_user(catalogue, "link", token)

    def first_admin_link(self) -> str:
        return self._issue("first", "", LINK_DAYS * 24 * 60 * 60)

    def makes_first_admin(self, catalogue: Catalogue, token: str) -> bool:
        return self._look_up("first", token) is not None and not people.has_admin(catalogue)

    def allows_attempt(self, name: str, address: str) -> bool:
        """Record a sign-in attempt and return True, or return False if a limit has been reached.

        Call it before checking the password, so that concurrent attempts cannot exceed the limit.
        """
        now = self._clock()
        with self._open_database() as db, write_lock(db):
            db.execute("DELETE FROM attempts WHERE abs(time - ?) > ?", [now, ATTEMPT_MINUTES * 60])
            keys = _callers(name, address)
            for limit, key in keys.items():
                if (
                    db.execute("SELECT count(*) FROM attempts WHERE who = ?", [key]).fetchone()[0]
                    >= MOST_ATTEMPTS[limit]
                ):
                    return False
            db.conn.executemany("INSERT INTO attempts VALUES (?, ?)", [(key, now) for key in keys.values()])
        return True

    def forgive(self, name: str, address: str) -> None:
        """After a successful sign-in, delete the attempts made with this name from this IP address."""
        keys = _callers(name, address)
        with self._open_database() as db:
            db.execute(
                "DELETE FROM attempts WHERE who IN (?, ?, ?)"
                " AND time IN (SELECT time FROM attempts WHERE who = ?)",
                [*keys.values(), keys["name and address"]],
            )

    def _issue(self, kind: Kind, fingerprint: str, seconds: int) -> str:
        token, now = secrets.token_hex(16), self._clock()
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE expires < ?", [now])
            db.execute(
                "INSERT INTO tokens VALUES (?, ?, ?, ?)", [_hashed(token), kind, fingerprint, now + seconds]
            )
        return token

    def _look_up(self, kind: Kind, token: str) -> str | None:
        """Return the user fingerprint stored with an unexpired token, or None."""
        with self._open_database() as db:
            row = db.execute(
                "SELECT person FROM tokens WHERE hash = ? AND kind = ? AND expires >= ?",
                [_hashed(token), kind, self._clock()],
            ).fetchone()
        return str(row[0]) if row else None

    def _find_user(self, catalogue: Catalogue, kind: Kind, token: str) -> Person | None:
        fingerprint = self._look_up(kind, token)
        active = (person for person in people.everyone(catalogue) if not person.removed)
        return next((person for person in active if _standing(person) == fingerprint), None)

    def _open_database(self) -> AbstractContextManager[Database]:
        return working_database(self._path, _SCHEMA)


def _callers(name: str, address: str) -> dict[str, str]:
    """Return the hashed key under which attempts are counted for each limit."""
    name = people.name_key(name)
    keys = {"name and address": f"{name}\n{address}", "address": address, "name": name}
    return {limit: _hashed(f"{limit}\n{key}") for limit, key in keys.items()}
