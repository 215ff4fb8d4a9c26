"""Sign-in sessions, one-time link tokens, and the rate limit on sign-in attempts.

Tokens and IP addresses are stored only as hashes.
"""

import secrets
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Literal

from sqlite_utils import Database

from exhibit.catalogue import users
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.users import User
from exhibit.data_folder import DataFolder, load_or_create_secret
from exhibit.database import open_disposable_database, write_lock
from exhibit.text import hash_text

IDLE_SECONDS = 60 * 60
LINK_DAYS = 7
ATTEMPT_MINUTES = 15
# An attacker at one IP address hits the first limit long before the real user could be locked out.
MAX_ATTEMPTS = {"name and address": 10, "address": 50, "name": 200}
_RENEW_AFTER_SECONDS = 60

_SCHEMA = """
    CREATE TABLE IF NOT EXISTS tokens (hash TEXT PRIMARY KEY, kind TEXT, person TEXT, expires REAL);
    CREATE TABLE IF NOT EXISTS attempts (who TEXT, time REAL);"""

TokenKind = Literal["session", "link", "first"]


def get_cookie_key(data: DataFolder) -> str:
    """Return the secret key that signs the desk's cookies and CSRF tokens."""
    return load_or_create_secret(data.cookie_key, 32)


def _fingerprint_user(user: User) -> str:
    """Return a hash that identifies the user in the tokens table.

    It changes with their password, so a new password invalidates every earlier session and link.
    """
    return hash_text(f"{user.id} {user.name} {user.password_hash}")


class Sessions:
    def __init__(self, data: DataFolder, clock: Callable[[], float] = time.time) -> None:
        self._path = data.sessions
        self._clock = clock

    def begin(self, user: User) -> str:
        """Start a session for the user, and return its token."""
        return self._issue("session", _fingerprint_user(user), IDLE_SECONDS)

    def find_session_user(self, catalogue: Catalogue, token: str) -> User | None:
        """Return the user whose session token this is, if any, and extend the session."""
        user = self._find_user(catalogue, "session", token)
        if user:
            expires = self._clock() + IDLE_SECONDS
            with self._open_database() as db:
                db.execute(
                    "UPDATE tokens SET expires = ? WHERE hash = ? AND abs(expires - ?) > ?",
                    [expires, hash_text(token), expires, _RENEW_AFTER_SECONDS],
                )
        return user

    def end(self, token: str) -> None:
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE hash = ?", [hash_text(token)])

    def end_all(self, user: User) -> None:
        """Delete all of the user's sessions and links."""
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE person = ?", [_fingerprint_user(user)])

    def issue_password_token(self, user: User) -> str:
        """Return a one-time token with which the user can set a password. It replaces any earlier one."""
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE kind = 'link' AND person = ?", [_fingerprint_user(user)])
        return self._issue("link", _fingerprint_user(user), LINK_DAYS * 24 * 60 * 60)

    def find_password_token_user(self, catalogue: Catalogue, token: str) -> User | None:
        return self._find_user(catalogue, "link", token)

    def issue_first_admin_token(self) -> str:
        return self._issue("first", "", LINK_DAYS * 24 * 60 * 60)

    def can_create_first_admin(self, catalogue: Catalogue, token: str) -> bool:
        return self._look_up("first", token) is not None and not users.has_admin(catalogue)

    def register_attempt(self, name: str, address: str) -> bool:
        """Record a sign-in attempt and return True, or return False if a limit has been reached.

        Call it before checking the password, so that concurrent attempts cannot exceed the limit.
        """
        now = self._clock()
        with self._open_database() as db, write_lock(db):
            db.execute("DELETE FROM attempts WHERE abs(time - ?) > ?", [now, ATTEMPT_MINUTES * 60])
            keys = _build_attempt_keys(name, address)
            for limit, key in keys.items():
                if (
                    db.execute("SELECT count(*) FROM attempts WHERE who = ?", [key]).fetchone()[0]
                    >= MAX_ATTEMPTS[limit]
                ):
                    return False
            db.conn.executemany("INSERT INTO attempts VALUES (?, ?)", [(key, now) for key in keys.values()])
        return True

    def clear_attempts(self, name: str, address: str) -> None:
        """After a successful sign-in, delete the attempts made with this name from this IP address."""
        keys = _build_attempt_keys(name, address)
        with self._open_database() as db:
            db.execute(
                "DELETE FROM attempts WHERE who IN (?, ?, ?)"
                " AND time IN (SELECT time FROM attempts WHERE who = ?)",
                [*keys.values(), keys["name and address"]],
            )

    def _issue(self, kind: TokenKind, fingerprint: str, seconds: int) -> str:
        token, now = secrets.token_hex(16), self._clock()
        with self._open_database() as db:
            db.execute("DELETE FROM tokens WHERE expires < ?", [now])
            db.execute(
                "INSERT INTO tokens VALUES (?, ?, ?, ?)",
                [hash_text(token), kind, fingerprint, now + seconds],
            )
        return token

    def _look_up(self, kind: TokenKind, token: str) -> str | None:
        """Return the user fingerprint stored with an unexpired token, or None."""
        with self._open_database() as db:
            row = db.execute(
                "SELECT person FROM tokens WHERE hash = ? AND kind = ? AND expires >= ?",
                [hash_text(token), kind, self._clock()],
            ).fetchone()
        return str(row[0]) if row else None

    def _find_user(self, catalogue: Catalogue, kind: TokenKind, token: str) -> User | None:
        fingerprint = self._look_up(kind, token)
        active = (user for user in users.list_users(catalogue) if not user.removed)
        return next((user for user in active if _fingerprint_user(user) == fingerprint), None)

    def _open_database(self) -> AbstractContextManager[Database]:
        return open_disposable_database(self._path, _SCHEMA)


def _build_attempt_keys(name: str, address: str) -> dict[str, str]:
    """Return the hashed key under which attempts are counted for each limit."""
    name = users.normalise_name(name)
    keys = {"name and address": f"{name}\n{address}", "address": address, "name": name}
    return {limit: hash_text(f"{limit}\n{key}") for limit, key in keys.items()}
