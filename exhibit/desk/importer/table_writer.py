"""Writes rows as CSV or xlsx, so that no cell runs as a formula and an import reads them back unchanged."""

import csv
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from exhibit.desk.importer.cells import CONTINUATION, FORMULA_STARTS, clean_text, escape_cell
from exhibit.desk.importer.xlsx_escapes import Placeholders
from exhibit.errors import ExhibitError

Cell = str | int | None
Rows = Callable[[], Iterable[Sequence[Cell]]]

_MAX_ROWS = 1_048_575
_MAX_COLUMNS = 16_384
# A cell holds 32,767 UTF-16 units. A longer text goes on in further columns, in pieces that must fit.
_MAX_CELL_LENGTH = 32_767
_PIECE_LENGTH = 16_000


@contextmanager
def replace_atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path that replaces `path` on success, so that a failure spoils no earlier copy."""
    with TemporaryDirectory(prefix=".export-", dir=path.parent) as folder:
        yield Path(folder) / "unfinished"
        (Path(folder) / "unfinished").replace(path)


def write_table(path: Path, names: Sequence[str], rows: Rows) -> None:
    """Write xlsx or CSV, according to the path's suffix. `rows` may be called more than once."""
    with replace_atomically(path) as temp_path:
        (_write_xlsx if path.suffix.lower() == ".xlsx" else _write_csv)(temp_path, names, rows)


def _write_csv(path: Path, names: Sequence[str], rows: Rows) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # without the BOM, Excel guesses wrongly
        writer = csv.writer(file)
        writer.writerow(map(escape_cell, names))
        writer.writerows(
            [escape_cell(cell) if cell and isinstance(cell, str) else cell for cell in row] for row in rows()
        )


class _TooLongError(Exception):
    """A text does not fit in one xlsx cell."""

    pass


def _write_xlsx(path: Path, names: Sequence[str], rows: Rows) -> None:
    """Write a workbook. If a text is too long for a cell, start again with “continued” columns."""
    try:
        _write_sheet(path, names, rows())
    except _TooLongError:
        pieces: dict[int, int] = {}
        for row in rows():
            for index, cell in enumerate(row):
                if isinstance(cell, str) and len(cell) > _PIECE_LENGTH:
                    pieces[index] = max(pieces.get(index, 0), len(_split_cell(cell)))
        continuations = [
            (index, piece)
            for index in sorted(pieces)
            for piece in range(1, pieces[index])
            if index < len(names)
        ]
        more = [f"{names[index]} (continued {piece})" for index, piece in continuations]
        _write_sheet(
            path,
            [*names, *more],
            (_spread_row(row, len(names), continuations) for row in rows()),
            is_escaped=True,
        )


def _split_cell(cell: Cell) -> list[Cell]:
    """Escape a cell, and split it into pieces that each fit in an xlsx cell."""
    if not isinstance(cell, str):
        return [cell]
    text = _escape_xlsx_cell(cell)
    if _fits_in_cell(text):
        return [text]
    return [
        CONTINUATION * bool(start) + text[start : start + _PIECE_LENGTH]
        for start in range(0, len(text), _PIECE_LENGTH)
    ]


def _spread_row(row: Sequence[Cell], width: int, continuations: list[tuple[int, int]]) -> list[Cell]:
    """Return the row with its long texts spread over the “continued” columns."""
    pieces = [_split_cell(cell) for cell in row] + [[None]] * (width - len(row))
    more = [pieces[index][piece] if piece < len(pieces[index]) else None for index, piece in continuations]
    return [*(each[0] for each in pieces[:width]), *more, *(each[0] for each in pieces[width:])]


def _fits_in_cell(text: str) -> bool:
    return len(text) <= _PIECE_LENGTH or len(text.encode("utf-16-le")) // 2 <= _MAX_CELL_LENGTH


def _escape_xlsx_cell(text: str) -> str:
    """Escape a text for xlsx. The cell is typed as text, so a formula-like one needs no apostrophe."""
    return text if text.startswith(FORMULA_STARTS) and text == clean_text(text) else escape_cell(text)


def _write_sheet(
    path: Path, names: Sequence[str], rows: Iterable[Sequence[Cell]], is_escaped: bool = False
) -> None:
    from xlsxwriter import Workbook  # type: ignore[import-untyped]
    from xlsxwriter.exceptions import FileCreateError  # type: ignore[import-untyped]

    if len(names) > _MAX_COLUMNS:
        raise ExhibitError(f"A workbook holds at most {_MAX_COLUMNS:,} columns. Export as CSV or JSON.")
    placeholders = Placeholders()
    try:
        with Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}) as book:
            sheet = book.add_worksheet("Records")
            # Columns formatted as text keep 001.1998 as it is typed there later.
            as_text, as_number = book.add_format({"num_format": "@"}), book.add_format({"num_format": "0"})
            heading = book.add_format({"bold": True, "bottom": 1, "num_format": "@"})
            sheet.set_column(0, len(names) - 1, 24, as_text)
            sheet.freeze_panes(1, 1)
            for column, name in enumerate(names):
                sheet.write_string(
                    0, column, placeholders.protect(_escape_xlsx_cell(name)[:_PIECE_LENGTH]), heading
                )
            for number, row in enumerate(rows, 1):
                if number > _MAX_ROWS:
                    raise ExhibitError(f"A workbook holds at most {_MAX_ROWS:,} rows. Export as CSV or JSON.")
                for column, cell in enumerate(row):
                    if isinstance(cell, int):
                        sheet.write_number(number, column, cell, as_number)
                    elif cell:
                        text = cell if is_escaped else _escape_xlsx_cell(cell)
                        if not _fits_in_cell(text):
                            raise _TooLongError
                        sheet.write_string(number, column, placeholders.protect(text), as_text)
    except FileCreateError as error:
        raise error.args[0] from error
    placeholders.restore(path)
