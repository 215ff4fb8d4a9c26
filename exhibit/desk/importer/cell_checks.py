"""Points out the cells and rows that may not say what their author meant, and cleans up HTML."""

import re
from datetime import date, timedelta
from functools import lru_cache
from itertools import compress

from exhibit.catalogue.dates import YEAR_FIELDS
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.records.fields import list_fields
from exhibit.desk.importer import markup
from exhibit.desk.importer.cells import (
    ISO_DATE,
    MONTH,
    TOTAL,
    Row,
    StoredAsDate,
    clean_text,
    format_list,
    split_list,
)
from exhibit.desk.importer.columns import IGNORE, OTHER, Mapping, get_sample_values, split_words
from exhibit.desk.importer.plan import Plan
from exhibit.desk.importer.table_reader import Table

TAGS_NOTE = "has HTML tags, which will show as typed unless you choose to remove them."

_RETYPE = "If so, format the cell as text and type it again."
_DAY_ZERO = date(1899, 12, 30)  # a spreadsheet stores a date as the number of days since this one
_LIKELY_YEARS = range(1000, 2100)
_LIKELY_SERIALS = range(2100, 60_000)
_SERIAL = re.compile(r"(\d{4,5})(?:[.,]\d+)?", re.ASCII)
_PART_DATE = rf"\d\d?(?:-|\. ){MONTH}|{MONTH}-\d\d"
_FULL_DATE = (
    rf"(?:{ISO_DATE.pattern}|[0-3]?\d/[0-3]?\d/(?:19|20)\d\d|\d\d?-{MONTH}-\d\d(?:\d\d)?)(?: [\d:]+)?"
)
_IS_PART_DATE = re.compile(_PART_DATE, re.IGNORECASE).fullmatch
_IS_FULL_DATE = re.compile(_FULL_DATE, re.IGNORECASE).fullmatch
_DATE_START = re.compile(r"\0(?:[0-9]{1,2}(?:[-/]|\. )|[0-9]{4}-[01][0-9]-|\w{3}-[0-9])")
_DATE_WORD = re.compile(
    r"dated?|dates|.*datum|datierung|datering|year|acquired|accessioned|created|modified|updated"
)
_UNIT = re.compile(r"[(\[]?(?:in )?(?:mm|cm|inches|kg|yyyy|dd/mm/yyyy|yyyy-mm-dd)[)\]]?", re.IGNORECASE)
_LISTS = {"makers", *(field.name for field in list_fields(MuseumObject) if field.shape == "list")}
_IDENTIFIERS = ("number", "key", "slug")


