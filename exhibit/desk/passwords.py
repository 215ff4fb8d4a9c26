"""Validate, hash and verify passwords. Only Argon2 hashes are stored."""

import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from exhibit.catalogue.people import Person
from exhibit.errors import ExhibitError

SHORTEST = 10
LONGEST = 1000
_FEWEST_DIFFERENT = 4

_hasher = PasswordHasher()


class PasswordError(ExhibitError):
    """A password is too short, too long or too easy to guess."""


def hashed(password: str) -> str:
    """Return the hash of a new password, or raise `PasswordError` if it is not acceptable."""
    if not SHORTEST <= len(password) <= LONGEST:
        raise PasswordError(f"A password needs {SHORTEST} to {LONGEST:,} characters. A few words will do.")
    if len(set(password)) < _FEWEST_DIFFERENT:
        raise PasswordError("That password is too easy to guess: it repeats the same few characters.")
    return _hasher.hash(_normal(password))


def is_right(person: Person | None, password: str) -> bool:
    """Return whether this is the user's password.

    An unknown user takes just as long, so that timing does not reveal which names exist.
    """
    stored_hash = person.password_hash if person and person.can_sign_in else None
    try:
        _hasher.verify(stored_hash or _decoy(), _normal(password))
    except (VerificationError, InvalidHashError):
        return False
    return stored_hash is not None


def _normal(password: str) -> bytes:
    """Normalise and encode a password, since keyboards differ in how they send accents."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _decoy() -> str:
    return _hasher.hash("")
