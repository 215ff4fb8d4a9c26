"""Plans the import of a spreadsheet of objects, a row at a time."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from exhibit.catalogue import bulk, dates, imports, spellings
from exhibit.catalogue.dates import YEAR_FIELDS
from exhibit.catalogue.misread_years import MisreadYears, get_years
from exhibit.catalogue.records import MuseumObject, RecordError
from exhibit.catalogue.records.fields import list_fields
from exhibit.catalogue.rows import to_plain_values
from exhibit.desk.importer import cells, dependent_fields, relation_targets, stamps, structured_cells
from exhibit.desk.importer.baselines import Baseline
from exhibit.desk.importer.cell_checks import CellChecker
from exhibit.desk.importer.cells import Row, StoredAsDate, StoredAsDecimal
from exhibit.desk.importer.columns import Mapping, get_sample_values
from exhibit.desk.importer.date_notes import DateNotes
from exhibit.desk.importer.merger import DELETED_SINCE, Merger, MergeResult
from exhibit.desk.importer.object_matcher import Match, ObjectMatcher
from exhibit.desk.importer.picture_files import PictureCell, PicturePlanner
from exhibit.desk.importer.plan import Entry, Plan, Values, apply_cells, build_undelete, claim_slug
from exhibit.desk.importer.row_mapper import Cells, RowError, RowMapper
from exhibit.desk.importer.table_reader import REASON_COLUMN, Table
from exhibit.desk.scans.sides import KnownNames
from exhibit.errors import ExhibitError

_BLANK = MuseumObject(number="?")
_INTEGER_FIELDS = [field.name for field in list_fields(MuseumObject) if field.shape == "integer"]
_STATUSES = {"draft": "draft", "private": "draft", "public": "public", "published": "public"}
_NOT_A_NUMBER = re.compile(r"[-–—_.?*/ ]+|n/a|\([^\d()]*\)", re.IGNORECASE)
RETYPE_ADVICE = (
    "Format the column as text and type it again, or say that the numbers are right as they stand."
)


class Target(NamedTuple):
    """The object that a row adds or updates."""

    match: Match
    stamp: str
    baseline: Baseline[MuseumObject] | None  # None if the object is to be added
    undone: MuseumObject | None = None  # from an undone import, to be brought back


class ObjectPlanner:
    """Plans the writes that add or change an object, for both spreadsheets and JSON."""

    def __init__(self, plan: Plan, merger: Merger, *, public: bool) -> None:
        self._plan, self._catalogue, self._public = plan, plan.catalogue, public
        self._merger, self._baselines = merger, merger.baselines
        self._slugs = bulk.list_slugs(plan.catalogue, MuseumObject)
        self._date_notes, self._misread = DateNotes(plan), MisreadYears(plan.catalogue)
        self.respellings = spellings.get_respellings(plan.catalogue.db)

    def has_misread_years(self, baseline: Baseline[MuseumObject]) -> bool:
        return self._misread.has(baseline.seen, baseline.revision)

    def find_target(self, match: Match, stamp: str) -> Target:
        if not match.object_id:
            return Target(match, stamp, None)
        item = self._catalogue.get(MuseumObject, match.object_id)
        if item.deleted and imports.was_undone(self._catalogue, item):
            return Target(match, stamp, None, item)
        return Target(match, stamp, self._baselines.find(item, stamp, is_copy=bool(match.original_id)))

    def merge(self, row: int, target: Target, values: Values) -> tuple[int, MergeResult]:
        """Plan the insert or update of the row's object. Return its id and the result."""
        if self.respellings:
            self._respell(target, values)
        if self._baselines.is_export:
            self._update_dependents(target, values)
        self._date_notes.add(row, values, target.baseline.seen if target.baseline else None)
        if baseline := target.baseline:
            return baseline.stored.id, self._merger.merge(row, baseline, values)
        if self._public:
            values.setdefault("status", "public")
        given = {
            name: value for name, value in values.items() if value or (value == 0 and name in _INTEGER_FIELDS)
        }
        if target.undone:
            return target.undone.id, MergeResult(values, (build_undelete(target.undone, given),))
        slug = "" if row in self._plan.copies else given.get("slug")
        given["slug"] = claim_slug(slug or given["number"], "object", self._slugs)
        write = self._plan.build_insert(MuseumObject, given)
        return write.record_id, MergeResult(values, (write,))

    def build_entry(self, row: int, number: str, target: Target, result: MergeResult) -> Entry:
        stored = target.baseline.stored if target.baseline else None
        title = result.values.get("title", stored.title if stored else "")
        is_public = result.values.get("status") == "public" and not (stored and stored.status == "public")
        if target.baseline and target.baseline.stored.deleted:
            if not result.leaves_deleted(target.baseline):
                raise RowError(
                    f"The number “{number}” belongs to a deleted object. Restore that object first."
                )
            self._plan.add_note(row, DELETED_SINCE)
        outcome = result.outcome if stored else "added"
        return Entry(row, number, title, outcome, "", result.writes, result.links, is_public, result.clashes)

    def _respell(self, target: Target, values: Values) -> None:
        """Put names in place of other spellings, except where an export from before a merge is unedited."""
        changes = spellings.respell(values, self.respellings)
        seen = to_plain_values(target.baseline.seen) if changes and target.baseline else {}
        values |= {name: value for name, value in changes.items() if values[name] != seen.get(name)}

    def _update_dependents(self, target: Target, values: Values) -> None:
        baseline = target.baseline
        if target.match.original_id:
            original = self._catalogue.get(MuseumObject, target.match.original_id)
            copied = self._baselines.find(original, target.stamp)
            dependent_fields.update_dependents(values, copied.seen, is_misread=self.has_misread_years(copied))
        elif self._baselines.is_stamped and not target.stamp:
            dependent_fields.update_dependents(values, _BLANK)
        elif baseline and not baseline.is_blank:
            dependent_fields.update_dependents(
                values, baseline.seen, is_misread=self.has_misread_years(baseline)
            )
            if not self._baselines.stamps.read(target.stamp):
                dependent_fields.drop_outdated(values, baseline.stored, self._baselines)


