"""Planning a spreadsheet of objects, a row at a time."""

from typing import NamedTuple

import msgspec

from exhibit.catalogue import bulk, dates, imports
from exhibit.catalogue.records import MuseumObject, RecordError
from exhibit.desk.transfer import cells, dependents, stamps
from exhibit.desk.transfer.baselines import Baseline
from exhibit.desk.transfer.cells import Row, StoredAsDate, StoredAsDecimal
from exhibit.desk.transfer.columns import Mapping, sample_values
from exhibit.desk.transfer.dependents import YEARS
from exhibit.desk.transfer.filling import Cells, Filler, RowError
from exhibit.desk.transfer.merger import DELETED_SINCE, Merged, Merger
from exhibit.desk.transfer.numbers import Match, Numbering
from exhibit.desk.transfer.pictures import Pictures
from exhibit.desk.transfer.plan import Entry, Plan, Values, free_slug, merged, reviving
from exhibit.desk.transfer.sources import REASON_COLUMN, Table
from exhibit.desk.transfer.wording import shortened
from exhibit.errors import ExhibitError

LISTS = ("materials", "subjects", "other_titles", "supplied")
_BLANK = MuseumObject(number="?")
_TICKS = ("number_is_temporary", "is_reconstruction")
_STATUSES = {"draft": "draft", "private": "draft", "public": "public", "published": "public"}
_TOTALS = ("total", "totals", "total:", "grand total", "sum")
RETYPE = "Format the column as text and type it again, or say that the numbers are right as they stand."


class Target(NamedTuple):
    """The object that a row is about."""

    match: Match
    stamp: str
    baseline: Baseline[MuseumObject] | None  # None if the object is to be added
    undone: MuseumObject | None = None  # from an undone import, to be brought back


class Objects:
    """The writes that add or change an object, whatever form the file has."""

    def __init__(self, plan: Plan, merger: Merger, *, public: bool) -> None:
        self._plan, self._catalogue, self._public = plan, plan.catalogue, public
        self._merger, self._baselines = merger, merger.baselines
        self._slugs = bulk.slugs(plan.catalogue, MuseumObject)

    def target(self, match: Match, stamp: str) -> Target:
        if not match.object_id:
            return Target(match, stamp, None)
        item = self._catalogue.get(MuseumObject, match.object_id)
        if item.deleted and imports.was_undone(self._catalogue, item):
            return Target(match, stamp, None, item)
        return Target(match, stamp, self._baselines.find(item, stamp, is_copy=bool(match.original_id)))

    def merge(self, row: int, target: Target, values: Values) -> tuple[int, Merged]:
        """The object's id, and what the row does to it."""
        if self._baselines.is_export:
            self._follow_edits(target, values)
        if baseline := target.baseline:
            return baseline.stored.id, self._merger.merge(row, baseline, values)
        if self._public:
            values.setdefault("status", "public")
        given = {name: value for name, value in values.items() if value or (value == 0 and name in YEARS)}
        if target.undone:
            return target.undone.id, Merged(values, (reviving(target.undone, given),))
        slug = "" if row in self._plan.copies else given.get("slug")
        given["slug"] = free_slug(slug or given["number"], "object", self._slugs)
        write = self._plan.new(MuseumObject, given)
        return write.record_id, Merged(values, (write,))

    def entry(self, row: int, number: str, target: Target, done: Merged) -> Entry:
        stored = target.baseline.stored if target.baseline else None
        title = done.values.get("title", stored.title if stored else "")
        is_public = done.values.get("status") == "public" and not (stored and stored.status == "public")
        if target.baseline and target.baseline.stored.deleted:
            if not done.leaves_deleted(target.baseline):
                raise RowError(
                    f"The number “{number}” belongs to a deleted object. Restore that object first."
                )
            self._plan.note(row, DELETED_SINCE)
        outcome = done.outcome if stored else "added"
        return Entry(row, number, title, outcome, "", done.writes, done.links, is_public, done.clashes)

    def _follow_edits(self, target: Target, values: Values) -> None:
        baseline = target.baseline
        if target.match.original_id:
            original = self._catalogue.get(MuseumObject, target.match.original_id)
            dependents.follow_edits(values, self._baselines.find(original, target.stamp).seen)
        elif self._baselines.is_stamped and not target.stamp:
            dependents.follow_edits(values, _BLANK)
        elif baseline and not baseline.is_blank:
            dependents.follow_edits(values, baseline.seen)
            if not self._baselines.stamps.read(target.stamp):
                dependents.drop_outdated(values, baseline.stored, self._baselines)


