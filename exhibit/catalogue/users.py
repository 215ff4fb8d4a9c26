"""The users who may sign in. They are not records, because password hashes must stay out of the history."""

import unicodedata
from typing import Literal

import msgspec
from msgspec import Struct

from exhibit.catalogue.store import Catalogue
from exhibit.database import write_lock
from exhibit.errors import ExhibitError

Role = Literal["admin", "editor"]
MAX_NAME_LENGTH = 100


class UserError(ExhibitError):
    """A change to the users that is not allowed."""


class User(Struct, frozen=True):
    id: int
    name: str
    role: Role
    password_hash: str  # blank until they have chosen a password
    removed: bool

    @property
    def is_admin(self) -> bool:
        return self.role == "admin"

    @property
    def can_sign_in(self) -> bool:
        return bool(self.password_hash) and not self.removed


def normalise_name(name: str) -> str:
    """Return the form in which names are compared, ignoring case and spacing."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def list_users(catalogue: Catalogue) -> list[User]:
    rows = catalogue.db.query("SELECT * FROM people ORDER BY removed, name_key")
    return [msgspec.convert(row, User, strict=False) for row in rows]


def find_by_id(catalogue: Catalogue, user_id: int) -> User | None:
    return next((user for user in list_users(catalogue) if user.id == user_id), None)


def find_by_name(catalogue: Catalogue, name: str) -> User | None:
    return next(
        (each for each in list_users(catalogue) if normalise_name(each.name) == normalise_name(name)), None
    )


def has_admin(catalogue: Catalogue) -> bool:
    return any(user.is_admin and user.can_sign_in for user in list_users(catalogue))


def add(catalogue: Catalogue, name: str, role: Role, password_hash: str = "", *, first: bool = False) -> User:
    """Add a user. With `first`, fail if there is already an admin who can sign in."""
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
        raise UserError(f"A name needs 1 to {MAX_NAME_LENGTH} printable characters.")
    with write_lock(catalogue.db):
        if first and has_admin(catalogue):
            raise UserError("The exhibit already has an admin.")
        if other := find_by_name(catalogue, name):
            # Even a removed user's name cannot be reused, as the history identifies authors by name.
            hint = " They were removed, and can be brought back." if other.removed else ""
            raise UserError(f"There is already someone called {other.name}.{hint}")
        added = catalogue.db.execute(
            "INSERT INTO people VALUES (NULL, ?, ?, ?, ?, 0)",
            [name, normalise_name(name), role, password_hash],
        )
        return User(added.lastrowid or 0, name, role, password_hash, removed=False)


def update(catalogue: Catalogue, user: User, **values: str | bool) -> User:
    """Update a user's role, password hash or `removed` flag. Fail if that would leave no admin."""
    with write_lock(catalogue.db):
        had_admin = has_admin(catalogue)
        catalogue.db.table("people").update(user.id, dict(values))
        if had_admin and not has_admin(catalogue):
            raise UserError(f"{user.name} is the last admin. Make someone else an admin first.")
    return msgspec.structs.replace(user, **values)
