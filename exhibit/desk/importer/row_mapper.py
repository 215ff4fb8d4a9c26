"""Splits a row's cells into fields, traits and other columns, according to a mapping."""

from msgspec import inspect

from exhibit.catalogue.records import Record
from exhibit.catalogue.records.fields import list_fields
from exhibit.desk.importer import limits
from exhibit.desk.importer.cells import CONTINUATION, clean_text, unescape_cell
from exhibit.desk.importer.columns import CONTINUED, IGNORE, OTHER, TRAIT, TRAIT_PREFIX, Mapping
from exhibit.desk.importer.table_reader import OTHER_PREFIX, Table, format_column_letters
from exhibit.errors import ExhibitError

Cells = dict[str, str]


class RowError(ExhibitError):
    """One row cannot be imported. The message says why."""


class RowMapper:
    def __init__(self, table: Table, mapping: Mapping) -> None:
        self._names, self._is_escaped = table.names, table.is_written_by_exhibit
        self._pads_rows = not table.is_text  # a workbook's row ends at its last filled cell
        self._continued = [
            (table.names.index(start[1]), index)
            for index, name in enumerate(table.names)
            if self._is_escaped and (start := CONTINUED.fullmatch(name)) and start[1] in table.names
        ]
        continuations = {index for _, index in self._continued}
        used = [(index, name) for index, name in enumerate(table.names) if index not in continuations]
        self.index = {
            mapping[name]: index for index, name in used if mapping[name] not in (OTHER, IGNORE, TRAIT)
        }
        self._traits = {parse_trait_name(name): index for index, name in used if mapping[name] == TRAIT}
        # A second column for one trait is stored as an other column, as are the names of picture files.
        taken = {*self.index.values(), *self._traits.values()}
        self._others: dict[str, int] = {}
        for index, name in used:
            if mapping[name] != IGNORE and (index not in taken or mapping[name] == "pictures"):
                bare = name.removeprefix(OTHER_PREFIX)
                self._others[
                    name if bare != name and bare in mapping and mapping[bare] == OTHER else bare
                ] = index

    def get_column(self, field: str) -> str:
        """Return the name of the column that is mapped to a field."""
        return self._names[self.index[field]]

    def clean_cells(self, cells: list[str]) -> list[str]:
        """Return the cells padded, rejoined, unescaped and cleaned. Raise `RowError` if one is too long."""
        if self._continued or self._pads_rows:
            cells = cells + [""] * (len(self._names) - len(cells))
            for start, rest in self._continued:
                cells[start] += cells[rest].removeprefix(CONTINUATION)
        whole = "".join(cells)
        if self._is_escaped and "'" in whole:
            cells = list(map(unescape_cell, cells))
        else:
            cells = list(map(str.strip if whole.isascii() and "\r" not in whole else clean_text, cells))
        if len(whole) > limits.MAX_CELL_LENGTH:
            for name, cell in zip(self._names, cells, strict=False):
                if len(cell) > limits.MAX_CELL_LENGTH:
                    raise RowError(_format_length_error(name, cell, limits.MAX_CELL_LENGTH))
        return cells

    def get_fields(self, cells: list[str]) -> Cells:
        return _pick_cells(self.index, cells)

    def get_traits(self, cells: list[str]) -> Cells:
        return _pick_cells(self._traits, cells)

    def get_other_columns(self, cells: list[str]) -> Cells:
        """Return the cells to store in `other_columns`, by column name."""
        others = _pick_cells(self._others, cells)
        if len(cells) > len(self._names):  # a workbook's stray cells, past the last named column
            if any(cells[limits.MAX_COLUMNS :]):
                raise RowError(f"It has a cell past the limit of {limits.MAX_COLUMNS:,} columns.")
            strays = enumerate(cells[len(self._names) :], len(self._names))
            others |= {f"Column {format_column_letters(index)}": cell for index, cell in strays if cell}
        return others

    def describe_overlong_cell(self, kind: type[Record], cells: list[str]) -> str:
        """Return an error message for the first cell that is over its field's limit, or ""."""
        texts = {each.name: each.type for each in list_fields(kind)}
        for field, cell in self.get_fields(cells).items():
            text = texts.get(field)
            if isinstance(text, inspect.StrType) and text.max_length and len(cell) > text.max_length:
                return _format_length_error(self.get_column(field), cell, text.max_length)
        return ""


def _pick_cells(indexes: dict[str, int], cells: list[str]) -> Cells:
    """Return the cells at `indexes`, by name. Those that a short row lacks are left out, so blank nothing."""
    length = len(cells)
    return {name: cells[index] for name, index in indexes.items() if index < length}


def parse_trait_name(column: str) -> str:
    """Return the trait that a column names: in lower case, as games expect, unless it was exported."""
    if column.startswith(TRAIT_PREFIX):
        return column.removeprefix(TRAIT_PREFIX).strip() or column
    return column.casefold().removeprefix(TRAIT_PREFIX).strip() or column


def _format_length_error(column: str, cell: str, limit: int) -> str:
    return f"“{column}” has {len(cell):,} characters, and the limit is {limit:,}."
