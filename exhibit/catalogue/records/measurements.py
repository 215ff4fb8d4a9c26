"""One measurement of an object, and its units."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, get_args

from msgspec import Meta, Struct

from exhibit.catalogue.records.base import RecordError
from exhibit.catalogue.records.fields import MAX_LIST_LENGTH, Line

MAX_VALUE = 1_000_000_000

Dimension = Literal["height", "width", "depth", "length", "diameter", "thickness", "weight"]
Unit = Literal["mm", "cm", "m", "in", "g", "kg", "oz", "lb"]
WEIGHT_UNITS = ("g", "kg", "oz", "lb")
# A comma may be the decimal sign, but not in “1,250”, which might be over a thousand.
_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+|0,[0-9]+|[0-9]+,(?![0-9]{3}$)[0-9]+")


class Measurement(Struct, frozen=True, forbid_unknown_fields=True):
    what: Dimension
    value: Annotated[float, Meta(gt=0, le=MAX_VALUE)]
    unit: Unit
    part: Line = ""  # what was measured, such as "box"; blank for the whole object

    def __post_init__(self) -> None:
        if (self.what == "weight") != (self.unit in WEIGHT_UNITS):
            raise ValueError(f"A {self.what} cannot be in {self.unit}")

    @property
    def digits(self) -> str:
        """The value with no exponent and no needless zeros."""
        return f"{Decimal(repr(self.value)).normalize():f}"

    def describe(self) -> str:
        """Return it as the desk and spreadsheets write it: “height 9.2 cm (box)”."""
        return f"{self.what} {self.digits} {self.unit}" + (f" ({self.part})" if self.part else "")


Measurements = Annotated[tuple[Measurement, ...], Meta(max_length=MAX_LIST_LENGTH)]


def parse_pieces(what: str, value: str, unit: str, part: str) -> dict[str, Any]:
    """Return a measurement's plain values from what was typed. Raise `RecordError` if it is not one."""
    if what not in get_args(Dimension):
        raise RecordError(f"Say what was measured: {', '.join(get_args(Dimension))}.")
    number = float(value.replace(",", ".")) if _NUMBER.fullmatch(value) else 0
    if not 0 < number <= MAX_VALUE:
        raise RecordError(f"Give the {what} as a number above 0 and up to {MAX_VALUE}, such as 9.5.")
    units = [each for each in get_args(Unit) if (each in WEIGHT_UNITS) == (what == "weight")]
    if unit not in units:
        raise RecordError(f"Give the {what} in {', '.join(units[:-1])} or {units[-1]}.")
    return {"what": what, "value": number, "unit": unit, "part": part}
