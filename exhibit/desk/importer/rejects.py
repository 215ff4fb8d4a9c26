"""The “rows to fix” file: an import's refused rows, to be corrected and imported again."""

import gzip
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from itertools import chain
from pathlib import Path, PurePath

import msgspec

from exhibit.desk.importer import stamps
from exhibit.desk.importer.cells import Row, clean_text, unescape_cell
from exhibit.desk.importer.columns import Mapping, find_column
from exhibit.desk.importer.plan import Plan
from exhibit.desk.importer.table_reader import REASON_COLUMN, Table
from exhibit.desk.importer.table_writer import write_table

# The stored form is gzipped lines of JSON: the columns' names and then each row, or for an import of JSON,
# null and then each object as it came.


def pack_rows(plan: Plan, table: Table, mapping: Mapping) -> bytes:
    """Return a table's refused rows, each with its reason, in the stored form.

    Each column name includes its field, since guessing again might publish a column that was private.
    """
    names = [f"{name} [field: {mapping[name]}]" for name in table.names]
    reason_index = table.names.index(REASON_COLUMN) if REASON_COLUMN in table.names else None
    read: Callable[[str], str] = unescape_cell if table.is_written_by_exhibit else clean_text
    # Blank a copied row's slug: imported without the original row, it would renumber that object.
    identifying = find_column(mapping, "slug") or find_column(mapping, stamps.FIELD)
    blanked = table.names.index(identifying) if identifying else None

    def without_reason(cells: list[str]) -> list[str]:
        return [cell for index, cell in enumerate(cells) if index != reason_index]

    def lines(rows: Iterable[Row], last: int) -> Iterator[list[str]]:
        yield [REASON_COLUMN, *without_reason(names)]
        for row in rows:
            if reason := plan.refusals.get(row.number):
                cells = list(map(read, row.cells))
                if row.number in plan.copies:
                    cells = ["" if index == blanked else cell for index, cell in enumerate(cells)]
                cells = without_reason(cells)
                missing = 0 if row.problem else len(without_reason(table.names)) - len(cells)
                yield [f"Row {row.number}: {reason}", *cells, *[""] * missing]
            if row.number >= last:
                return

    return _pack_lines(lines(table.rows(), max(plan.refusals)))


def pack_objects(plan: Plan, objects: list[msgspec.Raw]) -> bytes:
    """Return a JSON file's refused objects in the stored form."""

    def refused(position: int) -> object:
        if position in plan.copies:
            return msgspec.json.decode(objects[position - 1]) | {"slug": ""}
        return msgspec.Raw(bytes(objects[position - 1]).replace(b"\n", b" "))

    return _pack_lines(chain([None], map(refused, sorted(plan.refusals))))


def list_formats(packed: bytes) -> tuple[str, ...]:
    """Return the file formats that the stored rows can be written in."""
    return ("json",) if next(_unpack_lines(packed)) is None else ("xlsx", "csv")


def build_file_name(imported: str, file_format: str) -> str:
    stem = PurePath(imported.removesuffix(".gz")).stem.removesuffix("-rows-to-fix")[:50]
    return f"{stem}-rows-to-fix.{file_format}"


def write_file(packed: bytes, path: Path) -> None:
    """Write the stored rows to `path`, as JSON or as a table."""
    names = next(_unpack_lines(packed))
    if names is None:
        objects = gzip.decompress(packed).split(b"\n")[1:-1]
        path.write_bytes(b"[\n" + b",\n".join(objects) + b"\n]\n")
    else:
        write_table(path, names, lambda: (line for line in _unpack_lines(packed) if line and line != names))


def _pack_lines(lines: Iterable[object]) -> bytes:
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=3) as file:
        for line in lines:
            file.write(msgspec.json.encode(line) + b"\n")
    return packed.getvalue()


def _unpack_lines(packed: bytes) -> Iterator[list[str] | None]:
    with gzip.GzipFile(fileobj=BytesIO(packed)) as file:
        yield from map(msgspec.json.decode, file)
