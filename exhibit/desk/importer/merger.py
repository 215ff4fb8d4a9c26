"""Three-way merge of the edits in an exported file with what has been saved since the export."""

import hashlib
from collections.abc import Iterator
from typing import Any, Literal

import msgspec
from msgspec import Struct

from exhibit.catalogue import dates, three_way
from exhibit.catalogue.bulk import Write
from exhibit.catalogue.dates import DATE_FIELDS
from exhibit.catalogue.records import AnyRecord, Record
from exhibit.catalogue.rows import to_plain_values
from exhibit.desk.importer import cells, change_text
from exhibit.desk.importer.baselines import Baseline, Baselines, Save
from exhibit.desk.importer.change_text import FieldPath
from exhibit.desk.importer.plan import Choice, Clash, Outcome, PictureLink, Plan, Values, build_update

# These are merged as one value, or a date could end up with another date's years.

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


class ClashChoices(Struct, frozen=True, kw_only=True):
    """Which side wins a clash: “mine” is the file's, and “theirs” is the saved one."""

    each: dict[str, Choice] = {}  # by the clash's key
    rest: Choice | Literal[""] = ""


class MergeResult(Struct, gc=False):
    """The writes, clashes and picture links that a row makes, for one record or several."""

    values: Values  # the new values of the row's main record
    writes: tuple[Write, ...] = ()
    clashes: tuple[Clash, ...] = ()
    links: tuple[PictureLink, ...] = ()

    def __add__(self, other: "MergeResult") -> "MergeResult":
        return MergeResult(
            self.values, self.writes + other.writes, self.clashes + other.clashes, self.links + other.links
        )

    @property
    def outcome(self) -> Outcome:
        return "changed" if self.writes or self.links else "unchanged"

    def leaves_deleted(self, baseline: Baseline[AnyRecord]) -> bool:
        """Whether a deleted record was deleted after the export, and the row does not edit it."""
        return bool(baseline.saves) and not (self.writes or self.clashes or self.links)


class Merger:
    def __init__(self, plan: Plan, baselines: Baselines, choices: ClashChoices) -> None:
        self._plan, self._choices, self.baselines = plan, choices, baselines

    def merge(
        self, row: int, baseline: Baseline[AnyRecord], values: Values, *, is_inner: bool = False
    ) -> MergeResult:
        """Merge a row's values into the stored record.

        `values` are compared with `baseline.seen`. `is_inner` marks a part, game or translation of the row's
        object.
        """
        stored = baseline.stored
        if baseline.revision is None:
            writes = build_update(stored, values)
            if writes and self.baselines.is_export:
                self._plan.add_note(row, _UNSTAMPED)
            return MergeResult(values, writes)
        should_warn = not baseline.is_blank and not stored.deleted and not self.baselines.earlier
        if should_warn and any(map(self.baselines.is_effective, baseline.saves)):
            self._plan.add_note(row, _SAVED_SINCE)
        seen = msgspec.json.decode(msgspec.json.encode(baseline.seen))  # as `plain_values`, but quicker
        edited = {name: value for name, value in values.items() if value != seen[name] and name != "slug"}
        if not edited:
            return MergeResult({})
        in_file, current, clashes = seen | edited, to_plain_values(stored) if baseline.saves else seen, []
        result = dict(current)
        for path in _list_edited_paths(seen, edited):
            exported, mine, theirs = (_get_value(each, path) for each in (seen, in_file, current))
            if _is_same(exported, mine) or _is_same(theirs, mine):
                continue
            value, rival = self._merge_value(row, baseline, path, exported, mine, theirs)
            if rival:
                shown = [
                    _format_clash_value(path, change_text.spell_out(self._plan.catalogue, path, each))
                    for each in (None if baseline.is_foreign else exported, mine, theirs)
                ]
                suffix = f" of the {change_text.describe_record(stored)}" if is_inner else ""
                clashes.append(
                    self.build_clash(row, stored, change_text.format_field_path(path) + suffix, shown, rival)
                )
                value = mine if clashes[-1].choice == "mine" else theirs
            _set_value(result, path, value)
        changes = {name: value for name, value in result.items() if value != current[name]}
        return MergeResult(changes, build_update(stored, changes), tuple(clashes))

    def build_clash(self, row: int, record: Record, what: str, texts: list[str], rival: Save) -> Clash:
        """Build a clash with the save `rival`. `texts` are the exported, file and saved values."""
        # The key depends on the values, so a choice expires if the saved value changes again.
        identity = msgspec.json.encode([record.table, record.id, what, texts, rival.step.id])
        key = f"{row}-{hashlib.sha256(identity).hexdigest()[:8]}"
        exported, mine, theirs = change_text.shorten_clash_texts(*texts)
        time = self._plan.catalogue.get_revision_time(rival.step.id)
        choice = self._choices.each.get(key, self._choices.rest)
        return Clash(key, what, exported, mine, theirs, rival.step.author, time, choice)

    def _merge_value(
        self, row: int, baseline: Baseline[AnyRecord], path: FieldPath, exported: Any, mine: Any, theirs: Any
    ) -> tuple[Any, Save | None]:
        """Merge one value. Return the result, and the save that the file's edit clashes with, if any."""
        since = [save for save in baseline.saves if _is_changed_by(save, path)]
        imported = [_get_value(save.after, path) for save in since if self.baselines.is_imported(save)]
        if any(_is_same(each, mine) for each in imported):
            self._plan.add_note(row, IMPORTED_BEFORE)
            return theirs, None
        if baseline.is_foreign:
            self._plan.add_note(row, _FOREIGN)
            edits = self.baselines.list_edits(baseline.stored)
            rivals = [
                save for save in edits if _is_changed_by(save, path) and self.baselines.is_effective(save)
            ]
            return mine, rivals[-1] if rivals else None
        counted = [save for save in since if self.baselines.is_effective(save)]
        if theirs == exported and not (imported and isinstance(mine, list)):
            return mine, counted[-1] if self._was_reverted(counted, path, mine) else None
        if (
            isinstance(mine, list)
            and (merged_list := _merge_lists(exported, mine, theirs, imported)) is not None
        ):
            return merged_list, None
        return mine, (counted or since)[-1]

    def _was_reverted(self, saves: list[Save], path: FieldPath, mine: Any) -> bool:
        """Whether someone reverted the file's value, or changed the value after the file was imported."""
        earlier = self.baselines.earlier
        return any(
            _get_value(save.after, path) == mine or (earlier and save.step.id > earlier.last_revision)
            for save in saves
        )


