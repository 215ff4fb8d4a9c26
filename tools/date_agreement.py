"""Compare the years read from museums' dates with the museums' own year columns.

python -m tools.date_agreement ../shared/samples [--list]
"""

import argparse
import csv
import gzip
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from exhibit.catalogue.dates import NO_YEARS, Years, parse_date

_COLUMNS = ("creation_date", "creation_date_earliest", "creation_date_latest")
# Each museum's file, and its columns for the date, the earliest year and the latest. Tate gives one year.
_SOURCES = {
    "Carnegie": ("bench/cmoa.csv.gz", _COLUMNS),
    "Williams": ("catalogues/williams/wcma-collection.csv", _COLUMNS),
    "Tate": ("catalogues/tate/artwork_data.csv", ("dateText", "year", "year")),
}
_OUTCOMES = ("same", "nested", "overlapping", "apart", "no years")


def read_dates(path: Path, columns: tuple[str, str, str]) -> Iterator[tuple[str, int, int]]:
    """Yield each date that has a figure in it and both of the museum's years, with those years."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            written, *cells = (row[name] or "" for name in columns)
            years = [int(found[0]) for cell in cells if (found := re.match(r"-?\d+", cell))]
            if re.search(r"\d", written) and len(years) == 2 and any(years):
                yield written, years[0], years[1]


def compare(ours: Years, first: int, last: int) -> str:
    """Return the outcome for one date. "nested" means that one range lies within the other."""
    if ours == NO_YEARS:
        return "no years"
    if ours == (first, last):
        return "same"
    start = float("-inf") if ours[0] is None else ours[0]
    end = float("inf") if ours[1] is None else ours[1]
    if first <= start <= end <= last or start <= first <= last <= end:
        return "nested"
    return "overlapping" if start <= last and first <= end else "apart"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("samples", type=Path)
    parser.add_argument("--list", action="store_true", help="list the dates that are apart or give no years")
    options = parser.parse_args()
    for museum, (name, columns) in _SOURCES.items():
        outcomes: Counter[str] = Counter()
        for (written, first, last), count in Counter(read_dates(options.samples / name, columns)).items():
            reading = parse_date(written)
            outcome = compare(reading.years, first, last)
            outcomes[outcome] += count
            if options.list and outcome in ("apart", "no years"):
                print(f"  {count} × {written!r}: {reading.problem or reading.years}; theirs {first}, {last}")
        rates = ", ".join(f"{each} {outcomes[each] / outcomes.total():.2%}" for each in _OUTCOMES)
        print(f"{museum}: {outcomes.total():,} dates; {rates}")


if __name__ == "__main__":
    main()
