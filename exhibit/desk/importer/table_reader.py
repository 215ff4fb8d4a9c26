"""Reads a file as a table: picks the sheet, finds the header row, and marks malformed rows."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice, zip_longest
from pathlib import Path

from msgspec import Struct

from exhibit.catalogue.slugs import slugify
from exhibit.desk.importer import csv_reader, limits, stamps
from exhibit.desk.importer.cells import Row, clean_text, unescape_cell
from exhibit.desk.importer.csv_reader import UNCLOSED_QUOTE, CsvFile
from exhibit.desk.importer.merged_cells import CopiedFromAbove
from exhibit.desk.importer.row_samples import take_sample
from exhibit.desk.importer.text_encodings import NOT_UNICODE
from exhibit.desk.importer.workbook_links import describe_dropped_links
from exhibit.desk.importer.workbook_reader import list_ignored_content, open_workbook
from exhibit.errors import ExhibitError
from exhibit.text import truncate

OTHER_PREFIX = "other: "
REASON_COLUMN = "Why it was refused"
NAMED_FIELD = re.compile(r" \[field: (\w+)\]")  # after a name in a file of rows to fix

_MAX_SHORT_ROWS = 1000  # checked together as the pieces of one row
_HEADER_SEARCH_ROWS = 50
_LIKE_A_VALUE = re.compile(r"[A-Z]{0,6}[. -]?\d[\d./:-]{0,30}[a-z]?")

CountNames = Callable[[list[str]], int]


class ReadOptions(Struct, frozen=True, kw_only=True):
    """How to read a file. Blank options are detected."""

    sheet: str = ""
    header_row: int = 0
    encoding: str = ""


@dataclass
class Table:
    """An open sheet or text file, with its column names and a sample of its rows."""

    names: list[str]
    header_row: int
    sample: list[Row]
    height: int  # roughly
    read: Callable[[], Iterator[Row]]
    is_text: bool
    notes: list[str]
    named_fields: dict[str, str] = field(default_factory=dict)  # by column
    separator: str = ""
    sheet: str = ""
    sheet_names: tuple[str, ...] = ()
    ends_abruptly: bool = False  # with no line ending, so a short last row may have been cut off

    @property
    def is_written_by_exhibit(self) -> bool:
        """Whether this is an export or a file of rows to fix, whose text may be escaped."""
        return self.is_export or REASON_COLUMN in self.names

    @cached_property
    def is_export(self) -> bool:
        signs = ("number_is_temporary", "state_note")
        if any(name in signs or name.startswith(OTHER_PREFIX) for name in self.names):
            return True
        rows = [row.cells for row in self.sample[:20]]
        if any(stamps.is_stamp(cell.strip()) for cells in rows for cell in cells):
            return True
        # An export with columns removed can still be recognized by slugs that match its numbers.
        named = [dict(zip(self.names, cells, strict=False)) for cells in rows]
        matching = [row for row in named if row.get("slug") == slugify(row.get("number", ""), fallback="?")]
        return len(matching) * 2 >= len(rows) > 0

    def describe_columns(self) -> str:
        """Return the end of a message about a missing column, whose name another encoding may have hidden."""
        notes = (note for note in self.notes if note.startswith(NOT_UNICODE))
        return " ".join([f"(the columns are {truncate(', '.join(self.names), 1000)}).", *notes])

    def rows(self) -> Iterator[Row]:
        """Return the non-blank rows below the header. A malformed row has its `problem` set."""
        below = (
            row for row in self.read() if row.number > self.header_row and any(map(str.strip, row.cells))
        )
        if not self.is_text:
            return below
        return _check_row_widths(below if self.is_export else map(self._check_stray_quote, below), self)

    def _check_stray_quote(self, row: Row) -> Row:
        whole = "".join(row.cells)
        if row.problem or ("\n" not in whole and "\r" not in whole):
            return row
        return row._replace(
            problem=csv_reader.describe_stray_quote(row.cells, len(self.names), self.separator)
        )


@contextmanager
def open_table(path: Path, reading: ReadOptions, count_names: CountNames) -> Iterator[Table]:
    """Open a workbook or a text file as a table. `count_names` counts a row's recognized column names."""
    limits.check_size(path.stat().st_size, limits.MAX_FILE_BYTES, "The file")
    if book := open_workbook(path):
        with closing(book):
            samples = {name: take_sample(book.rows(name)) for name in book.sheet_names}
            filled = tuple(name for name, sample in samples.items() if sample)
            sheet = _choose_sheet({name: samples[name] for name in filled}, reading.sheet, count_names)
            table = _build_table(
                partial(book.rows, sheet), samples[sheet], book.height(sheet), reading, count_names
            )
            table.sheet, table.sheet_names = sheet, filled
            if others := ", ".join(f"“{name}”" for name in filled if name != sheet):
                table.notes.insert(0, f"Only the sheet “{sheet}” is read, not {others}.")
            if unread := " and ".join(list_ignored_content(path)):
                table.notes.append(f"The workbook holds {unread}, which are not imported.")
            table.notes += describe_dropped_links(path, samples[sheet])
            yield table
        return
    try:
        file = CsvFile(path, reading.encoding, count_names)
        table = _build_table(
            file.rows, take_sample(file.rows()), file.lines, reading, count_names, is_text=True
        )
        table.ends_abruptly, table.separator = file.ends_abruptly, file.separator
        if note := file.describe_encoding():
            table.notes.append(note)
        if file.lines > limits.MAX_ROWS:
            limits.check_rows(sum(1 for _ in islice(table.rows(), limits.MAX_ROWS + 1)))
        yield table
    except csv_reader.READING_ERRORS as error:
        raise ExhibitError("The file is damaged or cut short, or is not in that encoding.") from error


