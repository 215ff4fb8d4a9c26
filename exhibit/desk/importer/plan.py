"""What an import would do to each row. Entries are stored in a temporary file, to save memory."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import IO, Any, Literal, get_args

import msgspec
from msgspec import Struct

from exhibit.catalogue import bulk
from exhibit.catalogue.bulk import Write, to_compact_json
from exhibit.catalogue.records import Authority, PictureView, Record, build_validated
from exhibit.catalogue.rows import get_default_values, to_plain_values
from exhibit.catalogue.slugs import slugify
from exhibit.catalogue.store import Catalogue

Outcome = Literal["added", "changed", "unchanged", "refused"]
Choice = Literal["mine", "theirs"]
Values = dict[str, Any]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
_CHUNK_ROWS = 1000
_MAX_ROWS_PER_NOTE = 5
_SLUG = re.compile("(?=.{1,100}$)[a-z0-9]+(?:-[a-z0-9]+)*")


class PictureLink(Struct, frozen=True, array_like=True):
    """A picture file to show on an object or a part."""

    name: str
    object_id: int
    part_id: int | None
    view: PictureView
    is_waiting: bool = False  # it goes to the object's tray, because its side is unclear


class Clash(Struct, frozen=True, array_like=True):
    """A value that was edited in the file, and differently in the catalogue."""

    key: str
    what: str
    exported: str  # blank if it is not known, or is too long to help
    mine: str
    theirs: str
    author: str
    time: str
    choice: Choice | Literal[""]


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """The planned outcome of one row."""

    row: int
    name: str  # an object's number, or a card's key
    title: str
    outcome: Outcome
    reason: str = ""
    writes: tuple[Write, ...] = ()
    links: tuple[PictureLink, ...] = ()
    is_public: bool = False
    clashes: tuple[Clash, ...] = ()

    def as_refused(self, reason: str) -> "Entry":
        return Entry(self.row, self.name, self.title, "refused", reason)


class Plan:
    """The entries of one import, with their counts, refusals and notes."""

    def __init__(
        self, catalogue: Catalogue, scratch: IO[bytes], expected_ids: dict[str, int] | None = None
    ) -> None:
        """`expected_ids` are those that an earlier plan of the same file gave to the objects it relates."""
        self.catalogue = catalogue
        self.revision = catalogue.latest_revision()  # new ids and slugs are valid only at this revision
        self.counts = Counter[Outcome]()
        self.made_public = 0
        self.new_drafts = 0
        self.refusals: dict[int, str] = {}
        self.other_columns: dict[str, None] = {}
        self.authorities: dict[int, list[Authority]] = {}  # the makers and terms that each row describes
        self.copies: set[int] = set()  # rows that have another row's slug but are separate objects
        self.expected_ids = expected_ids or {}
        self.unknown_numbers: set[str] = set()  # that relations name
        self._choices: dict[int, list[str]] = {}  # for each row's clashes
        self._scratch = scratch
        self._chunk_sizes: list[int] = []
        self._chunk: list[Entry] = []
        self._first_with: dict[str, tuple[int, Outcome, bool]] = {}
        self._notes: dict[str, list[int]] = {}
        self._ids: dict[str, Iterator[int]] = {}

    def add(self, entry: Entry, identity: str = "", identity_label: str = "") -> None:
        """Add a row's entry.

        Rows that share an `identity` are all refused, as nothing says which is right. `identity_label`, such
        as "The number", starts that message.
        """
        if identity:
            summary = entry.row, entry.outcome, entry.is_public
            row, outcome, is_public = self._first_with.setdefault(identity, summary)
            if row != entry.row:
                self.withdraw(
                    row, outcome, f"{identity_label} “{identity}” is repeated in row {entry.row}.", is_public
                )
                reason = entry.reason or f"{identity_label} “{identity}” is repeated from row {row}."
                entry = entry.as_refused(reason)
        if entry.reason:
            self.refusals[entry.row] = entry.reason
        if entry.clashes:
            self._choices[entry.row] = [clash.choice for clash in entry.clashes]
        self.counts[entry.outcome] += 1
        self.made_public += entry.is_public
        self.new_drafts += entry.outcome == "added" and not entry.is_public
        self._chunk.append(entry)
        if len(self._chunk) == _CHUNK_ROWS:
            self._chunk_sizes.append(self._scratch.write(msgspec.msgpack.encode(self._chunk)))
            self._chunk = []

    def withdraw(self, row: int, outcome: Outcome, reason: str, is_public: bool = False) -> None:
        """Refuse a row that has already been added."""
        if row not in self.refusals:
            self.refusals[row] = reason
            self.counts[outcome] -= 1
            self.counts["refused"] += 1
            self.made_public -= is_public
            self.new_drafts -= outcome == "added" and not is_public

    def list_authorities(self) -> list[Authority]:
        return [each for row, own in self.authorities.items() if row not in self.refusals for each in own]

    def has_row_for(self, identity: str) -> bool:
        return identity in self._first_with

    def iter_chunks(self) -> Iterator[list[Entry]]:
        self._scratch.seek(0)
        for size in (*self._chunk_sizes, 0):
            chunk = (
                msgspec.msgpack.decode(self._scratch.read(size), type=list[Entry]) if size else self._chunk
            )
            yield [
                each.as_refused(self.refusals[each.row]) if each.row in self.refusals else each
                for each in chunk
            ]

    def count_clashes(self) -> Counter[str]:
        """Count the clashes by choice. Unresolved ones are counted under ""."""
        rows = self._choices.items()
        return Counter(choice for row, choices in rows if row not in self.refusals for choice in choices)

    def iter_entries(self) -> Iterator[Entry]:
        return (entry for chunk in self.iter_chunks() for entry in chunk)

    def fingerprint(self) -> int:
        """Return a checksum of what the preview shows. The ids of new records do not affect it."""
        checksum = 0
        for chunk in self.iter_chunks():
            shown = [
                (
                    each.outcome,
                    len(each.links),
                    each.clashes,
                    [(write.before, write.after) for write in each.writes if write.before],
                )
                for each in chunk
            ]
            checksum = zlib.crc32(msgspec.msgpack.encode(shown), checksum)
        return checksum

    def add_note(self, row: int, sentence: str) -> None:
        """Add a note about a row. It is shown only if the row is not refused."""
        rows = self._notes.setdefault(sentence, [])
        if rows[-1:] != [row]:
            rows.append(row)

    def format_notes(self, unit: str) -> list[str]:
        """Return each note once, after its row numbers. `unit` is "Row" or "Object"."""
        notes = []
        for sentence, noted_rows in self._notes.items():
            if rows := [row for row in noted_rows if row not in self.refusals]:
                named = ", ".join(map(str, rows[:_MAX_ROWS_PER_NOTE]))
                more = (
                    f" and {len(rows) - _MAX_ROWS_PER_NOTE:,} more" if len(rows) > _MAX_ROWS_PER_NOTE else ""
                )
                notes.append(f"{unit}{'s' * (len(rows) > 1)} {named}{more}: {sentence}")
        return notes

    def build_insert(self, kind: type[Record], values: Values) -> Write:
        """Validate a new record, allocate its id, and return the write that inserts it."""
        build_validated(kind, values)
        if kind.table not in self._ids:
            self._ids[kind.table] = count(bulk.get_last_id(self.catalogue, kind) + 1)
        return Write(kind.table, next(self._ids[kind.table]), None, to_compact_json(values))


def build_update(stored: Record, values: Values) -> tuple[Write, ...]:
    """Return the one write that gives a record these values, or no write if it has them already."""
    old = to_plain_values(stored)
    after = {name: value for name, value in values.items() if value != old[name] and name != "slug"}
    if not after:
        return ()
    build_validated(type(stored), old | after)
    return (
        Write(
            stored.table,
            stored.id,
            to_compact_json({name: old[name] for name in after}),
            to_compact_json(after),
        ),
    )


def build_undelete(deleted: Record, values: Values) -> Write:
    """Return the write that restores a record of an undone import, as if new but with its id and slug."""
    blank = {
        name: value
        for name, value in get_default_values(type(deleted)).items()
        if name not in ("id", "modified")
    }
    return build_update(deleted, blank | values)[0]


def claim_slug(name: str, fallback: str, taken: set[str]) -> str:
    """Return a slug for `name` that is not in `taken`, and add it to `taken`."""
    slug = stem = name if _SLUG.fullmatch(name) else slugify(name, fallback)
    attempt = 1
    while slug in taken:
        attempt += 1
        # Thousands of numbers in another script may share a stem, so do not count through them all.
        slug = f"{stem}-{attempt if attempt < 20 else len(taken) + attempt}"
    taken.add(slug)
    return slug


def apply_cells(stored: dict[str, str], cells: dict[str, str]) -> dict[str, str]:
    """Return `stored` updated with `cells`. A blank cell removes its key, and an absent column leaves it."""
    if not stored:
        return {name: value for name, value in cells.items() if value}
    return {name: value for name, value in (stored | cells).items() if value or name not in cells}
