"""Planning a spreadsheet of objects, a row at a time."""

from exhibit.catalogue import bulk, dates, imports
from exhibit.catalogue.records import MuseumObject, RecordError
from exhibit.desk.transfer import cells
from exhibit.desk.transfer.cells import Row, StoredAsDate, StoredAsDecimal
from exhibit.desk.transfer.columns import Mapping, sample_values
from exhibit.desk.transfer.filling import Cells, Filler, RowError
from exhibit.desk.transfer.pictures import Pictures
from exhibit.desk.transfer.plan import Entry, Outcome, Plan, Values, changing, free_slug, merged, reviving
from exhibit.desk.transfer.sources import REASON_COLUMN, Table
from exhibit.desk.transfer.wording import shortened
from exhibit.errors import ExhibitError

LISTS = ("materials", "subjects", "other_titles", "supplied")
_YEARS = ("earliest_year", "latest_year")
_TICKS = ("number_is_temporary", "is_reconstruction")
_STATUSES = {"draft": "draft", "private": "draft", "public": "public", "published": "public"}
_TOTALS = ("total", "totals", "total:", "grand total", "sum")
RETYPE = "Format the column as text and type it again, or say that the numbers are right as they stand."


class Objects:
    """The catalogue's objects by number, and the writes that add or change one."""

    def __init__(self, plan: Plan, *, public: bool) -> None:
        self._plan, self._catalogue, self._public = plan, plan.catalogue, public
        self.ids = bulk.ids_by_number(plan.catalogue)
        self._slugs = bulk.slugs(plan.catalogue, MuseumObject)

    def stored(self, number: str) -> MuseumObject | None:
        if number not in self.ids:
            return None
        item = bulk.get(self._catalogue, MuseumObject, self.ids[number])
        if item.deleted and not imports.was_undone(self._catalogue, item):
            raise RowError(f"The number “{number}” belongs to a deleted object. Restore that object first.")
        return item

    def writes(
        self, stored: MuseumObject | None, values: Values
    ) -> tuple[Outcome, int, tuple[bulk.Write, ...]]:
        """What becomes of the object, its id, and the writes."""
        if stored and not stored.deleted:
            writes = changing(stored, values)
            return "changed" if writes else "unchanged", stored.id, writes
        if self._public:
            values.setdefault("status", "public")
        given = {name: value for name, value in values.items() if value or (value == 0 and name in _YEARS)}
        if stored:
            return "added", stored.id, (reviving(stored, given),)
        given["slug"] = free_slug(given.get("slug") or given["number"], "object", self._slugs)
        write = self._plan.new(MuseumObject, given)
        return "added", write.record_id, (write,)