def _list_edited_paths(seen: Values, edited: Values) -> Iterator[FieldPath]:
    """Yield the path of each edited value. A date and its years count as one."""
    if not edited.keys().isdisjoint(DATE_FIELDS):
        yield "date", None
    yield from (path for path in change_text.diff_by_path(seen, edited) if path[0] not in DATE_FIELDS)


def _get_value(values: Values, path: FieldPath) -> Any:
    field, key = path
    if field == "date":
        return tuple(values[name] for name in DATE_FIELDS)
    return values[field] if key is None else values[field].get(key)


def _set_value(values: Values, path: FieldPath, value: Any) -> None:
    field, key = path
    if field == "date":
        values.update(zip(DATE_FIELDS, value, strict=True))
    elif key is None:
        values[field] = value
    else:
        values[field] = {
            name: each for name, each in (values[field] | {key: value}).items() if each is not None
        }


def _is_changed_by(save: Save, path: FieldPath) -> bool:
    return bool(_get_value(save.before, path) != _get_value(save.after, path))


def _format_clash_value(path: FieldPath, value: Any) -> str:
    if path[0] != "date" or value is None:
        return change_text.format_value(value)
    return dates.format_with_years(*value)


def _is_same(stored: Any, read: Any) -> bool:
    """Whether two values are equal, apart from what a spreadsheet changes in an unedited cell."""
    if isinstance(stored, str | None) and isinstance(read, str | None):
        return cells.is_same_text(stored or "", read or "")
    if isinstance(stored, list | tuple) and isinstance(read, list | tuple):
        return len(stored) == len(read) and all(map(_is_same, stored, read))
    if isinstance(stored, dict) and isinstance(read, dict):
        return all(_is_same(stored.get(name), read.get(name)) for name in stored | read)
    return bool(stored == read)


def _merge_lists(
    exported: list[Any], mine: list[Any], theirs: list[Any], imported: list[list[Any]]
) -> list[Any] | None:
    """Apply the file's changes to the saved list, except those imported before. Return None on a clash."""
    base = [each for each in exported if each in mine or all(each in old for old in imported)]
    base += [each for each in mine if each not in exported and any(each in old for old in imported)]
    my_order = [each for each in mine if each in base]
    if any([each for each in old if each in my_order] == my_order for old in imported):
        base = my_order + [each for each in base if each not in mine]
    merged = three_way.merge_lists(base, mine, theirs)
    return list(merged.mine) if merged.is_settled else None
