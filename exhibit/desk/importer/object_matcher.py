"""Matches each row to a stored object, and checks that new numbers are free."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

import msgspec

from exhibit.catalogue import bulk, imports
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer import cells
from exhibit.desk.importer.baselines import Baselines
from exhibit.desk.importer.plan import Entry, Plan, Values

_MAX_CASE_WARNINGS = 10
_RENUMBERED = (
    "The object is renumbered, and keeps its address, cards and pictures. To add a new object instead, clear"
    " the row’s slug."
)
_COPIED = "It has another row’s slug and a number of its own, so it is taken for a separate object."
_ZEROS = (
    "A spreadsheet seems to have dropped zeros from the number, so the saved number stays. To change it, say"
    " that the numbers are right as they stand."
)


class Match(NamedTuple):
    object_id: int | None  # None for a new object
    original_id: int | None = None  # the object whose row this one is a copy of


class ObjectMatcher:
    """Matches rows to objects by number, slug or stamp.

    A row whose slug and number disagree is deferred to the end of the file. It renumbers the object, unless
    another row matches that object; then it is a copy, and a separate object.
    """

    def __init__(self, plan: Plan, baselines: Baselines, *, trust_numbers: bool) -> None:
        self._plan, self._catalogue, self._baselines = plan, plan.catalogue, baselines
        self._trust_numbers = trust_numbers
        self.ids = bulk.get_ids_by_number(plan.catalogue)
        self._numbers = {object_id: number for number, object_id in self.ids.items()}
        self._by_slug = bulk.get_ids_by_slug(plan.catalogue) if baselines.is_export else {}
        self._folded = {number.casefold(): number for number in self.ids}
        self._case_warnings = 0
        earlier = baselines.earlier
        self._former_numbers = (
            imports.get_former_numbers(plan.catalogue, earlier.last_revision) if earlier else {}
        )
        self._with_own_row: set[int] = set()
        self._deferred: dict[int, tuple[int, str]] = {}  # by row: the slug's object, and the row's number
        self._unreadable: defaultdict[int, list[int]] = defaultdict(list)  # rows, by the slug's object

    def match(self, row: int, values: Values, stamp: str) -> Match | None:
        """Return the row's match, or None if the row is deferred until `finish`."""
        number = values["number"]
        if not self._baselines.is_export:
            return Match(self.ids.get(number))
        owner = self._find_owner(values, stamp)
        if owner is None:
            found, valid_stamp = self._find_by_number(number), self._baselines.stamps.read(stamp)
            is_copy = (
                valid_stamp and valid_stamp.record_id != found and valid_stamp.record_id in self._numbers
            )
            return Match(found, valid_stamp.record_id if valid_stamp and is_copy else None)
        if number != self._numbers[owner]:
            baseline = self._baselines.find(self._catalogue.get(MuseumObject, owner), stamp)
            if self._is_unrelated(baseline.stored, values, is_foreign=baseline.is_foreign):
                return Match(self._find_by_number(number))
            if not self._trust_numbers and cells.has_lost_zeros(baseline.seen.number, number):
                self._plan.add_note(row, _ZEROS)
                values["number"] = baseline.seen.number
            elif number != baseline.seen.number:
                self._deferred[row] = owner, number
                return None
        self._with_own_row.add(owner)
        return Match(owner)

    def record_unreadable(self, row: int, values: Values, stamp: str) -> None:
        """Record an unreadable row, since another row with the same slug may be a copy of it."""
        if self._baselines.is_export and (owner := self._find_owner(values, stamp)):
            if values.get("number") == self._numbers[owner]:
                self._with_own_row.add(owner)
            else:
                self._unreadable[owner].append(row)

    def add(self, entry: Entry, match: Match) -> None:
        """Add a matched row's entry to the plan."""
        # Identify an object by its stored number, to catch two rows for it that give different numbers.
        identity = self._numbers[match.object_id] if match.object_id else entry.name
        self._plan.add(entry, identity, "The number")
        if not match.object_id and not entry.reason:
            self._warn_of_case(entry.row, entry.name)

    def finish(self, entry_for: Callable[[int, Match], Entry]) -> None:
        """Plan the deferred rows. `entry_for` plans one, and returns a refused entry if it cannot."""
        rows_per_owner = Counter(owner for owner, _ in self._deferred.values())
        for owner in self._with_own_row & self._unreadable.keys():
            self._plan.copies.update(self._unreadable[owner])
        moving: list[tuple[int, Entry]] = []
        for row, (owner, number) in self._deferred.items():
            if owner in self._with_own_row:
                self._plan.copies.add(row)
                self._plan.add_note(row, _COPIED)
                match = Match(self._find_by_number(number), owner)
                self.add(entry_for(row, match), match)
            elif rows_per_owner[owner] > 1 or owner in self._unreadable:
                reason = (
                    f"Several rows have the slug of {self._numbers[owner]}, and none has its number. Keep the"
                    " slug in the row that renumbers it, and clear it in the others."
                )
                self._plan.add(entry_for(row, Match(owner)).as_refused(reason))
            else:
                moving.append((owner, entry_for(row, Match(owner))))
        self._add_renumberings(moving)

    def _add_renumberings(self, moving: list[tuple[int, Entry]]) -> None:
        """Add the rows that renumber objects, refusing those whose new number is not free."""
        plan = self._plan
        doubled = {owner for owner, _ in moving if plan.has_row_for(self._numbers[owner])}
        moves = {
            owner: entry.name for owner, entry in moving if _changes_number(entry) and owner not in doubled
        }
        for_new = {number for number in moves.values() if number not in self.ids and plan.has_row_for(number)}
        blocked = find_blocked(moves, self.ids | dict.fromkeys(for_new, 0))
        for owner, entry in moving:
            reason = ""
            if owner in doubled:
                reason = f"Another row uses its old number, {self._numbers[owner]}. Import this row first."
            elif owner in blocked:
                reason = f"{self._numbers[owner]} cannot be renumbered: {self._describe_holder(entry.name)}."
            elif owner in moves:
                plan.add_note(entry.row, _RENUMBERED)
                if entry.name.casefold() != self._numbers[owner].casefold():
                    self._warn_of_case(entry.row, entry.name)
            self.add(entry.as_refused(reason) if reason else entry, Match(owner))

    def _describe_holder(self, number: str) -> str:
        if number not in self.ids:
            return f"another row also asks for “{number}”"
        is_deleted = self._catalogue.get(MuseumObject, self.ids[number]).deleted
        return f"“{number}” belongs to {'a deleted' if is_deleted else 'another'} object"

    def _find_owner(self, values: Values, stamp: str) -> int | None:
        """Return the id of the object that the row's slug names or, with no slug column, its stamp."""
        if "slug" in values:
            return self._by_slug.get(values["slug"]) if isinstance(values["slug"], str) else None
        valid_stamp = self._baselines.stamps.read(stamp)
        return valid_stamp.record_id if valid_stamp and valid_stamp.record_id in self._numbers else None

    def _find_by_number(self, number: str) -> int | None:
        """Return the id of the object with this number, or that had it when the file was last imported."""
        return self.ids.get(number) or self._former_numbers.get(number)

    def _is_unrelated(self, owner: MuseumObject, values: Values, *, is_foreign: bool) -> bool:
        """Whether the object with the row's slug is not the one that the row was exported from."""
        if owner.deleted and imports.was_undone(self._catalogue, owner):
            return True
        # Two catalogues can give one slug, such as temp-5, to different objects.
        shared = (
            values.get(name) and values[name] == getattr(owner, name) for name in ("title", "description")
        )
        return is_foreign and not any(shared)

    def _warn_of_case(self, row: int, number: str) -> None:
        other = self._folded.setdefault(number.casefold(), number)
        if other != number:
            self._case_warnings += 1
            which = f"“{number}” differs from “{other}”"
            which = which if self._case_warnings <= _MAX_CASE_WARNINGS else "differs from another"
            self._plan.add_note(row, f"The number {which} only by case. They will be separate objects.")


def find_blocked(moves: dict[int, str], holders: dict[str, int]) -> set[int]:
    """Return the ids of the objects that cannot take their new numbers.

    `moves` maps ids to new numbers, and `holders` maps current numbers to ids. A number is free if its holder
    is renumbered too.
    """
    requests = Counter(moves.values())
    stuck = [
        object_id
        for object_id, number in moves.items()
        if requests[number] > 1 or (number in holders and holders[number] not in moves)
    ]
    waiting_for = {holders[number]: object_id for object_id, number in moves.items() if number in holders}
    blocked: set[int] = set()
    while stuck:
        blocked.add(object_id := stuck.pop())
        if object_id in waiting_for and waiting_for[object_id] not in blocked:
            stuck.append(waiting_for[object_id])
    return blocked


def _changes_number(entry: Entry) -> bool:
    return any(
        write.table == MuseumObject.table and "number" in msgspec.json.decode(write.after)
        for write in entry.writes
    )