class ObjectRows:
    def __init__(
        self, plan: Plan, table: Table, mapping: Mapping, pictures: Pictures, *, public: bool, trusting: bool
    ) -> None:
        self._plan, self._pictures, self._trusting = plan, pictures, trusting
        self._filler = filler = Filler(table, mapping)
        if "number" not in filler.index:
            raise ExhibitError(
                "No column has a usual name for the objects’ numbers: say which column holds them, with"
                f' --map "COLUMN=number" (the columns are {shortened(", ".join(table.names), 1000)}).'
            )
        self._objects = Objects(plan, public=public)
        self._width, self._is_text, self._is_export = len(table.names), table.is_text, table.is_export
        self._lists = [name for name in LISTS if name in filler.index]
        self._years = [name for name in _YEARS if name in filler.index]
        self._ticks = [name for name in _TICKS if name in filler.index]
        self._not_numbers = () if table.is_export else (*_TOTALS, filler.column("number").casefold())
        numbers = sample_values(table, filler.column("number"))
        is_usual = sum(map(bool, map(cells.ISO_DATE.fullmatch, numbers))) * 2 > len(numbers)
        self._numbers_look_like_dates = is_usual and REASON_COLUMN not in table.names

    def add(self, row: Row) -> None:
        number = title = ""
        tidy: list[str] = []
        try:
            tidy = self._filler.tidied(row.cells)
            values = self._filler.fields(tidy)
            number, title = values.get("number", ""), values.get("title", "")
            if row.problem:
                raise RowError(row.problem)
            values["number"] = number = self._number(row, number)
            entry = self._entry(row.number, values, self._filler.others(tidy))
            if len(tidy) < self._width:
                self._plan.note(row.number, "The last cells are missing, and are taken to say nothing.")
        except (RowError, RecordError) as error:
            too_long = isinstance(error, RecordError) and self._filler.too_long(MuseumObject, tidy)
            entry = Entry(row.number, number, title, "refused", too_long or str(error))
        self._plan.add(entry, "" if row.problem else number, "The number")

    def _number(self, row: Row, number: str) -> str:
        if not number:
            raise RowError("The number is blank.")
        cell = row.cells[self._filler.index["number"]]
        if not self._is_export and number not in self._objects.ids:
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
        if number in self._objects.ids:
            return number
        if damage:
            raise RowError(f"The number is “{number}”: a spreadsheet seems to have {damage}. {RETYPE}")
        if number.casefold() in self._not_numbers:
            raise RowError(f"The number is “{number}”, so this seems to be a heading or a total.")
        return number

    def _entry(self, row: int, values: Values, others: Cells) -> Entry:
        stored = self._objects.stored(values["number"])
        live = stored if stored and not stored.deleted else None
        names = values.pop("pictures", "")
        for name in self._lists:
            if name in values:
                values[name] = cells.filled_entries(values[name])
        for field, cell, why in (*self._read_makers(values, live), *self._read_dates(values, live, others)):
            self._plan.note(row, f"“{self._filler.column(field)}” {why}, so it is kept in private.")
            others[self._filler.column(field)] = cell
        self._read_choices(values)
        values["other_columns"] = others = merged(live.other_columns if live else {}, others)
        outcome, object_id, writes = self._objects.writes(stored, values)
        links = self._pictures.links(row, names, object_id, None, "front") if names else ()
        if not others.keys() <= self._plan.other_columns.keys():
            self._plan.other_columns |= dict.fromkeys(others)
        is_public = values.get("status") == "public" and not (live and live.status == "public")
        title = values.get("title", live.title if live else "")
        outcome = "changed" if links and outcome == "unchanged" else outcome
        return Entry(row, values["number"], title, outcome, "", writes, links, is_public)

    def _read_makers(self, values: Values, live: MuseumObject | None) -> list[tuple[str, str, str]]:
        """Returns each cell that could not be used: its field, its text and why."""
        details = {"role": values.pop("maker_roles", None), "address": values.pop("maker_addresses", None)}
        known = list(live.makers) if live else []
        names = cells.entries(values["makers"]) if "makers" in values else [maker.name for maker in known]
        makers = []
        for name in names:
            same = next((maker for maker in known if maker.name == name), None) if known else None
            if same:
                known.remove(same)
            makers.append(
                {"name": name, "role": same.role if same else "", "address": same.address if same else ""}
            )
        unused = []
        for (detail, cell), field in zip(details.items(), ("maker_roles", "maker_addresses"), strict=True):
            if cell is not None:
                given = [cell] if len(names) == 1 and cell[:2] != '["' else cells.entries(cell)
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
        if self._is_export and self._years and live and _only_the_date_is_edited(values, live):
            values.update(zip(_YEARS, dates.years(values["date"]) or (None, None), strict=True))
        if (self._is_export and self._years) or any(map(values.get, _YEARS)):
            return unused
        if years := dates.years(values.get("date", "")):
            # Years that someone gave by hand are left alone, unless the file has a say in them.
            had = (live.earliest_year, live.latest_year) if live else (None, None)
            follow = live and live.date != values["date"] and had in ((None, None), dates.years(live.date))
            if follow or not live or values.keys() & _YEARS:
                values.update(zip(_YEARS, years, strict=True))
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


def _only_the_date_is_edited(values: Values, live: MuseumObject) -> bool:
    """Then an export's years are those that came from the old date, and must follow the new one."""
    had = (live.earliest_year, live.latest_year)
    return (
        values.get("date", live.date) != live.date
        and tuple(map(values.get, _YEARS)) == had
        and had == (dates.years(live.date) or (None, None))
    )
