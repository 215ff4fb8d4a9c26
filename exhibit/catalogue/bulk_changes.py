"""One change to many objects: what it would do to each, saving that, and undoing it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from exhibit.catalogue import dates, publish_checks, spellings
from exhibit.catalogue.bulk import BulkEdit, Write, to_compact_json
from exhibit.catalogue.conflicts import Values
from exhibit.catalogue.records import MuseumObject, RecordError, build_validated
from exhibit.catalogue.records.fields import get_field, list_fields
from exhibit.catalogue.rows import query_dicts
from exhibit.catalogue.search_index import IN_JSON_LIST
from exhibit.catalogue.store import Catalogue

Action = Literal["publish", "withdraw", "set", "add", "remove", "replace"]

# A number names one object, so it is never changed for many.
FIELDS = {
    field.name: field
    for field in list_fields(MuseumObject)
    if field.section
    and field.name != "number"
    and (field.shape in ("text", "list") or field.name == "makers")
}
_CHUNK_SIZE = 2000


class Change(Struct, frozen=True):
    action: Action
    field: str = ""  # blank, with "replace", for all of `FIELDS`
    value: str = ""
    find: str = ""


class Step(NamedTuple):
    """What happens to one object. If there is a `problem`, it is left as it is."""

    object_id: int
    before: Values
    after: Values
    problem: str = ""


def plan(catalogue: Catalogue, change: Change, ids: Sequence[int]) -> Iterator[Step]:
    """Yield a step for each of these objects that the change would alter, in their order."""
    names = _list_read_fields(change)
    respellings = spellings.get_respellings(catalogue.db)
    if change.action in ("set", "add", "remove") and change.field in FIELDS:
        known = respellings.get(vocabulary, {}) if (vocabulary := FIELDS[change.field].vocabulary) else {}
        change = msgspec.structs.replace(change, value=known.get(change.value, change.value))
    for object_id, stored in _read(catalogue, ids, (*names, *dates.YEAR_FIELDS, "number_is_temporary")):
        after = {name: new for name in names if (new := _apply(change, name, stored[name])) != stored[name]}
        after |= spellings.respell(after, respellings)
        after = {name: value for name, value in after.items() if value != stored[name]}
        if "date" in after and _get_years(stored) == dates.parse_years(stored["date"]):
            years = zip(dates.YEAR_FIELDS, dates.parse_years(after["date"]), strict=True)
            after |= {name: year for name, year in years if year != stored[name]}
        if after:
            before = {name: stored[name] for name in after}
            yield Step(object_id, before, after, _find_problem(catalogue, object_id, stored, after))


def plan_undo(catalogue: Catalogue, batch_id: int) -> Iterator[Step]:
    """Yield a step that takes back each of a save's changes. What was edited since then stays."""
    rows = catalogue.db.execute(
        "SELECT record_id, before, after FROM revisions WHERE batch_id = ? AND record_table = 'objects'",
        [batch_id],
    )
    saved = {row[0]: (msgspec.json.decode(row[1]), msgspec.json.decode(row[2])) for row in rows.fetchall()}
    names = {name for before, _ in saved.values() for name in before}
    for object_id, stored in _read(catalogue, list(saved), names):
        before, after = saved[object_id]
        now = {name: stored[name] for name in after}
        if now != before:
            is_intact = now == after and not stored["deleted"]
            yield Step(object_id, now, before, "" if is_intact else "It has been edited since.")


def refuse_edited(catalogue: Catalogue, steps: Iterable[Step], revision: int) -> Iterator[Step]:
    """Give a problem to each step that would change a field which was saved after this revision."""
    edited = set(
        catalogue.db.execute(
            "SELECT record_id, key FROM revisions, json_each(after)"
            " WHERE revisions.id > ? AND +record_table = 'objects'",
            [revision],
        )
    )
    for step in steps:
        is_edited = any((step.object_id, name) in edited for name in step.after)
        yield step._replace(problem="It was edited after the preview.") if is_edited else step


def save(edit: BulkEdit, steps: Iterable[Step]) -> Iterator[list[Step]]:
    """Write the steps that have no problem, and yield all of them, some at a time."""
    remaining = iter(steps)
    while chunk := list(islice(remaining, _CHUNK_SIZE)):
        edit.write(
            [
                Write(MuseumObject.table, each.object_id, *map(to_compact_json, (each.before, each.after)))
                for each in chunk
                if not each.problem
            ]
        )
        yield chunk


