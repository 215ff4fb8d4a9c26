"""Notes on the imported dates that give no years, or that could be read another way."""

from exhibit.catalogue import dates
from exhibit.catalogue.dates import YEAR_FIELDS
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer.plan import Plan, Values
from exhibit.text import truncate

_MAX_QUOTED_DATES = 20


class DateNotes:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._quoted: set[str] = set()

    def add(self, row: int, values: Values, seen: MuseumObject | None) -> None:
        """Note a new or edited date, unless the object has other years than the date gives."""
        date = values.get("date")
        if not isinstance(date, str) or (seen and seen.date == date):
            return
        years, problem, doubt = dates.parse_date(date)
        if not (problem or doubt):
            return
        if years != tuple(values.get(name, getattr(seen, name, None)) for name in YEAR_FIELDS):
            return
        if len(self._quoted) < _MAX_QUOTED_DATES:
            self._quoted.add(date)
        if date not in self._quoted:
            note = "gives no years. The to-do list says why." if problem else "could be read in two ways."
        elif problem:
            note = f"“{truncate(date, 60)}” gives no years: {problem}."
        else:
            note = f"“{truncate(date, 60)}” is understood as {dates.describe_years(years)}: {doubt}."
        self._plan.add_note(row, f"The date {note}")
