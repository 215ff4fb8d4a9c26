"""Counting and filtering by one facet.

An object has one code for each field, which stands for the field's whole value: two makers, say. The codes
are counted and their counts then added to each of their values, which takes one step for each object found.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import msgspec
import numpy as np

from exhibit.catalogue.folding import fold
from exhibit.catalogue.search.arrays import Integers, Mask, argsort_lowest, make_mask

MAX_DATE_SPAN_YEARS = 100
# Up to this many objects are counted one by one, which saves a pass over every value in the catalogue.
_MAX_COUNTED_SINGLY = 200

Counts = Counter[int] | Integers  # by the number of each value


class FacetCounts(NamedTuple):
    listed: list[tuple[str, int]]
    size: int  # how many values were found, listed or not


def parse_stored_years(stored: str) -> list[int]:
    """Return the earliest and latest year, the only one that is known, or none."""
    return sorted(map(int, stored.split()))


def _list_decades(stored: str) -> list[str]:
    known = parse_stored_years(stored)
    if not known or known[-1] - known[0] > MAX_DATE_SPAN_YEARS:
        return []
    return [str(decade) for decade in range(known[0] // 10 * 10, known[-1] + 1, 10)]


def _make_maker_reader(key: str) -> Callable[[str], list[str]]:
    return lambda stored: [maker.get(key, "") for maker in msgspec.json.decode(stored)]


# The field that each facet comes from, and how to read its values from the field as stored.
SOURCES: dict[str, tuple[str, Callable[[str], list[str]]]] = {
    "object_name": ("object_name", lambda stored: [stored]),
    **{name: (name, msgspec.json.decode) for name in ("technique", "place")},
    "maker": ("makers", _make_maker_reader("name")),
    "role": ("makers", _make_maker_reader("role")),
    "material": ("materials", msgspec.json.decode),
    "subject": ("subjects", msgspec.json.decode),
    "decade": ("years", _list_decades),
}


def _make_empty_array() -> Integers:
    return np.zeros(0, dtype=np.intp)


@dataclass(frozen=True)
class Facet:
    """A facet's values, and the codes that include them: `codes[i]` includes `names[values[i]]`."""

    names: list[str] = field(default_factory=list)
    numbers: dict[str, int] = field(default_factory=dict)
    codes: Integers = field(default_factory=_make_empty_array)
    values: Integers = field(default_factory=_make_empty_array)

    def extend(self, new_codes: Iterable[tuple[int, list[str]]]) -> "Facet":
        """Return a copy with these codes and their values added."""
        numbers = dict(self.numbers)
        pairs = [
            (code, numbers.setdefault(name, len(numbers)))
            for code, names in new_codes
            for name in dict.fromkeys(map(str.strip, names))
            if name
        ]
        if not pairs:
            return self
        codes, values = np.array(pairs, dtype=np.intp).T
        return Facet(list(numbers), numbers, np.append(self.codes, codes), np.append(self.values, values))

    @cached_property
    def folded_names(self) -> list[str]:
        return [fold(name) for name in self.names]

    @cached_property
    def _alphabetical_places(self) -> Integers:
        return np.argsort(sorted(range(len(self.names)), key=self.folded_names.__getitem__))

    @cached_property
    def _values_by_code(self) -> dict[int, list[int]]:
        by_code: dict[int, list[int]] = {}
        for code, value in zip(self.codes.tolist(), self.values.tolist(), strict=True):
            by_code.setdefault(code, []).append(value)
        return by_code

    def counts(self, found_codes: Integers, code_count: int) -> Counts:
        if len(found_codes) <= _MAX_COUNTED_SINGLY:
            values_of = self._values_by_code.get
            return Counter([value for code in found_codes.tolist() for value in values_of(code, ())])
        weights = np.bincount(found_codes, minlength=code_count).take(self.codes)
        used = (weights > 0).nonzero()[0]  # numpy scans booleans many times faster than integers
        return np.bincount(self.values[used], weights[used], len(self.names)).astype(np.intp)

    def commonest(self, counts: Counts, limit: int | None = None) -> list[int]:
        """Return the numbers of the values in use, commonest first and then by name."""
        if isinstance(counts, Counter):
            names = self.folded_names
            return sorted(counts, key=lambda number: (-counts[number], names[number], number))[:limit]
        used = (counts > 0).nonzero()[0]
        keys = self._alphabetical_places[used] - counts[used] * len(self.names)
        return list(used[argsort_lowest(keys, limit or len(used))].tolist())

    def codes_with(self, names: Iterable[str], code_count: int) -> Mask:
        numbers_to_find = [self.numbers[name] for name in names if name in self.numbers]
        return make_mask(code_count, self.codes[np.isin(self.values, numbers_to_find)])