class ObjectRowPlanner:
    """Adds an entry to the plan for each row of a spreadsheet of objects."""

    def __init__(
        self,
        plan: Plan,
        table: Table,
        mapping: Mapping,
        pictures: PicturePlanner,
        merger: Merger,
        checker: CellChecker,
        *,
        public: bool,
        trust_numbers: bool,
    ) -> None:
        self._plan, self._pictures, self._trust_numbers = plan, pictures, trust_numbers
        self._checker = checker
        self._mapper = mapper = RowMapper(table, mapping)
        if "number" not in mapper.index:
            raise ExhibitError(
                "No column has a usual name for the objects’ numbers: say which column holds them, with"
                f' --map "COLUMN=number" {table.describe_columns()}'
            )
        self._objects = ObjectPlanner(plan, merger, public=public)
        self._matcher = ObjectMatcher(plan, merger.baselines, trust_numbers=trust_numbers)
        self._deferred: dict[
            int, bytes
        ] = {}  # as JSON to save memory, since a file may renumber every object
        self._width, self._is_text, self._is_export = len(table.names), table.is_text, table.is_export
        mapped = [field for field in list_fields(MuseumObject) if field.name in mapper.index]
        self._lists = [field.name for field in mapped if field.shape == "list"]
        self._structured = [each for each in structured_cells.PARSERS.items() if each[0] in mapper.index]
        self._years = [name for name in YEAR_FIELDS if name in mapper.index]
        self._booleans = [field.name for field in mapped if field.shape == "boolean"]
        self._integers = [
            field.name for field in mapped if field.shape == "integer" and field.name not in YEAR_FIELDS
        ]
        self._heading = mapper.get_column("number").casefold()
        numbers = get_sample_values(table, mapper.get_column("number"))
        is_usual = sum(map(bool, map(cells.ISO_DATE.fullmatch, numbers))) * 2 > len(numbers)
        self._numbers_look_like_dates = is_usual and REASON_COLUMN not in table.names

    def add(self, row: Row) -> None:
        values: Values = {}
        stamp = ""
        try:
            clean_cells = self._mapper.clean_cells(row.cells)
            self._checker.check(row, clean_cells)
            values = self._mapper.get_fields(clean_cells)
            stamp = values.pop(stamps.FIELD, "")
            if row.problem:
                raise RowError(row.problem)
            values["number"] = self._parse_number(row, values.get("number", ""), stamp)
        except RowError as error:
            number = values.get("number", "")
            self._matcher.record_unreadable(row.number, values, stamp)
            entry = Entry(row.number, number, values.get("title", ""), "refused", str(error))
            self._plan.add(entry, "" if row.problem else number, "The number")
            return
        if len(clean_cells) < self._width:
            self._plan.add_note(row.number, "The last cells are missing, and are taken to say nothing.")
        if match := self._matcher.match(row.number, values, stamp):
            self._matcher.add(
                self._build_entry_or_refusal(row.number, match, values, stamp, clean_cells), match
            )
        else:
            self._deferred[row.number] = msgspec.json.encode((values, stamp, clean_cells))

    def finish(self) -> None:
        """Plan the rows that were deferred because their slug and number disagree."""
        self._matcher.finish(
            lambda row, match: self._build_entry_or_refusal(
                row, match, *msgspec.json.decode(self._deferred.pop(row))
            )
        )

    def _build_entry_or_refusal(
        self, row: int, match: Match, values: Values, stamp: str, clean_cells: list[str]
    ) -> Entry:
        number, title = values["number"], values.get("title", "")
        try:
            return self._build_entry(
                row,
                self._objects.find_target(match, stamp),
                values,
                self._mapper.get_other_columns(clean_cells),
            )
        except (RowError, RecordError) as error:
            too_long = isinstance(error, RecordError) and self._mapper.describe_overlong_cell(
                MuseumObject, clean_cells
            )
            return Entry(row, number, title, "refused", too_long or str(error))

    def _parse_number(self, row: Row, number: str, stamp: str) -> str:
        """Return the row's object number. Raise `RowError` if it is blank, damaged or a heading."""
        if not number:
            is_total = any(cells.TOTAL.fullmatch(cell.strip()) for cell in row.cells)
            raise RowError("The number is blank." + " This seems to be a total." * is_total)
        cell = row.cells[self._mapper.index["number"]]
        if not self._is_export and number not in self._matcher.ids:
            number = number.replace("\xa0", " ")  # a no-break space must match an ordinary one
        if self._is_text and (forced := cells.FORCED_TEXT.fullmatch(cell)):
            return cells.clean_text(forced[1])
        if number[0] == "'" and cells.looks_damaged(number.lstrip("'")):
            return number[1:]
        if self._trust_numbers:
            return number
        # Refused even if an object has this number: 1981.1 may have been typed as 1981.10.
        if isinstance(cell, StoredAsDecimal):
            raise RowError(
                f"The number “{number}” is stored as a decimal, which may have lost zeros. {RETYPE_ADVICE}"
            )
        is_date = isinstance(cell, StoredAsDate) or (
            not self._numbers_look_like_dates and cells.ISO_DATE.fullmatch(number)
        )
        damage = "turned it into a date" if is_date else cells.describe_number_damage(number)
        if number in self._matcher.ids:
            return number
        if damage:
            raise RowError(f"The number is “{number}”: a spreadsheet seems to have {damage}. {RETYPE_ADVICE}")
        is_exported = stamp if stamps.FIELD in self._mapper.index else self._is_export
        if not is_exported and (number.casefold() == self._heading or cells.TOTAL.fullmatch(number)):
            raise RowError(f"The number is “{number}”, so this seems to be a heading or a total.")
        if not is_exported and _NOT_A_NUMBER.fullmatch(number):
            raise RowError(
                f"The number is “{number}”, so this seems to be a row of units or notes, or to lack a number."
            )
        return number

    def _build_entry(self, row: int, target: Target, values: Values, others: Cells) -> Entry:
        exported = target.baseline.seen if target.baseline else None
        number, names = values["number"], values.pop("pictures", "")
        for name in self._lists:
            if name in values:
                previous = getattr(exported, name) if exported and self._is_export else ()
                values[name] = _find_unedited(values[name], previous) or cells.parse_list(values[name])
        for field, cell, reason in (
            *self._parse_makers(values, exported),
            *self._parse_dates(values, target.baseline, others),
            *self._parse_structured(values, target.baseline),
        ):
            self._plan.add_note(
                row, f"“{self._mapper.get_column(field)}” {reason}, so it is kept in private."
            )
            others[self._mapper.get_column(field)] = cell
        self._parse_typed_fields(values)
        values["other_columns"] = others = apply_cells(exported.other_columns if exported else {}, others)
        object_id, result = self._objects.merge(row, target, values)
        if names:
            since = target.baseline.revision if target.baseline else None
            pictures = PictureCell(names, KnownNames(number, values.get("title", "")))
            result += self._pictures.plan_links(row, pictures, object_id, None, since)
        if not others.keys() <= self._plan.other_columns.keys():
            self._plan.other_columns |= dict.fromkeys(others)
        return self._objects.build_entry(row, number, target, result)

    def _parse_makers(self, values: Values, exported: MuseumObject | None) -> list[tuple[str, str, str]]:
        """Combine the name, role and address cells into `values["makers"]`.

        Return each cell that could not be used, as its field, its text and the reason.
        """
        details = {"role": values.pop("maker_roles", None), "address": values.pop("maker_addresses", None)}
        known = list(exported.makers) if exported else []
        names = [maker.name for maker in known]
        if "makers" in values:
            unedited = _find_unedited(values["makers"], names if self._is_export else ())
            names = unedited or cells.split_list(values["makers"])
        makers, corrected = [], []
        for name in names:
            spelled = (name, self._objects.respellings.get("maker", {}).get(name)) if known else ()
            same = next((maker for maker in known if maker.name in spelled), None) if known else None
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
                previous = [getattr(maker, detail) for maker in exported.makers] if exported else []
                is_untouched = (
                    self._is_export
                    and _parse_maker_details(cell, len(previous)) == previous
                    and any(previous)
                )
                if is_untouched:  # each maker keeps its own, and a corrected name takes the old one's
                    if len(corrected) == len(known):
                        for maker, old in zip(corrected, known, strict=True):
                            maker[detail] = getattr(old, detail)
                    continue
                given = _parse_maker_details(cell, len(names))
                if any(given) and len(given) != len(names):
                    unused.append((field, cell, "does not have one entry for each maker"))
                    continue
                for maker, value in zip(makers, given + [""] * len(makers), strict=False):
                    maker[detail] = value
        values["makers"] = [maker for maker in makers if any(maker.values())]
        return unused

    def _parse_dates(
        self, values: Values, baseline: Baseline[MuseumObject] | None, others: Cells
    ) -> list[tuple[str, str, str]]:
        """Parse the years, or derive them from the date. Return unusable cells as `_parse_makers` does."""
        unused = []
        for name in self._years:
            if name in values:
                cell = values[name]
                values[name], is_whole = cells.parse_year(cell)
                # Other systems write 0 when they do not know.
                if (values[name] is None and cell) or (values[name] == 0 and not self._is_export):
                    unused.append((name, cell, "is not a year"))
                    del values[name]
                else:
                    others.setdefault(self._mapper.get_column(name), "" if is_whole else cell)
        if (self._is_export and self._years) or any(map(values.get, YEAR_FIELDS)):
            return unused
        years = dates.parse_years(values.get("date", ""))
        if not baseline or values.keys() & YEAR_FIELDS:
            if years != dates.NO_YEARS:
                values.update(zip(YEAR_FIELDS, years, strict=True))
        elif values.get("date", baseline.seen.date) != baseline.seen.date and (
            # Years that were entered by hand are left alone, unless the file has year columns.
            get_years(baseline.seen) in (dates.NO_YEARS, dates.parse_years(baseline.seen.date))
            or self._objects.has_misread_years(baseline)
        ):
            values.update(zip(YEAR_FIELDS, years, strict=True))
        return unused

    def _parse_structured(
        self, values: Values, baseline: Baseline[MuseumObject] | None
    ) -> list[tuple[str, str, str]]:
        """Parse measurements, rights and relations. Return unusable cells as `_parse_makers` does."""
        unused = []
        for name, (parse, reason) in self._structured:
            if (cell := values.pop(name, None)) is None:
                continue
            if (value := parse(cell)) is None:
                unused.append((name, cell, reason))
            elif name == "related_objects" and value:
                values[name], is_whole = relation_targets.resolve(
                    self._plan, value, values["number"], baseline
                )
                unused += [] if is_whole else [(name, cell, relation_targets.NOT_FOUND)]
            else:
                values[name] = value
        return unused

    def _parse_typed_fields(self, values: Values) -> None:
        for name in self._booleans:
            if name in values:
                cell = values[name]
                values[name] = cells.parse_yes_no(cell)
                if values[name] is None:
                    raise RowError(f"“{self._mapper.get_column(name)}” must be yes or no, not “{cell}”.")
        for name in self._integers:
            if name in values:
                cell = values[name]
                values[name] = cells.parse_whole_number(cell)
                if cell and values[name] is None:
                    raise RowError(f"“{self._mapper.get_column(name)}” must be a whole number, not “{cell}”.")
        if cell := values.pop("status", ""):
            answer = {True: "public", False: "draft", None: None}[cells.parse_yes_no(cell)]
            values["status"] = _STATUSES.get(cell.casefold(), answer)
            if not values["status"]:
                raise RowError(
                    f"“{self._mapper.get_column('status')}” must be draft or public, not “{cell}”."
                )


def _find_unedited(cell: str, exported: Sequence[str]) -> list[str]:
    """Return the exported list if the cell just joins it, or else an empty list.

    An export of an earlier release may join “A &amp” and “B” into what reads as one entry.
    """
    return list(exported) if "&" in cell and cell == "; ".join(exported) else []


def _parse_maker_details(cell: str, makers: int) -> list[str]:
    return [cell] if makers == 1 and cell[:2] != '["' else cells.split_list(cell)
