"""Plans the import of Exhibit's own JSON: objects with their parts, games, facts and translations."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from exhibit.catalogue import bulk, dates, imports
from exhibit.catalogue.authorities import transfer
from exhibit.catalogue.bulk import to_compact_json
from exhibit.catalogue.records import (
    AnyRecord,
    Fact,
    GameRecord,
    MuseumObject,
    Part,
    Record,
    RecordError,
    Translation,
    build_validated,
)
from exhibit.catalogue.records.fields import MAX_LIST_LENGTH, list_fields
from exhibit.catalogue.records.relations import RELATION_KINDS, RelationKind
from exhibit.catalogue.rows import get_default_values, to_plain_values
from exhibit.desk.games.validation import check_rule_set
from exhibit.desk.importer import limits, relation_targets, stamps
from exhibit.desk.importer.baselines import Baseline
from exhibit.desk.importer.merger import Merger, MergeResult
from exhibit.desk.importer.object_matcher import Match, ObjectMatcher
from exhibit.desk.importer.object_rows import ObjectPlanner
from exhibit.desk.importer.plan import Entry, Plan, Values, build_undelete, build_update, claim_slug
from exhibit.desk.importer.row_mapper import RowError
from exhibit.desk.importer.structured_cells import NamedRelation

CARD_LISTS = ("left_out", "cover")  # a game names these cards by their slugs, as it does `back_of`
NOT_EXPORTED = ("id", "deleted", "object_id", "record_table", "record_id")

# Keys that an import ignores, because it derives them itself.
_DERIVED = {*NOT_EXPORTED, "modified", "url", "api_url", "manifest", "set", "scans", "pictures", stamps.FIELD}
_NESTED_KEYS = {"parts", "games", "facts", "translations", transfer.KEY}
_UNGUESSED = {field.name for field in list_fields(MuseumObject) if not field.guessed}


class _GivenRelation(msgspec.Struct):
    kind: RelationKind
    number: str


@dataclass
class _ObjectInProgress:
    """The state of one object while its parts, games and translations are planned."""

    place: int  # its position in the file, from 1
    id: int
    stamp: str
    is_copy: bool
    done: MergeResult


class JsonPlanner:
    """Adds an entry to the plan for each object of a JSON file."""

    def __init__(self, plan: Plan, merger: Merger, *, public: bool) -> None:
        self._plan, self._catalogue, self._merger = plan, plan.catalogue, merger
        self._objects = ObjectPlanner(plan, merger, public=public)
        self._matcher = ObjectMatcher(plan, merger.baselines, trust_numbers=True)
        self._game_slugs = bulk.list_slugs(plan.catalogue, GameRecord)
        self._deferred: dict[int, msgspec.Raw] = {}

    def add(self, row: int, raw: msgspec.Raw) -> None:
        given: Values = {}
        try:
            given = _decode_object(raw)
            if len(raw) > limits.MAX_TEXT_LENGTH:
                limits.check_text_length(_measure_longest_text(given), f"Object {row:,}")
            if not _get_text(given, "number").strip():
                raise RowError("The number is blank, or is not text in quotation marks.")
        except RowError as error:
            self._matcher.record_unreadable(row, given, _get_text(given, stamps.FIELD))
            self._plan.add(
                Entry(row, _get_text(given, "number"), _get_text(given, "title"), "refused", str(error))
            )
            return
        if match := self._matcher.match(row, given, _get_text(given, stamps.FIELD)):
            self._matcher.add(self._build_entry_or_refusal(row, match, given), match)
        else:
            self._deferred[row] = raw

    def finish(self) -> None:
        """Plan the objects that were deferred because their slug and number disagree."""
        self._matcher.finish(
            lambda row, match: self._build_entry_or_refusal(
                row, match, _decode_object(self._deferred.pop(row))
            )
        )

    def _build_entry_or_refusal(self, row: int, match: Match, given: Values) -> Entry:
        try:
            return self._build_entry(row, match, given)
        except (RowError, RecordError) as error:
            return Entry(row, given["number"], _get_text(given, "title"), "refused", str(error))

    def _build_entry(self, row: int, match: Match, given: Values) -> Entry:
        target = self._objects.find_target(match, _get_text(given, stamps.FIELD))
        seen = target.baseline.seen if target.baseline else None
        values = self._parse_object(row, given, target.baseline)
        if described := given.get(transfer.KEY):
            self._plan.authorities[row] = transfer.parse(described)
        is_new = not target.baseline or target.baseline.is_blank
        if is_new and "date" in values and values.keys().isdisjoint(dates.YEAR_FIELDS):
            values.update(zip(dates.YEAR_FIELDS, dates.parse_years(values["date"]), strict=True))
        object_id, own = self._objects.merge(row, target, values)
        # The object's stamp also covers its parts, games and translations.
        item = _ObjectInProgress(row, object_id, target.stamp, bool(match.original_id), own)
        self._plan_translations(item, MuseumObject, object_id, given)
        cards = self._plan_parts(item, given)
        self._plan_games(item, given, cards)
        self._plan_facts(item, given, cards)
        self._plan.other_columns |= dict.fromkeys(values.get("other_columns", ()))
        if given.get("scans") and not seen:
            self._plan.add_note(
                row, "An export holds no pictures. Add them again, or restore a backup instead."
            )
        return self._objects.build_entry(row, given["number"], target, item.done)

    def _parse_object(self, row: int, given: Values, baseline: Baseline[MuseumObject] | None) -> Values:
        seen = baseline.seen if baseline else None
        # In JSON that Exhibit did not write, these keys may mean something else, and something private.
        is_export = "slug" in given or stamps.FIELD in given
        private = {} if is_export else {name: given[name] for name in given if name in _UNGUESSED}
        own = {name: given[name] for name in given if name not in private and name != "related_objects"}
        values = _parse_values(MuseumObject, own, seen)
        if is_export and "related_objects" in given:
            named = _parse_relations(given["related_objects"] or [])
            values["related_objects"], is_whole = relation_targets.resolve(
                self._plan, named, given["number"], baseline
            )
            if not is_whole:
                reason = relation_targets.NOT_FOUND
                self._plan.add_note(row, f"“related_objects” {reason}, so it is kept in private.")
                private["related_objects"] = given["related_objects"]
        if private:
            kept = values.get("other_columns", seen.other_columns if seen else {})
            values["other_columns"] = kept | _to_texts(private)
        return values

    def _plan_parts(self, item: _ObjectInProgress, given: Values) -> dict[str, int]:
        """Plan the object's parts, and return their ids by slug."""
        if not any(given.get(name) for name in ("parts", "games", "facts")):
            return {}
        stored = {
            part.slug: part for part in self._catalogue.find(Part, with_deleted=True, object_id=item.id)
        }
        ids = {slug: part.id for slug, part in stored.items()}
        listed: set[str] = set()
        for position, each in enumerate(_get_list(given, "parts", stored=len(stored))):
            slug = claim_slug(str(each.get("slug") or each.get("title") or ""), "part", listed)
            first = {} if slug in stored else {"position": position}
            ids[slug] = self._plan_record(item, Part, stored.get(slug), first | each, slug=slug)
            self._plan_translations(item, Part, ids[slug], each)
        return ids

    def _plan_games(self, item: _ObjectInProgress, given: Values, cards: dict[str, int]) -> None:
        def card(slug: object) -> int:
            if not isinstance(slug, str) or slug not in cards:
                raise RowError(f"A game names the card “{slug}”, which is not among the object’s parts.")
            return cards[slug]

        used_slugs: set[str] = set()
        for each in _get_list(given, "games"):
            slug = claim_slug(str(each.get("slug") or each.get("title") or ""), "game", used_slugs)
            stored = next(iter(self._catalogue.find(GameRecord, with_deleted=True, slug=slug)), None)
            if slug in self._game_slugs and not (stored and stored.object_id == item.id):
                raise RowError(f"The game “{slug}” belongs to another object. Give it another slug.")
            self._game_slugs.add(slug)
            named: Values = {
                name: list(map(card, each[name])) for name in CARD_LISTS if isinstance(each.get(name), list)
            }
            if each.get("back_of") is not None:
                named["back_of"] = card(each["back_of"])
            values = each | named
            if stored:
                unedited = self._get_exported_card_fields(stored).items()
                values = {name: value for name, value in values.items() if (name, value) not in unedited}
            game_id = self._plan_record(item, GameRecord, stored, values, slug=slug)
            self._plan_translations(item, GameRecord, game_id, each)

    def _plan_facts(self, item: _ObjectInProgress, given: Values, cards: dict[str, int]) -> None:
        """Plan the object's facts. Each updates the stored one with the same cards or the same text."""
        listed = _get_list(given, "facts")
        stored = self._catalogue.find(Fact, with_deleted=True, object_id=item.id) if listed else []
        stored.sort(key=lambda fact: fact.deleted)
        for each in listed:
            slug = each.pop("card", None)
            if slug is not None and (not isinstance(slug, str) or slug not in cards):
                raise RowError(f"A fact names the card “{slug}”, which is not among the object’s parts.")
            values = each | {"part_id": None if slug is None else cards[slug]}
            about = (values["part_id"], _get_text(each, "trait"), _get_text(each, "value"))
            alike = [fact for fact in stored if (fact.part_id, fact.trait, fact.value) == about]
            match = next(iter(alike or [fact for fact in stored if fact.text == each.get("text")]), None)
            if match:
                stored.remove(match)
            self._plan_translations(item, Fact, self._plan_record(item, Fact, match, values), each)

    def _get_exported_card_fields(self, game: GameRecord) -> Values:
        """Return the game's card fields as an export gives them, without deleted cards.

        An export cannot name a deleted card, so its absence is not an edit.
        """
        live = {part.id for part in self._catalogue.find(Part, object_id=game.object_id)}
        lists = {name: [card for card in getattr(game, name) if card in live] for name in CARD_LISTS}
        return lists | {"back_of": game.back_of if game.back_of in live else None}

    def _plan_translations(
        self, item: _ObjectInProgress, kind: type[Record], record_id: int, given: Values
    ) -> None:
        where: Values = {"record_table": kind.table, "record_id": record_id}
        listed = set()
        for each in _get_list(given, "translations"):
            values = _parse_values(Translation, each, None, object_id=item.id, **where)
            which = {name: values[name] for name in ("language", "field")}
            if tuple(which.values()) in listed:
                raise RowError(
                    f"The field “{which['field']}” is translated twice into “{which['language']}”."
                )
            listed.add(tuple(which.values()))
            stored = self._catalogue.find(Translation, with_deleted=True, **where, **which)
            if not stored:
                item.done += MergeResult({}, (self._plan.build_insert(Translation, values),))
                continue
            baseline = self._merger.baselines.find(stored[0], item.stamp, is_copy=item.is_copy)
            # A translation that was deleted before the export has been added again in the file.
            if stored[0].deleted and (not baseline.saves or self._is_undone(stored[0])):
                item.done += MergeResult({}, build_update(stored[0], values | {"deleted": False}))
            else:
                self._merge(item, baseline, values)

    def _plan_record(
        self,
        item: _ObjectInProgress,
        kind: type[Record],
        stored: Record | None,
        given: Values,
        **fixed: object,
    ) -> int:
        """Plan the insert or update of a part, a game or a fact, and return its id."""
        fixed["object_id"] = item.id
        if not stored:
            defaults = get_default_values(kind)
            values = {
                name: value
                for name, value in _parse_values(kind, given, None, **fixed).items()
                if name not in defaults or value != defaults[name]
            }
            write = self._plan.build_insert(kind, values)
            item.done += MergeResult({}, (write,))
            return write.record_id
        if self._is_undone(stored):
            item.done += MergeResult(
                {}, (build_undelete(stored, _parse_values(kind, given, stored, **fixed)),)
            )
        else:
            baseline = self._merger.baselines.find(stored, item.stamp, is_copy=item.is_copy)
            self._merge(item, baseline, _parse_values(kind, given, baseline.seen, **fixed))
        return stored.id

    def _merge(self, item: _ObjectInProgress, baseline: Baseline[AnyRecord], values: Values) -> None:
        stored = baseline.stored
        if stored.deleted:
            self._plan.add_note(
                item.place, "A part, game, line or translation that was deleted here stays deleted."
            )
        else:
            item.done += self._merger.merge(item.place, baseline, values, is_inner=True)

    def _is_undone(self, record: Record) -> bool:
        return record.deleted and imports.was_undone(self._catalogue, record)


