"""Size limits for one import. docs/importing.md states these."""

from exhibit.errors import ExhibitError

LARGEST_FILE = 2_000_000_000  # bytes, packed or unpacked
LARGEST_WHOLE_SHEET = 500_000_000  # unpacked bytes of an ods or xls file, which is read all at once
LARGEST_PICTURES = 20_000_000_000  # bytes in a zip of pictures, packed or unpacked
MOST_PICTURES = 200_000
MOST_ROWS = 1_000_000
MOST_COLUMNS = 1000
LONGEST_CELL = 200_000
LONGEST_LINE = 20_000_000


def size_in_words(size: int) -> str:
    return f"{size / 1e9:g} GB" if size >= 1e9 else f"{size / 1e6:g} MB"


def check_size(size: int, limit: int, subject: str) -> None:
    if size > limit:
        raise ExhibitError(f"{subject} is over the limit of {size_in_words(limit)}. Split it into parts.")


def check_rows(rows: int) -> None:
    if rows > MOST_ROWS:
        raise ExhibitError(f"The file has more than the limit of {MOST_ROWS:,} rows. Split it into parts.")
