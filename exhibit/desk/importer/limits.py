"""Size limits for one import. docs/importing.md states these."""

from exhibit.errors import ExhibitError

MAX_FILE_BYTES = 2_000_000_000  # bytes, packed or unpacked
MAX_UNSTREAMED_WORKBOOK_BYTES = 500_000_000  # unpacked bytes of an ods or xls file, which is read all at once
MAX_PICTURE_ZIP_BYTES = 20_000_000_000  # bytes in a zip of pictures, packed or unpacked
MAX_PICTURES = 200_000
MAX_ROWS = 1_000_000
MAX_ROW_NUMBER = 2_100_000  # counts blank rows too, which some programs write after every row
MAX_CARDS = 5000  # in a card list; also the parts, games or translations of one object in JSON
MAX_COLUMNS = 1000
MAX_ROW_CELLS = 16_384  # a spreadsheet may write out this many, most of them blank
MAX_ROW_SEPARATORS = 250_000  # in one row of CSV, counted before it is split into cells
MAX_IMPLIED_CELLS = 5_000_000  # blank or repeated cells of an ods, xls or xlsb file, up to its last value
MAX_JSON_OBJECT_BYTES = 20_000_000
MAX_CELL_LENGTH = 200_000
MAX_TEXT_LENGTH = 5_000_000  # a longer cell stops the reading, where one over the limit above spoils its row
MAX_LINE_LENGTH = 20_000_000
MAX_ROW_LINES = 1_000_000  # of one row of CSV, since a quoted cell may hold line breaks
MAX_ROW_LENGTH = 50_000_000  # characters on all those lines


def format_size(size: int) -> str:
    return f"{size / 1e9:g} GB" if size >= 1e9 else f"{size / 1e6:g} MB"


def check_size(size: int, limit: int, subject: str) -> None:
    if size > limit:
        raise ExhibitError(f"{subject} is over the limit of {format_size(limit)}. Split it into parts.")


def check_text_length(length: int, place: str) -> None:
    if length > MAX_TEXT_LENGTH:
        raise ExhibitError(
            f"{place} has a text that is far past the limit of {MAX_CELL_LENGTH:,} characters."
            " Shorten it or, in CSV, look for a stray quotation mark."
        )


def check_row_number(number: int) -> None:
    if number > MAX_ROW_NUMBER:
        raise ExhibitError(
            f"The file goes on past the limit of {MAX_ROW_NUMBER:,} rows, counting blank ones."
            " Delete whatever stands far below the table."
        )


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise ExhibitError(f"The file has more than the limit of {MAX_ROWS:,} rows. Split it into parts.")