def _get_text(given: Values, name: str) -> str:
    return text if isinstance(text := given.get(name), str) else ""


def _measure_longest_text(given: Values) -> int:
    longest, unread = 0, list(given.values())
    while unread:
        value = unread.pop()
        if isinstance(value, str):
            longest = max(longest, len(value))
        elif isinstance(value, dict | list):
            unread += value.values() if isinstance(value, dict) else value
    return longest


def _decode_object(raw: msgspec.Raw) -> Values:
    try:
        return msgspec.json.decode(raw, type=dict[str, Any])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise RowError(f"It is not a JSON object that can be read ({error}).") from error


def _get_list(given: Values, name: str, stored: int = 0) -> list[Values]:
    """Return a nested list. It may be past the limit only if as many records are already `stored`."""
    inner = given.get(name) or []
    if not isinstance(inner, list) or not all(isinstance(each, dict) for each in inner):
        raise RowError(f"“{name}” must be a list of objects.")
    if len(inner) > max(limits.MAX_CARDS, stored):
        raise RowError(f"It has {len(inner):,} {name}, and the limit is {limits.MAX_CARDS:,}.")
    return inner


def _parse_relations(listed: object) -> list[NamedRelation]:
    try:
        given = msgspec.convert(
            listed, Annotated[list[_GivenRelation], msgspec.Meta(max_length=MAX_LIST_LENGTH)]
        )
    except msgspec.ValidationError as error:
        raise RowError(
            f"“related_objects” must be a list of up to {MAX_LIST_LENGTH:,}, each with a number and one of"
            f" these kinds: {', '.join(RELATION_KINDS)}."
        ) from error
    return [(each.kind, each.number) for each in given]


def _to_texts(values: Values) -> dict[str, str]:
    return {name: each if isinstance(each, str) else to_compact_json(each) for name, each in values.items()}


def _parse_values(kind: type[Record], given: Values, stored: Record | None, **fixed: object) -> Values:
    """Return the given fields, validated and in their stored form. Unknown keys go to `other_columns`."""
    fields = kind.__struct_fields__
    values = {name: value for name, value in given.items() if name in fields and name not in _DERIVED} | fixed
    defaults = get_default_values(kind)
    values |= {name: defaults[name] for name, value in values.items() if value is None and name in defaults}
    stored_values = to_plain_values(stored) if stored else {}
    if kind is GameRecord:
        check_rule_set(values, stored_values.get("rule_set"))
    record = to_plain_values(build_validated(kind, stored_values | values))
    values = {name: record[name] for name in values}
    if unknown := [
        name for name in given if name not in values and name not in _DERIVED and name not in _NESTED_KEYS
    ]:
        if "other_columns" not in fields:
            raise RowError(f"“{unknown[0]}” is not a field of {kind.table}.")
        values["other_columns"] = record["other_columns"] | _to_texts({name: given[name] for name in unknown})
    return values