class CellChecker:
    """Adds notes about doubtful cells to the plan."""

    def __init__(
        self, plan: Plan, table: Table, mapping: Mapping, file_fields: tuple[str, ...], *, remove_tags: bool
    ) -> None:
        self._plan, self._table, self._remove_tags = plan, table, remove_tags
        self._fields = [mapping[name] for name in table.names]
        # What identifies a record or a file is matched exactly, so it is never altered.
        skipped = (IGNORE, *_IDENTIFIERS, *file_fields)
        self._checked = {index for index, field in enumerate(self._fields) if field not in skipped}
        self._dated = {index for index in self._checked if self._is_date_column(index)}
        undated = self._checked - self._dated
        self._is_undated = [index in undated for index in range(len(self._fields))]
        self._is_dated = [index in self._dated for index in range(len(self._fields))]
        self._number = self._fields.index("number") if "number" in self._fields else None
        self._first_row = table.sample[0].number if table.sample else 0
        self._examples: dict[tuple[int, str], str] = {}

    def check(self, row: Row, cells: list[str]) -> None:
        """Note what is doubtful in a row, and decode the HTML in `cells`, which are its cleaned cells."""
        # Each kind of doubt is looked for in the whole row first, since most rows have none.
        whole = "".join(cells)
        if ("&" in whole and ";" in whole) or "<" in whole:
            for index, cell in enumerate(cells):
                if (("&" in cell and ";" in cell) or "<" in cell) and index in self._checked:
                    cells[index] = self._clean_html(row.number, index, cell)
        if not self._table.is_text and StoredAsDate in map(type, row.cells):
            for index, stored in enumerate(row.cells):
                if isinstance(stored, StoredAsDate) and index in self._checked:
                    self._check_stored_date(row.number, index, stored)
        if self._table.is_export:
            return
        undated = "\0".join(compress(cells, self._is_undated))
        if _DATE_START.search(f"\0{undated}") or any(map(_is_doubtful_date, compress(cells, self._is_dated))):
            for index in self._checked:
                if index < len(row.cells) and not isinstance(row.cells[index], StoredAsDate):
                    self._check_text_date(row.number, index, cells[index])
        if TOTAL.fullmatch(next(filter(None, cells), "")):
            self._plan.add_note(row.number, "This seems to be a total. If so, delete the row.")
        elif row.number == self._first_row and self._looks_like_units(cells):
            self._plan.add_note(
                row.number, "This seems to be a row of units or notes about the columns. If so, delete it."
            )

    def _is_date_column(self, index: int) -> bool:
        field, name = self._fields[index], self._table.names[index]
        if field in ("date", *YEAR_FIELDS) or any(map(_DATE_WORD.fullmatch, split_words(name))):
            return True
        values = get_sample_values(self._table, name) if field in (OTHER, "acquisition") else []
        return len(values) > 2 and all(map(_IS_FULL_DATE, values))

    def _looks_like_units(self, cells: list[str]) -> bool:
        if any(map(_UNIT.fullmatch, cells)):  # unless the column is one of units
            below = (cell.strip() for row in self._table.sample[1:] for cell in row.cells)
            if len(self._table.sample) > 1 and not any(map(_UNIT.fullmatch, below)):
                return True
        if self._number is None or self._number >= len(cells):
            return False
        others = get_sample_values(self._table, self._table.names[self._number])[1:]
        is_odd = not re.search(r"\d", cells[self._number]) or cells[self._number].lower().startswith("e.g.")
        return is_odd and bool(others) and all(re.search(r"\d", number) for number in others)

    def _clean_html(self, row: int, index: int, cell: str) -> str:
        column, text = self._table.names[index], cell
        is_export = self._table.is_export  # its text is what is stored, and must come back the same
        if not is_export and markup.decode_entities(cell) != cell:
            self._plan.add_note(row, f"“{column}” has HTML entities, which are read as their characters.")
            if self._fields[index] in _LISTS and not markup.has_tags(cell):  # “&#59;” must not split it
                entries = [clean_text(markup.decode_entities(entry)) for entry in split_list(cell)]
                text = format_list(entries, split_list)
            else:
                text = clean_text(markup.decode_entities(cell))
        if markup.has_tags(text):
            if self._remove_tags:
                self._plan.add_note(row, f"“{column}” has HTML tags, which are removed.")
                return markup.remove_tags(text)
            if not is_export:
                self._plan.add_note(row, f"“{column}” {TAGS_NOTE}")
        return text

    def _check_stored_date(self, row: int, index: int, cell: StoredAsDate) -> None:
        serial = cell.day.toordinal() - _DAY_ZERO.toordinal() if cell.day else 0
        if serial in _LIKELY_YEARS:
            problem = "may hold a year that was typed into a date cell"
            self._note(row, index, problem, f"“{cell}” is how a spreadsheet shows {serial}")
        elif cell.shown_as == "automatic" or (cell.day and index not in self._dated):
            self._note_turned_into_date(row, index, cell)
        elif cell.shown_as == "unknown" and cell.day and cell.day.day == 1:
            problem = "has a date whose day the sheet may not show"
            self._note(row, index, problem, f"“{cell}”", "To import it as shown, save the file as xlsx.")

    def _check_text_date(self, row: int, index: int, cell: str) -> None:
        if index not in self._dated:
            if _IS_PART_DATE(cell) or _IS_FULL_DATE(cell):
                self._note_turned_into_date(row, index, cell)
        elif day := _parse_serial(cell):
            problem = "seems to hold a spreadsheet’s serial number for a date"
            self._note(row, index, problem, f"“{cell}” would be {day}")
        elif _IS_PART_DATE(cell):
            self._note_turned_into_date(row, index, cell)

    def _note_turned_into_date(self, row: int, index: int, cell: str) -> None:
        self._note(row, index, "seems to have been turned into a date by a spreadsheet", f"“{cell}”")

    def _note(self, row: int, index: int, problem: str, example: str, advice: str = _RETYPE) -> None:
        """Add a note. Rows with one problem in one column share a note, which has the first's example."""
        example = self._examples.setdefault((index, problem), example)
        self._plan.add_note(row, f"“{self._table.names[index]}” {problem} ({example}). {advice}")


def _parse_serial(cell: str) -> date | None:
    """Return the day that a cell stands for, if it is likelier to be a serial number than a year."""
    found = _SERIAL.fullmatch(cell)
    return _DAY_ZERO + timedelta(int(found[1])) if found and int(found[1]) in _LIKELY_SERIALS else None


@lru_cache(maxsize=10_000)
def _is_doubtful_date(cell: str) -> bool:
    return bool(_parse_serial(cell) or _IS_PART_DATE(cell))
