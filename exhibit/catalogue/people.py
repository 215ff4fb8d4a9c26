"""The users who may sign in. They are not records, because password hashes must stay out of the history."""

import unicodedata
from typing import Literal

import msgspec
from msgspec import Struct

from exhibit.catalogue.store import Catalogue
from exhibit.database import write_lock
from exhibit.errors import ExhibitError

Role = Literal["admin", "editor"]
LONGEST_NAME = 100


class PersonError(ExhibitError):
    """A change to the users that is not allowed."""


class Person(Struct, frozen=True):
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


def name_key(name: str) -> str:
    """Return the form in which names are compared, ignoring case and spacing."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def everyone(catalogue: Catalogue) -> list[Person]:
    rows = catalogue.db.query("SELECT * FROM people ORDER BY removed, name_key")
    return [msgspec.convert(row, Person, strict=False) for row in rows]


def with_id(catalogue: Catalogue, user_id: int) -> Person | None:
    return next((user for user in everyone(catalogue) if user.id == user_id), None)


def named(catalogue: Catalogue, name: str) -> Person | None:
    return next((each for each in everyone(catalogue) if name_key(each.name) == name_key(name)), None)


def has_admin(catalogue: Catalogue) -> bool:
    return any(user.is_admin and user.can_sign_in for user in everyone(catalogue))


def add(
    catalogue: Catalogue, name: str, role: Role, password_hash: str = "", *, first: bool = False
) -> Person:
    """Add a user. With `first`, fail if there is already an admin who can sign in."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise PersonError(f"A name needs 1 to {LONGEST_NAME} printable characters.")
    with write_lock(catalogue.db):
        if first and has_admin(catalogue):
            raise PersonError("The exhibit already has an admin.")
        if other := named(catalogue, name):
            # Even a removed user's name cannot be reused, as the history identifies authors by name.
            hint = " They were removed, and can be brought back." if other.removed else ""
            raise PersonError(f"There is already someone called {other.name}.{hint}")
        added = catalogue.db.execute(
            "INSERT INTO people VALUES (NULL, ?, ?, ?, ?, 0)", [name, name_key(name), role, password_hash]
        )
        return Person(added.lastrowid or 0, name, role, password_hash, removed=False)


def change(catalogue: Catalogue, user: Person, **values: str | bool) -> Person:
    """Update a user's role, password hash or `removed` flag. Fail if that would leave no admin."""
    with write_lock(catalogue.db):
        had_admin = has_admin(catalogue)
        catalogue.db.table("people").update(user.id, dict(values))
        if had_admin and not has_admin(catalogue):
            raise PersonError(f"{user.name} is the last admin. Make someone else an admin first.")
    return msgspec.structs.replace(user, **values)
