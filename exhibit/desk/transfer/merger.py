"""Bringing the edits in an export together with what has been saved since it was made."""

import hashlib
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from exhibit.catalogue import dates, three_way
from exhibit.catalogue.bulk import Write
from exhibit.catalogue.records import AnyRecord, Record
from exhibit.catalogue.rows import plain_values
from exhibit.desk.transfer import cells, wording
from exhibit.desk.transfer.baselines import Baseline, Baselines, Save
from exhibit.desk.transfer.plan import Choice, Clash, Link, Outcome, Plan, Values, changing
from exhibit.desk.transfer.wording import Place

# One choice settles all three, or a date could end up over another date's years.
_DATE = ("date", "earliest_year", "latest_year")

IMPORTED_BEFORE = "An edit was imported before and has been changed here since. The later value stays."
DELETED_SINCE = "Deleted here since the export, and not edited in the file, so it stays deleted."
_SAVED_SINCE = "Changed here since the export. Only what was edited in the file is imported."
_UNSTAMPED = (
    "This export does not say which revision it came from, so it cannot tell who changed what. Its values"
    " replace the saved ones, including any that were saved after it was made."
)
_FOREIGN = (
    "Exported from another catalogue, or from before a restore, so the file cannot tell who changed what."
    " A value that differs is a clash if anyone has edited it here, and is otherwise imported."
)


class Choices(Struct, frozen=True, kw_only=True):
    """Which side wins a clash: “mine” is the file's, and “theirs” is the saved one."""

    each: dict[str, Choice] = {}  # by the clash's key
    rest: Choice | Literal[""] = ""


class Merged(Struct, gc=False):
    """What a row does, to one record or to several."""

    values: Values  # those that the row's own record is to be given
    writes: tuple[Write, ...] = ()
    clashes: tuple[Clash, ...] = ()
    links: tuple[Link, ...] = ()

    def __add__(self, other: "Merged") -> "Merged":
        return Merged(
            self.values, self.writes + other.writes, self.clashes + other.clashes, self.links + other.links
        )

    @property
    def outcome(self) -> Outcome:
        return "changed" if self.writes or self.links else "unchanged"

    def leaves_deleted(self, baseline: Baseline[AnyRecord]) -> bool:
        """Whether the record was deleted after the export, and the row asks nothing of it."""
        return bool(baseline.saves) and not (self.writes or self.clashes or self.links)


