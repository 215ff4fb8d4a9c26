"""Read the TOML and CSV files of the seed objects. docs/catalogue.md gives their format."""

import csv
import io
import tomllib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from exhibit.errors import ExhibitError

Values = dict[str, Any]
Value = TypeVar("Value")


@dataclass(frozen=True)
class SeedEntry:
    """One record's values, with its permanent key and its location in the files, for error messages."""

    key: str
    values: Values
    place: str


@dataclass(frozen=True)
class SeedObject:
    item: SeedEntry
    parts: list[SeedEntry]
    scans: list[SeedEntry]
    games: list[SeedEntry]
    facts: list[SeedEntry]
    folder: Path
    scan_folder: Path


@contextmanager
def prefix_errors(place: str) -> Iterator[None]:
    """Prefix any `ExhibitError` raised in the block with a location in the seed files."""
    try:
        yield
    except ExhibitError as error:
        raise ExhibitError(f"{place}: {error}") from error


def read_seed_objects(records: Path, scans: Path) -> list[SeedObject]:
    objects = [_read_folder(file.parent, scans) for file in sorted(records.glob("*/object.toml"))]
    places: dict[str, str] = {}
    for game in (game for each in objects for game in each.games):
        if places.setdefault(game.key, game.place) != game.place:
            raise ExhibitError(f"{game.place}: This key is already used by {places[game.key]}.")
    return objects


def look_up(values: dict[str, Value], key: object, file_name: str) -> Value:
    if not isinstance(key, str) or key not in values:
        raise ExhibitError(f"“{key}” is not listed in {file_name}.")
    return values[key]


def read_toml_entries(path: Path) -> list[SeedEntry]:
    """Return a record for each [section] of the file, or none if there is no such file."""
    sections = _read_toml(path) if path.exists() else {}
    if not all(isinstance(values, dict) for values in sections.values()):
        raise ExhibitError(f"{_format_path(path)}: Each record starts with its key in [brackets].")
    return [SeedEntry(key, values, f"{_format_path(path)}, [{key}]") for key, values in sections.items()]


def _read_folder(folder: Path, scans: Path) -> SeedObject:
    return SeedObject(
        SeedEntry(folder.name, _read_toml(folder / "object.toml"), _format_path(folder / "object.toml")),
        folder=folder,
        scan_folder=scans / folder.name,
        parts=_read_csv(folder / "parts.csv", key_column="key"),
        scans=_read_csv(folder / "scans.csv", key_column="file"),
        games=read_toml_entries(folder / "games.toml"),
        facts=_read_csv(folder / "facts.csv", key_column="key"),
    )


def _format_path(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _read_text(path: Path, *, keep_hard_spaces: bool = False) -> str:
    try:
        # Normalise spaces and accents, or two cards of a pair might look alike but not match.
        text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        return text if keep_hard_spaces else text.replace("\xa0", " ")
    except UnicodeDecodeError as error:
        raise ExhibitError(f"{_format_path(path)}: Save the file as UTF-8.") from error
    except OSError as error:
        raise ExhibitError(f"{_format_path(path)}: {error.strerror}.") from error


def _read_toml(path: Path) -> Values:
    try:
        return tomllib.loads(_read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise ExhibitError(f"{_format_path(path)}: {error}.") from error


def _read_csv(path: Path, key_column: str) -> list[SeedEntry]:
    if not path.exists():
        return []
    rows = read_csv_rows(path)
    header = [name.lower() for name in next(rows, ("", []))[1]]
    if key_column not in header:
        raise ExhibitError(
            f"{_format_path(path)}: The first row must be column names, such as “{key_column}”."
        )
    if repeated := next((name for name in header if name and header.count(name) > 1), None):
        raise ExhibitError(f"{_format_path(path)}: Two columns are called “{repeated}”.")
    entries: dict[str, SeedEntry] = {}
    for place, cells in rows:
        values = {name: cell for name, cell in zip(header, cells, strict=False) if cell}
        if "" in values or any(cells[len(header) :]):
            raise ExhibitError(f"{place}: A cell is filled in under no column name.")
        key = values.pop(key_column, "")
        if not key or key in entries:
            raise ExhibitError(f"{place}: The {key_column} is {'repeated' if key else 'blank'}.")
        entries[key] = SeedEntry(key, values, place)
    return list(entries.values())


def read_csv_rows(path: Path, *, keep_hard_spaces: bool = False) -> Iterator[tuple[str, list[str]]]:
    """Yield the location and the cells of each row that is not blank."""
    text = _read_text(path, keep_hard_spaces=keep_hard_spaces)
    # Spreadsheets use semicolons where the comma is the decimal mark. No column's name has any of these.
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if any(cells):
                yield f"{_format_path(path)}, line {reader.line_num}", cells
    except csv.Error as error:
        raise ExhibitError(
            f"{_format_path(path)}, line {reader.line_num}: The row is not valid CSV ({error})."
        ) from error
