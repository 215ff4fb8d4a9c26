"""The starting records' translations. docs/languages.md gives the format of their files."""

import csv
import io
import unicodedata
from pathlib import Path

from exhibit.catalogue import translating
from exhibit.catalogue.offers import Offers
from exhibit.catalogue.records import Translation
from exhibit.catalogue.translating import Passage
from exhibit.desk.starting_files import blaming
from exhibit.errors import ExhibitError

FILE_NAME = "translations.csv"

# By a passage's place and its English, the text in each language.
Rows = dict[tuple[str, str], dict[str, str]]


def place_of(passage: Passage) -> str:
    """As the first column has it: "game title", "part description" or "term"."""
    return passage.kind if passage.kind == translating.TERM else f"{passage.table[:-1]} {passage.field}"


def read(folder: Path) -> Rows:
    path = folder / FILE_NAME
    if not path.exists():
        return {}
    with blaming(f"{folder.name}/{FILE_NAME}"):
        try:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
            delimiter = max(",;\t", key=text.partition("\n")[0].count)
            header, *lines = [*csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)] or [[]]
        except (OSError, UnicodeDecodeError, csv.Error) as error:
            raise ExhibitError(f"It cannot be read as CSV in UTF-8 ({error}).") from error
        if header[:2] != ["where", "english"]:
            raise ExhibitError("The first row must be “where”, “english” and then the languages’ codes.")
    return {
        (cells[0], cells[1]): {code: cell for code, cell in zip(header[2:], cells[2:], strict=False) if cell}
        for cells in ([cell.strip() for cell in line] for line in lines if len(line) > 2)
    }


def offer(offers: Offers, folder: Path, object_id: int, passages: list[Passage]) -> None:
    """Each row goes to every one of the object's passages that has its English."""
    rows = read(folder)
    with blaming(f"{folder.name}/{FILE_NAME}"):
        for passage in passages:
            for code, text in rows.get((place_of(passage), passage.english.strip()), {}).items():
                which = {
                    "record_table": passage.table,
                    "record_id": passage.record_id,
                    "field": passage.field,
                    "language": code,
                }
                values = {"object_id": object_id, "english": passage.english, "text": text, "by_model": True}
                offers.offer_unless_made(Translation, which, values)
