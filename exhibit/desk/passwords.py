"""Choosing and checking passwords, which are kept only as Argon2 hashes."""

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
    """A password that is too easy to guess, or past the limit."""


def hashed(password: str) -> str:
    if not SHORTEST <= len(password) <= LONGEST:
        raise PasswordError(f"A password needs {SHORTEST} to {LONGEST:,} characters. A few words will do.")
    if len(set(password)) < _FEWEST_DIFFERENT:
        raise PasswordError("That password is too easy to guess: it repeats the same few characters.")
    return _hasher.hash(_normal(password))


def is_right(person: Person | None, password: str) -> bool:
    """It takes as long for a name that is unknown, so that the time does not give names away."""
    known = person.password_hash if person and person.can_sign_in else None
    try:
        _hasher.verify(known or _decoy(), _normal(password))
    except (VerificationError, InvalidHashError):
        return False
    return known is not None


def _normal(password: str) -> bytes:
    """Keyboards differ in how they send an accent."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _decoy() -> str:
    return _hasher.hash("")
