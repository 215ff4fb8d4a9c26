"""Fields of an export that depend on another field: a date's years, and a number's temporary flag."""

from exhibit.catalogue import dates
from exhibit.catalogue.dates import YEAR_FIELDS
from exhibit.catalogue.numbers import is_temporary
from exhibit.catalogue.records import MuseumObject
from exhibit.desk.importer.baselines import Baselines
from exhibit.desk.importer.plan import Values

_DEPENDENTS = {"date": YEAR_FIELDS, "number": ("number_is_temporary", "supplied")}


def update_dependents(values: Values, seen: MuseumObject, *, is_misread: bool = False) -> None:
    """Update the dependent fields in `values` if the date or the number was edited.

    `seen` is the object as it was exported. `is_misread` says that its years were derived, but wrongly.
    """
    exported_years = (seen.earliest_year, seen.latest_year)
    if (
        values.get("date", seen.date) != seen.date
        and tuple(map(values.get, YEAR_FIELDS, exported_years)) == exported_years
        and (is_misread or exported_years == dates.parse_years(seen.date))
    ):
        values.update(zip(YEAR_FIELDS, dates.parse_years(values["date"]), strict=True))
    if seen.number_is_temporary and is_temporary(seen.number) and not is_temporary(values["number"]):
        values["number_is_temporary"] = False
        values["supplied"] = [name for name in values.get("supplied", seen.supplied) if name != "number"]


def drop_outdated(values: Values, stored: MuseumObject, baselines: Baselines) -> None:
    """Remove dependent values from `values` that an earlier import of the same edit has updated.

    With no stamp, importing the file again would otherwise put the old values back.
    """
    for source_field, names in _DEPENDENTS.items():
        given = {name: values[name] for name in names if name in values}
        if values.get(source_field) == getattr(stored, source_field) and any(
            (tuple(value) if isinstance(value, list) else value) != getattr(stored, name)
            for name, value in given.items()
        ):
            for save in filter(baselines.is_imported, baselines.list_saves(stored, 0)):
                is_its_edit = (
                    save.step.before
                    and save.before[source_field] != save.after[source_field] == values[source_field]
                )
                if is_its_edit and all(save.before[name] == value for name, value in given.items()):
                    for name in given:
                        values.pop(name, None)