class Merger:
    def __init__(self, plan: Plan, baselines: Baselines, choices: Choices) -> None:
        self._plan, self._choices, self.baselines = plan, choices, baselines

    def merge(
        self, row: int, baseline: Baseline[AnyRecord], values: Values, *, is_inner: bool = False
    ) -> Merged:
        """`values` were read against `baseline.seen`. An inner record belongs to the row's own."""
        stored = baseline.stored
        if baseline.revision is None:
            writes = changing(stored, values)
            if writes and self.baselines.is_export:
                self._plan.note(row, _UNSTAMPED)
            return Merged(values, writes)
        is_news = not baseline.is_blank and not stored.deleted and not self.baselines.earlier
        if is_news and any(map(self.baselines.counts, baseline.saves)):
            self._plan.note(row, _SAVED_SINCE)
        seen = msgspec.json.decode(msgspec.json.encode(baseline.seen))  # as `plain_values`, but quicker
        edited = {name: value for name, value in values.items() if value != seen[name] and name != "slug"}
        if not edited:
            return Merged({})
        typed, now, clashes = seen | edited, plain_values(stored) if baseline.saves else seen, []
        result = dict(now)
        for place in _places(seen, edited):
            was, mine, theirs = (_read(each, place) for each in (seen, typed, now))
            if _is_same(was, mine) or _is_same(theirs, mine):
                continue
            value, rival = self._merge_one(row, baseline, place, was, mine, theirs)
            if rival:
                shown = [_shown(place, each) for each in (None if baseline.is_foreign else was, mine, theirs)]
                of = f" of the {wording.record_name(stored)}" if is_inner else ""
                clashes.append(self.clash(row, stored, wording.place_name(place) + of, shown, rival))
                value = mine if clashes[-1].choice == "mine" else theirs
            _write(result, place, value)
        changes = {name: value for name, value in result.items() if value != now[name]}
        return Merged(changes, changing(stored, changes), tuple(clashes))

    def clash(self, row: int, record: Record, what: str, texts: list[str], rival: Save) -> Clash:
        """`texts` are the exported value, the file's and the saved one."""
        # The key depends on the values, so a choice lapses if the colleague saves something else.
        about = msgspec.json.encode([record.table, record.id, what, texts, rival.step.id])
        key = f"{row}-{hashlib.sha256(about).hexdigest()[:8]}"
        was, mine, theirs = wording.side_by_side(*texts)
        time = self._plan.catalogue.time_of(rival.step.id)
        choice = self._choices.each.get(key, self._choices.rest)
        return Clash(key, what, was, mine, theirs, rival.step.author, time, choice)

    def _merge_one(
        self, row: int, baseline: Baseline[AnyRecord], place: Place, was: Any, mine: Any, theirs: Any
    ) -> tuple[Any, Save | None]:
        """The value to keep, or the save that the file's edit clashes with."""
        since = [save for save in baseline.saves if _changes(save, place)]
        imported = [_read(save.after, place) for save in since if self.baselines.is_imported(save)]
        if any(_is_same(each, mine) for each in imported):
            self._plan.note(row, IMPORTED_BEFORE)
            return theirs, None
        if baseline.is_foreign:
            self._plan.note(row, _FOREIGN)
            edits = self.baselines.edits(baseline.stored)
            rivals = [save for save in edits if _changes(save, place) and self.baselines.counts(save)]
            return mine, rivals[-1] if rivals else None
        counted = [save for save in since if self.baselines.counts(save)]
        if theirs == was and not (imported and isinstance(mine, list)):
            return mine, counted[-1] if self._is_taken_back(counted, place, mine) else None
        if isinstance(mine, list) and (both := _merge_lists(was, mine, theirs, imported)) is not None:
            return both, None
        return mine, (counted or since)[-1]

    def _is_taken_back(self, saves: list[Save], place: Place, mine: Any) -> bool:
        """Whether the exported value was put back in place of the file's, or after the file was imported."""
        earlier = self.baselines.earlier
        return any(
            _read(save.after, place) == mine or (earlier and save.step.id > earlier.last_revision)
            for save in saves
        )


def _places(seen: Values, edited: Values) -> Iterator[Place]:
    if not edited.keys().isdisjoint(_DATE):
        yield "date", None
    yield from (place for place in wording.by_place(seen, edited) if place[0] not in _DATE)


def _read(values: Values, place: Place) -> Any:
    field, key = place
    if field == "date":
        return tuple(values[name] for name in _DATE)
    return values[field] if key is None else values[field].get(key)


def _write(values: Values, place: Place, value: Any) -> None:
    field, key = place
    if field == "date":
        values.update(zip(_DATE, value, strict=True))
    elif key is None:
        values[field] = value
    else:
        values[field] = {
            name: each for name, each in (values[field] | {key: value}).items() if each is not None
        }


def _changes(save: Save, place: Place) -> bool:
    return bool(_read(save.before, place) != _read(save.after, place))


def _shown(place: Place, value: Any) -> str:
    if place[0] != "date" or value is None:
        return wording.whole_text(value)
    return dates.with_years(*value)


def _is_same(stored: Any, read: Any) -> bool:
    """Whether they differ by no more than a spreadsheet changes a cell that nobody touched."""
    if isinstance(stored, str | None) and isinstance(read, str | None):
        return cells.is_same_text(stored or "", read or "")
    if isinstance(stored, list | tuple) and isinstance(read, list | tuple):
        return len(stored) == len(read) and all(map(_is_same, stored, read))
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(_is_same(stored.get(name), read.get(name)) for name in stored | read)
    return bool(stored == read)


def _merge_lists(
    was: list[Any], mine: list[Any], theirs: list[Any], imported: list[list[Any]]
) -> list[Any] | None:
    """Their list with my changes, less those imported before. None if a person must choose."""
    base = [each for each in was if each in mine or all(each in old for old in imported)]
    base += [each for each in mine if each not in was and any(each in old for old in imported)]
    my_order = [each for each in mine if each in base]
    if any([each for each in old if each in my_order] == my_order for old in imported):
        base = my_order + [each for each in base if each not in mine]
    merged = three_way.merge_lists(base, mine, theirs)
    return list(merged.mine) if merged.is_settled else None
