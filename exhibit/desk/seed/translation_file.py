"""Read and merge the seed data's translations. docs/languages.md gives the format of their files."""

from pathlib import Path

from exhibit.catalogue import record_translations
from exhibit.catalogue.record_translations import Passage
from exhibit.catalogue.records import KINDS, Translation
from exhibit.catalogue.seed_merge import SeedMerge
from exhibit.desk.seed.object_files import prefix_errors, read_csv_rows
from exhibit.errors import ExhibitError

FILE_NAME = "translations.csv"
_KEY_COLUMNS = ("where", "english")
_NOUNS = {table: kind.noun for table, kind in KINDS.items()} | {"scans": "scan", "facts": "fact"}
_WHERE_VALUES = {record_translations.TERM} | {
    f"{_NOUNS[table]} {field}" for table, fields in record_translations.FIELDS.items() for field in fields
}

# Maps (the "where" column, the English text) to the translation for each language code.
TranslationRows = dict[tuple[str, str], dict[str, str]]


def format_where(passage: Passage) -> str:
    """Return the passage's value in the "where" column, such as "game title" or "term"."""
    return (
        passage.kind
        if passage.kind == record_translations.TERM
        else f"{_NOUNS[passage.table]} {passage.field}"
    )


def read_translations(folder: Path) -> TranslationRows:
    path = folder / FILE_NAME
    if not path.exists():
        return {}
    lines = read_csv_rows(path, keep_hard_spaces=True)  # French punctuation needs them
    header = [name.lower() if name.lower() in _KEY_COLUMNS else name for name in next(lines, ("", []))[1]]
    if not set(_KEY_COLUMNS) <= set(header):
        raise ExhibitError(
            f"{folder.name}/{FILE_NAME}: The first row must be “where”, “english” and the languages’ codes."
        )
    rows: TranslationRows = {}
    for place, cells in lines:
        texts = {name: cell for name, cell in zip(header, cells, strict=False) if cell}
        where, english = (texts.pop(name, "").replace("\xa0", " ") for name in _KEY_COLUMNS)
        if where not in _WHERE_VALUES:
            raise ExhibitError(f"{place}: “{where}” is not a field that can be translated.")
        rows[where, english] = texts
    return rows


def merge_translations(
    offers: SeedMerge, folder: Path, object_id: int | None, passages: list[Passage]
) -> None:
    """Merge each row of the folder's translations into every passage with the same field and English text."""
    rows = read_translations(folder)
    with prefix_errors(f"{folder.name}/{FILE_NAME}"):
        for passage in passages:
            for code, text in rows.get((format_where(passage), passage.english.strip()), {}).items():
                key = {
                    "record_table": passage.table,
                    "record_id": passage.record_id,
                    "field": passage.field,
                    "language": code,
                }
                values = {"object_id": object_id, "english": passage.english, "text": text, "by_model": True}
                offers.offer_unless_exists(Translation, key, values)