def format_column_letters(index: int) -> str:
    """Return a spreadsheet's letters for a column: A for 0, and AA for 26."""
    return (format_column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def _choose_sheet(samples: dict[str, list[Row]], requested: str, count_names: CountNames) -> str:
    """Return the requested sheet's name, or else that of the one with most recognized column names."""
    if not samples:
        raise ExhibitError("The file is empty.")
    if not requested:
        return max(samples, key=lambda name: count_names(_find_header(samples[name], 0, count_names).cells))
    for name in samples:
        if name.strip().casefold() == requested.strip().casefold():
            return name
    raise ExhibitError(
        f"No sheet with anything in it is called “{requested}”. There are: {', '.join(samples)}."
    )


def _find_header(sample: list[Row], stated: int, count_names: CountNames) -> Row:
    """Return the header row: row `stated` if that is given, or else the likeliest."""
    if stated:
        for row in sample:
            if row.number == stated:
                return row
        raise ExhibitError(f"Row {stated} is blank or too far down, so it cannot hold the columns’ names.")
    top = sample[:_HEADER_SEARCH_ROWS]
    best = max(top, key=lambda row: count_names(row.cells))
    if count_names(best.cells) > 1:
        return best
    filled = [sum(map(bool, map(str.strip, row.cells))) for row in top]
    is_one_column = max(filled[: top.index(best) + 1]) == 1 and filled.count(1) * 2 > len(filled)
    if is_one_column and count_names(best.cells):
        return best
    return next(row for row, count in zip(top, filled, strict=True) if count * 2 > max(filled))


def _build_table(
    read: Callable[[], Iterator[Row]],
    sample: list[Row],
    height: int,
    reading: ReadOptions,
    count_names: CountNames,
    is_text: bool = False,
) -> Table:
    if not sample:
        raise ExhibitError("The file is empty.")
    header = _find_header(sample, reading.header_row, count_names)
    if header.problem:
        raise ExhibitError(f"Row {header.number}, which names the columns: {header.problem}")
    below = [row for row in sample if row.number > header.number]
    notes = []
    if sample[0] is not header:
        notes.append(f"The columns’ names are in row {header.number}. What stands above it is not imported.")
    if _LIKE_A_VALUE.fullmatch(first := next(filter(None, map(str.strip, header.cells)))):
        notes.append(
            f"Row {header.number} is taken for the columns’ names, so “{first}” is not imported."
            " If it is a record, put a row of names above it."
        )
    elif below and count_names([cell for cell in below[0].cells if isinstance(cell, CopiedFromAbove)]):
        header = _join_header_rows(header, below.pop(0))
    cells = header.cells
    if not is_text:
        width = max(_measure_filled_width(row.cells) for row in (header, *below))
        cells = (cells + [""] * width)[:width]
    if _measure_filled_width(cells) > limits.MAX_COLUMNS:
        raise ExhibitError(f"The file has more than the limit of {limits.MAX_COLUMNS:,} columns.")
    names = _build_unique_names([NAMED_FIELD.sub("", cell) for cell in cells[: limits.MAX_COLUMNS]])
    fields = {
        name: found[1]
        for name, cell in zip(names, cells, strict=False)
        if (found := NAMED_FIELD.search(cell))
    }
    return Table(names, header.number, below, height, read, is_text, notes, fields)


def _join_header_rows(upper: Row, lower: Row) -> Row:
    """Join a two-row header: “Size” above “Height” and “Width” gives “Size Height” and “Size Width”."""
    names, group = [], ""
    for above, below in zip_longest(upper.cells, lower.cells, fillvalue=""):
        is_one_name = isinstance(below, CopiedFromAbove) or not below.strip()
        group = "" if is_one_name else above or group
        names.append(above if is_one_name else f"{group} {below}")
    return Row(lower.number, names)


def _measure_filled_width(cells: list[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


def _build_unique_names(cells: list[str]) -> list[str]:
    """Clean the header's cells, and rename blank or repeated ones so that each name is unique."""
    names: dict[str, None] = {}
    for index, cell in enumerate(cells):
        stem = " ".join(clean_text(re.sub("[\ufeff\u200b]", "", unescape_cell(cell))).split())
        name = stem = stem or f"Column {format_column_letters(index)}"
        repeat = 1
        while name in names:
            repeat += 1
            name = f"{stem} ({repeat})"
        names[name] = None
    return list(names)


def _check_row_widths(rows: Iterable[Row], table: Table) -> Iterator[Row]:
    """Set `problem` on each row with too many cells or too few, whose values would be misaligned."""
    width = len(table.names)
    lengths = Counter(len(row.cells) for row in table.sample if not row.problem)
    usual = lengths.most_common(1)[0][0] if lengths else width  # some programs end each row with a separator
    # Others leave off a row's last cells when they are blank. Then no row ends in a blank cell.
    shorter = sum(count for length, count in lengths.items() if length < width)
    is_trimmed = (
        not table.is_written_by_exhibit
        and shorter * 10 >= len(table.sample)
        and all(row.cells[-1].strip() for row in table.sample)
    )
    named = max(
        index + 1 for index, name in enumerate(table.names) if index == 0 or not _is_unnamed(name, index)
    )
    short: list[Row] = []
    for row in rows:
        length = len(row.cells)
        if length == width and not row.problem and not short:
            yield row
        elif row.problem == UNCLOSED_QUOTE or (
            length < named and not row.problem and not (is_trimmed and shorter > 4 and length > 1)
        ):
            short.append(row)
            if len(short) > _MAX_SHORT_ROWS:
                yield from _check_short_rows(short[:-1], width, is_trimmed)
                short = [row]
        else:
            yield from _check_short_rows(short, width, is_trimmed)
            short = []
            if length > width and (length != usual or any(map(str.strip, row.cells[width:]))):
                cause = "A cell that holds the separator may lack its quotation marks."
                yield row._replace(
                    problem=row.problem or f"It has {length} cells for {width} columns. {cause}"
                )
            else:
                yield row
    yield from _check_short_rows(short, width, is_trimmed and not table.ends_abruptly)


def _is_unnamed(name: str, index: int) -> bool:
    return name == f"Column {format_column_letters(index)}"


def _check_short_rows(rows: list[Row], width: int, is_trimmed: bool) -> Iterator[Row]:
    """Check a run of short rows together, since they may be the pieces of one."""
    is_split = len(rows) > 1 and sum(len(row.cells) - 1 for row in rows) + 1 == width
    unclosed: Row | None = None
    for row in rows:
        if unclosed and not is_trimmed and (not row.problem or len(unclosed.cells + row.cells) <= width + 1):
            unclosed.cells[-1] += f"\n{row.cells[0]}"
            unclosed.cells.extend(row.cells[1:])
            continue
        if unclosed:
            yield unclosed
        unclosed = row if row.problem == UNCLOSED_QUOTE else None
        if unclosed:
            continue
        if is_split:
            cause = (
                f"A line break seems to split one record between rows {rows[0].number} and {rows[-1].number}."
            )
        elif is_trimmed and len(row.cells) > 1 and rows[0].problem != UNCLOSED_QUOTE:
            yield row
            continue
        else:
            cause = "A separator is missing, or the row is cut short."
        yield row._replace(problem=f"It has only {len(row.cells)} of the {width} cells. {cause}")
    if unclosed:
        yield unclosed
