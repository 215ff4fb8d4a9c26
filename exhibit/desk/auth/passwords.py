"""Validate, hash and verify passwords. Only Argon2 hashes are stored."""

import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from exhibit.catalogue.users import User
from exhibit.errors import ExhibitError

MIN_PASSWORD_LENGTH = 10
MAX_PASSWORD_LENGTH = 1000
_MIN_DISTINCT_CHARACTERS = 4

_hasher = PasswordHasher()


class PasswordError(ExhibitError):
    """A password is too short, too long or too easy to guess."""


def hash_password(password: str) -> str:
    """Return the hash of a new password, or raise `PasswordError` if it is not acceptable."""
    if not MIN_PASSWORD_LENGTH <= len(password) <= MAX_PASSWORD_LENGTH:
        raise PasswordError(
            f"A password needs {MIN_PASSWORD_LENGTH} to {MAX_PASSWORD_LENGTH:,} characters."
            " A few words will do."
        )
    if len(set(password)) < _MIN_DISTINCT_CHARACTERS:
        raise PasswordError("That password is too easy to guess: it repeats the same few characters.")
    return _hasher.hash(_normalise(password))


def verify_password(person: User | None, password: str) -> bool:
    """Return whether this is the user's password.

    An unknown user takes just as long, so that timing does not reveal which names exist.
    """
    stored_hash = person.password_hash if person and person.can_sign_in else None
    try:
        _hasher.verify(stored_hash or _get_dummy_hash(), _normalise(password))
    except (VerificationError, InvalidHashError):
        return False
    return stored_hash is not None


def _normalise(password: str) -> bytes:
    """Normalise and encode a password, since keyboards differ in how they send accents."""
    return unicodedata.normalize("NFKC", password).encode(errors="replace")


@cache
def _get_dummy_hash() -> str:
    return _hasher.hash("")
