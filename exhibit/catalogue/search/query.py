"""The parameters and results of a search."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from exhibit.catalogue.records import MuseumObject, Part
from exhibit.catalogue.search.plurals import ENGLISH
from exhibit.catalogue.search.words import Term

State = Literal["draft", "public", "deleted"]
Sort = Literal["relevance", "number", "title", "oldest", "newest", "modified"]

PAGE_SIZE = 24
MAX_QUERY_LENGTH = 500
MAX_FACET_VALUES = 20
MAX_DECADES = 60
STATES: tuple[State, ...] = get_args(State)
SORTS: tuple[Sort, ...] = get_args(Sort)
VALUE_FACETS = ("object_name", "maker", "decade", "material", "technique", "place", "subject")
FACETS = (*VALUE_FACETS, "has_pictures", "playable")
VALUE_FIELDS = ("maker", "role", "material", "subject", "object_name", "technique", "place")


@dataclass(frozen=True)
class Search:
    query: str = ""
    # An object must have one of the values given for each facet. The last two facets are "yes" or "no".
    filters: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    sort: Sort = "relevance"
    page: int = 1
    page_size: int = PAGE_SIZE
    states: tuple[State, ...] = ("draft", "public")  # used only at the desk
    language: str = ENGLISH  # its translations are searched as well as the English. The desk searches all.
    # Reading whole records is much of a search's cost. If any are named, the hits have only these fields.
    fields: tuple[str, ...] = ()


@dataclass(frozen=True)
class Hit:
    item: MuseumObject
    matched_parts: list[Part]
    has_pictures: bool


@dataclass(frozen=True)
class Results:
    total: int
    hits: list[Hit]
    # Each facet is counted as if its own filter were off, so that a second value can be added to it.
    facets: dict[str, list[tuple[str, int]]]
    facet_sizes: dict[str, int]  # how many values each has, since `facets` lists only the commonest
    terms: tuple[Term, ...]  # what was looked for, to highlight
    suggestion: str | None  # another spelling that finds something, when this one finds nothing
    states: dict[State, int]  # at the desk, how many would be found in each