class ObjectRows:
    def __init__(
        self,
        plan: Plan,
        table: Table,
        mapping: Mapping,
        pictures: Pictures,
        merger: Merger,
        *,
        public: bool,
        trusting: bool,
    ) -> None:
        self._plan, self._pictures, self._trusting = plan, pictures, trusting
        self._filler = filler = Filler(table, mapping)
        if "number" not in filler.index:
            raise ExhibitError(
                "No column has a usual name for the objects’ numbers: say which column holds them, with"
                f' --map "COLUMN=number" (the columns are {shortened(", ".join(table.names), 1000)}).'
            )
        self._objects = Objects(plan, merger, public=public)
        self._numbering = Numbering(plan, merger.baselines, trusting=trusting)
        self._waiting: dict[int, bytes] = {}  # packed, since a file may renumber every object
        self._width, self._is_text, self._is_export = len(table.names), table.is_text, table.is_export
        self._lists = [name for name in LISTS if name in filler.index]
        self._years = [name for name in YEARS if name in filler.index]
        self._ticks = [name for name in _TICKS if name in filler.index]
        self._not_numbers = (*_TOTALS, filler.column("number").casefold())
        numbers = sample_values(table, filler.column("number"))
        is_usual = sum(map(bool, map(cells.ISO_DATE.fullmatch, numbers))) * 2 > len(numbers)
        self._numbers_look_like_dates = is_usual and REASON_COLUMN not in table.names

    def add(self, row: Row) -> None:
        values: Values = {}
        stamp = ""
        try:
            tidy = self._filler.tidied(row.cells)
            values = self._filler.fields(tidy)
            stamp = values.pop(stamps.FIELD, "")
            if row.problem:
                raise RowError(row.problem)
            values["number"] = self._number(row, values.get("number", ""), stamp)
        except RowError as error:
            number = values.get("number", "")
            self._numbering.pass_over(row.number, values, stamp)
            entry = Entry(row.number, number, values.get("title", ""), "refused", str(error))
            self._plan.add(entry, "" if row.problem else number, "The number")
            return
        if len(tidy) < self._width:
            self._plan.note(row.number, "The last cells are missing, and are taken to say nothing.")
        if match := self._numbering.match(row.number, values, stamp):
            self._numbering.add(self._entry_or_refusal(row.number, match, values, stamp, tidy), match)
        else:
            self._waiting[row.number] = msgspec.json.encode((values, stamp, tidy))

    def finish(self) -> None:
        self._numbering.finish(
            lambda row, match: self._entry_or_refusal(
                row, match, *msgspec.json.decode(self._waiting.pop(row))
            )
        )

    def _entry_or_refusal(self, row: int, match: Match, values: Values, stamp: str, tidy: list[str]) -> Entry:
        number, title = values["number"], values.get("title", "")
        try:
            return self._entry(row, self._objects.target(match, stamp), values, self._filler.others(tidy))
        except (RowError, RecordError) as error:
            too_long = isinstance(error, RecordError) and self._filler.too_long(MuseumObject, tidy)
            return Entry(row, number, title, "refused", too_long or str(error))

    def _number(self, row: Row, number: str, stamp: str) -> str:
        if not number:
            raise RowError("The number is blank.")
        cell = row.cells[self._filler.index["number"]]
        if not self._is_export and number not in self._numbering.ids:
            number = number.replace("\xa0", " ")  # it looks the same, so it must match
        if self._is_text and (forced := cells.FORCED_TEXT.fullmatch(cell)):
            return cells.cleaned(forced[1])
        if number[0] == "'" and cells.looks_damaged(number.lstrip("'")):
            return number[1:]
        if self._trusting:
            return number
        # Not even if an object has this number: 1981.1 may have been typed as 1981.10.
        if isinstance(cell, StoredAsDecimal):
            raise RowError(
                f"The number “{number}” is stored as a decimal, which may have lost zeros. {RETYPE}"
            )
        is_date = isinstance(cell, StoredAsDate) or (
            not self._numbers_look_like_dates and cells.ISO_DATE.fullmatch(number)
        )
        damage = "turned it into a date" if is_date else cells.damage_to_number(number)
        if number in self._numbering.ids:
            return number
        if damage:
            raise RowError(f"The number is “{number}”: a spreadsheet seems to have {damage}. {RETYPE}")
        is_exported = stamp if stamps.FIELD in self._filler.index else self._is_export
        if not is_exported and number.casefold() in self._not_numbers:
            raise RowError(f"The number is “{number}”, so this seems to be a heading or a total.")
        return number

    def _entry(self, row: int, target: Target, values: Values, others: Cells) -> Entry:
        live = target.baseline.seen if target.baseline else None
        number, names = values["number"], values.pop("pictures", "")
        for name in self._lists:
            if name in values:
                values[name] = cells.filled_entries(values[name])
        for field, cell, why in (*self._read_makers(values, live), *self._read_dates(values, live, others)):
            self._plan.note(row, f"“{self._filler.column(field)}” {why}, so it is kept in private.")
            others[self._filler.column(field)] = cell
        self._read_choices(values)
        values["other_columns"] = others = merged(live.other_columns if live else {}, others)
        object_id, done = self._objects.merge(row, target, values)
        if names:
            since = target.baseline.revision if target.baseline else None
            done += self._pictures.links(row, names, object_id, None, "front", since)
        if not others.keys() <= self._plan.other_columns.keys():
            self._plan.other_columns |= dict.fromkeys(others)
        return self._objects.entry(row, number, target, done)

    def _read_makers(self, values: Values, live: MuseumObject | None) -> list[tuple[str, str, str]]:
        """Returns each cell that could not be used: its field, its text and why."""
        details = {"role": values.pop("maker_roles", None), "address": values.pop("maker_addresses", None)}
        known = list(live.makers) if live else []
        names = cells.entries(values["makers"]) if "makers" in values else [maker.name for maker in known]
        makers, corrected = [], []
        for name in names:
            same = next((maker for maker in known if maker.name == name), None) if known else None
            makers.append(
                {"name": name, "role": same.role if same else "", "address": same.address if same else ""}
            )
            if same:
                known.remove(same)
            else:
                corrected.append(makers[-1])
        unused = []
        for (detail, cell), field in zip(details.items(), ("maker_roles", "maker_addresses"), strict=True):
            if cell is not None:
                had = [getattr(maker, detail) for maker in live.makers] if live else []
                is_untouched = self._is_export and _details(cell, len(had)) == had and any(had)
                if is_untouched:  # each maker keeps its own, and a corrected name takes the old one's
                    if len(corrected) == len(known):
                        for maker, old in zip(corrected, known, strict=True):
                            maker[detail] = getattr(old, detail)
                    continue
                given = _details(cell, len(names))
                if any(given) and len(given) != len(names):
                    unused.append((field, cell, "does not have one entry for each maker"))
                    continue
                for maker, value in zip(makers, given + [""] * len(makers), strict=False):
                    maker[detail] = value
        values["makers"] = [maker for maker in makers if any(maker.values())]
        return unused

    def _read_dates(
        self, values: Values, live: MuseumObject | None, others: Cells
    ) -> list[tuple[str, str, str]]:
        unused = []
        for name in self._years:
            if name in values:
                cell = values[name]
                values[name], is_whole = cells.year_in(cell)
                # Other systems write 0 when they do not know.
                if (values[name] is None and cell) or (values[name] == 0 and not self._is_export):
                    unused.append((name, cell, "is not a year"))
                    del values[name]
                else:
                    others.setdefault(self._filler.column(name), "" if is_whole else cell)
        if (self._is_export and self._years) or any(map(values.get, YEARS)):
            return unused
        if years := dates.years(values.get("date", "")):
            # Years that someone gave by hand are left alone, unless the file has a say in them.
            had = (live.earliest_year, live.latest_year) if live else (None, None)
            follow = live and live.date != values["date"] and had in ((None, None), dates.years(live.date))
            if follow or not live or values.keys() & YEARS:
                values.update(zip(YEARS, years, strict=True))
        return unused

    def _read_choices(self, values: Values) -> None:
        for name in self._ticks:
            if name in values:
                cell = values[name]
                values[name] = cells.yes_or_no(cell)
                if values[name] is None:
                    raise RowError(f"“{self._filler.column(name)}” must be yes or no, not “{cell}”.")
        if cell := values.pop("status", ""):
            answer = {True: "public", False: "draft", None: None}[cells.yes_or_no(cell)]
            values["status"] = _STATUSES.get(cell.casefold(), answer)
            if not values["status"]:
                raise RowError(f"“{self._filler.column('status')}” must be draft or public, not “{cell}”.")


def _details(cell: str, makers: int) -> list[str]:
    return [cell] if makers == 1 and cell[:2] != '["' else cells.entries(cell)