def count_outdated_translations(catalogue: Catalogue, steps: Iterable[Step]) -> int:
    """Count the translations whose English these steps replace."""
    translated = set(
        catalogue.db.execute(
            "SELECT record_id, english, language FROM translations"
            " WHERE record_table = 'objects' AND text != '' AND NOT deleted"
        )
    )
    ids = {object_id for object_id, *_ in translated}
    gone = {
        (step.object_id, text)
        for step in steps
        if step.object_id in ids
        for text in _collect_texts(step.before) - _collect_texts(step.after)
    }
    return sum((object_id, english) in gone for object_id, english, _ in translated)


def _collect_texts(values: Values) -> set[str]:
    entries = (each for value in values.values() for each in (value if isinstance(value, list) else [value]))
    return {each for each in entries if isinstance(each, str)}


def _list_read_fields(change: Change) -> list[str]:
    if change.action in ("publish", "withdraw"):
        return ["status"]
    return [change.field] if change.field else list(FIELDS)


def _read(catalogue: Catalogue, ids: Sequence[int], names: Iterable[str]) -> Iterator[tuple[int, Values]]:
    """Yield only the named fields, since decoding whole records would take most of the time."""
    columns = dict.fromkeys(("id", "deleted", *names))
    in_json = [name for name in columns if get_field(MuseumObject, name).is_json]
    sql = f"SELECT {', '.join(columns)} FROM objects WHERE id {IN_JSON_LIST}"
    for start in range(0, len(ids), _CHUNK_SIZE):
        chunk = ids[start : start + _CHUNK_SIZE]
        rows = {row["id"]: row for row in query_dicts(catalogue.db, sql, [to_compact_json(chunk)])}
        for row in filter(None, map(rows.get, chunk)):
            yield row["id"], row | {name: msgspec.json.decode(row[name]) for name in in_json}


def _apply(change: Change, name: str, old: Any) -> Any:
    if name == "status":
        return "public" if change.action == "publish" else "draft"
    if name == "makers":
        return _apply_to_makers(change, old)
    if isinstance(old, list):
        return _apply_to_list(change, old)
    if change.action == "replace":
        return _replace(change, old)
    if change.action == "remove":
        return "" if old.strip() == change.value else old
    if change.action == "add" and old.strip():
        separator = "\n\n" if get_field(MuseumObject, name).is_prose else "; "
        return old if change.value in old.split(separator) else f"{old}{separator}{change.value}"
    return change.value


def _replace(change: Change, text: str) -> str:
    return text.replace(change.find, change.value).strip() if change.find in text else text


def _apply_to_list(change: Change, old: list[str]) -> list[str]:
    if change.action == "replace":
        new = [_replace(change, each) for each in old]
        return old if new == old else list(filter(None, dict.fromkeys(new)))
    if change.action == "remove":
        return [each for each in old if each.strip() != change.value]
    if change.action == "add":
        return old if change.value in old else [*old, change.value]
    return [change.value] if change.value else []


def _apply_to_makers(change: Change, old: list[Values]) -> list[Values]:
    """Change the makers' names. One who stays keeps their role and address."""
    if change.action == "replace":
        new = [each | {"name": _replace(change, each["name"])} for each in old]
        return old if new == old else [each for each in new if each["name"]]
    named = [each for each in old if each["name"].strip() == change.value]
    if change.action == "remove":
        return [each for each in old if each not in named]
    added = [] if named or not change.value else [{"name": change.value, "role": "", "address": ""}]
    return (old if change.action == "add" else named) + added


def _get_years(values: Values) -> dates.Years:
    return values["earliest_year"], values["latest_year"]


def _find_problem(catalogue: Catalogue, object_id: int, stored: Values, after: Values) -> str:
    if stored["deleted"]:
        return "It has been deleted."
    if after.get("status") == "public" and stored["number_is_temporary"]:
        return publish_checks.find_obstacle(catalogue, catalogue.get(MuseumObject, object_id))
    try:
        build_validated(MuseumObject, {"number": "-", **after})
    except RecordError as error:
        return str(error)
    return ""
