"""Planning an import of our own JSON: objects with their parts, games and translations."""

import mmap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec

from exhibit.catalogue import bulk, imports
from exhibit.catalogue.bulk import Write, as_text
from exhibit.catalogue.records import (
    GameRecord,
    MuseumObject,
    Part,
    Record,
    RecordError,
    Translation,
    checked,
)
from exhibit.catalogue.rows import default_values, plain_values
from exhibit.desk.transfer import limits
from exhibit.desk.transfer.filling import RowError
from exhibit.desk.transfer.objects import Objects
from exhibit.desk.transfer.plan import Entry, Plan, Values, changing, free_slug, reviving
from exhibit.errors import ExhibitError

CARD_LISTS = ("left_out", "cover")  # a game names these cards by their slugs, as it does `back_of`
NOT_EXPORTED = ("id", "deleted", "object_id", "record_table", "record_id")

# What an export tells of a record, and an import works out afresh.
_DERIVED = {*NOT_EXPORTED, "modified", "url", "api_url", "manifest", "set", "scans", "pictures"}
_INNER = {"parts", "games", "translations"}


def is_json(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(400).translate(None, b"\xef\xbb\xbf\xff\xfe\0 \t\r\n")
    return start.startswith((b"[{", b"[]", b'{"'))


@contextmanager
def opened(path: Path) -> Iterator[list[msgspec.Raw]]:
    """The file's objects, each still to be decoded. The file is mapped, not loaded."""
    limits.check_size(path.stat().st_size, limits.LARGEST_FILE, "The file")
    with path.open("rb") as file:
        whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    try:
        if bytes(whole[:2]) in (b"\xff\xfe", b"\xfe\xff"):
            whole = memoryview(str(whole, "utf-16").encode())
        whole = whole[3:] if bytes(whole[:3]) == b"\xef\xbb\xbf" else whole
        objects = msgspec.json.decode(whole, type=list[msgspec.Raw])
    except msgspec.ValidationError as error:
        raise ExhibitError("The JSON is not a list of objects, as an export is.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ExhibitError(f"The JSON is damaged or cut short ({error}).") from error
    limits.check_rows(len(objects))
    yield objects


class Documents:
    def __init__(self, plan: Plan, *, public: bool) -> None:
        self._plan, self._catalogue = plan, plan.catalogue
        self._objects = Objects(plan, public=public)
        self._game_slugs = bulk.slugs(plan.catalogue, GameRecord)

    def add(self, place: int, raw: msgspec.Raw) -> None:
        number = title = ""
        try:
            given = _decoded(raw)
            number, title = (
                each if isinstance(each := given.get(name), str) else "" for name in ("number", "title")
            )
            if not number.strip():
                raise RowError("The number is blank, or is not text in quotation marks.")
            entry = self._entry(place, number, given)
        except (RowError, RecordError) as error:
            entry = Entry(place, number, title, "refused", str(error))
        self._plan.add(entry, number.strip() and number, "The number")

    def _entry(self, place: int, number: str, given: Values) -> Entry:
        stored = self._objects.stored(number)
        live = stored if stored and not stored.deleted else None
        values = _values(MuseumObject, given, live)
        outcome, object_id, own = self._objects.writes(stored, values)
        writes = [*own, *self._translations(object_id, MuseumObject, object_id, given)]
        cards = self._parts(place, object_id, given, writes)
        self._games(place, object_id, given, cards, writes)
        self._plan.other_columns |= dict.fromkeys(values.get("other_columns", ()))
        if given.get("scans") and not live:
            self._plan.note(
                place, "An export holds no pictures. Add them again, or restore a backup instead."
            )
        outcome = "changed" if writes and live else outcome
        is_public = values.get("status") == "public" and not (live and live.status == "public")
        title = values.get("title", live.title if live else "")
        return Entry(place, number, title, outcome, "", tuple(writes), (), is_public)

    def _parts(self, place: int, object_id: int, given: Values, writes: list[Write]) -> dict[str, int]:
        """Returns the id of each of the object's parts, by its slug."""
        if not given.get("parts") and not given.get("games"):
            return {}
        stored = {
            part.slug: part for part in self._catalogue.find(Part, with_deleted=True, object_id=object_id)
        }
        ids = {slug: part.id for slug, part in stored.items()}
        listed: set[str] = set()
        for position, each in enumerate(_list(given, "parts")):
            slug = free_slug(str(each.get("slug") or each.get("title") or ""), "part", listed)
            first = {} if slug in stored else {"position": position}
            values = _values(Part, first | each, stored.get(slug), object_id=object_id, slug=slug)
            ids[slug] = self._save(place, Part, stored.get(slug), values, writes)
            writes += self._translations(object_id, Part, ids[slug], each)
        return ids

    def _games(
        self, place: int, object_id: int, given: Values, cards: dict[str, int], writes: list[Write]
    ) -> None:
        def card(slug: object) -> int:
            if not isinstance(slug, str) or slug not in cards:
                raise RowError(f"A game names the card “{slug}”, which is not among the object’s parts.")
            return cards[slug]

        listed: set[str] = set()
        for each in _list(given, "games"):
            slug = free_slug(str(each.get("slug") or each.get("title") or ""), "game", listed)
            stored = next(iter(self._catalogue.find(GameRecord, with_deleted=True, slug=slug)), None)
            if slug in self._game_slugs and not (stored and stored.object_id == object_id):
                raise RowError(f"The game “{slug}” belongs to another object. Give it another slug.")
            self._game_slugs.add(slug)
            named: Values = {
                name: list(map(card, each[name])) for name in CARD_LISTS if isinstance(each.get(name), list)
            }
            if each.get("back_of") is not None:
                named["back_of"] = card(each["back_of"])
            values = _values(GameRecord, each | named, stored, object_id=object_id, slug=slug)
            writes += self._translations(
                object_id, GameRecord, self._save(place, GameRecord, stored, values, writes), each
            )

    def _translations(self, object_id: int, kind: type[Record], record_id: int, given: Values) -> list[Write]:
        writes: list[Write] = []
        where: Values = {"record_table": kind.table, "record_id": record_id}
        listed = set()
        for each in _list(given, "translations"):
            values = _values(Translation, each, None, object_id=object_id, **where)
            which = {name: values[name] for name in ("language", "field")}
            if tuple(which.values()) in listed:
                raise RowError(
                    f"The field “{which['field']}” is translated twice into “{which['language']}”."
                )
            listed.add(tuple(which.values()))
            stored = self._catalogue.find(Translation, with_deleted=True, **where, **which)
            if stored:
                writes += changing(stored[0], values | {"deleted": False})
            else:
                writes.append(self._plan.new(Translation, values))
        return writes

    def _save(
        self, place: int, kind: type[Record], stored: Record | None, values: Values, writes: list[Write]
    ) -> int:
        if not stored:
            defaults = default_values(kind)
            given = {
                name: value
                for name, value in values.items()
                if name not in defaults or value != defaults[name]
            }
            writes.append(self._plan.new(kind, given))
            return writes[-1].record_id
        if not stored.deleted:
            writes += changing(stored, values)
        elif imports.was_undone(self._catalogue, stored):
            writes.append(reviving(stored, values))
        else:
            self._plan.note(place, "A part or a game that was deleted here stays deleted.")
        return stored.id


def _decoded(raw: msgspec.Raw) -> Values:
    try:
        return msgspec.json.decode(raw, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RowError(f"It is not a JSON object that can be read ({error}).") from error


def _list(given: Values, name: str) -> list[Values]:
    inner = given.get(name) or []
    if not isinstance(inner, list) or not all(isinstance(each, dict) for each in inner):
        raise RowError(f"“{name}” must be a list of objects.")
    return inner


def _values(kind: type[Record], given: Values, stored: Record | None, **fixed: object) -> Values:
    """The fields that are given, checked and in their stored form. Unknown keys are kept in private."""
    fields = kind.__struct_fields__
    values = {name: value for name, value in given.items() if name in fields and name not in _DERIVED} | fixed
    defaults = default_values(kind)
    values |= {name: defaults[name] for name, value in values.items() if value is None and name in defaults}
    was = plain_values(stored) if stored else {}
    record = plain_values(checked(kind, was | values))
    values = {name: record[name] for name in values}
    if unknown := [
        name for name in given if name not in values and name not in _DERIVED and name not in _INNER
    ]:
        if "other_columns" not in fields:
            raise RowError(f"“{unknown[0]}” is not a field of {kind.table}.")
        texts = {
            name: given[name] if isinstance(given[name], str) else as_text(given[name]) for name in unknown
        }
        values["other_columns"] = record["other_columns"] | texts
    return values
