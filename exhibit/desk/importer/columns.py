"""The fields that a column can fill, their usual column names, and guessing a file's mapping."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from unicodedata import normalize

from exhibit.catalogue.records import MuseumObject, Part, Record
from exhibit.catalogue.records.fields import get_field, list_fields
from exhibit.desk.importer import stamps
from exhibit.desk.importer.table_reader import NAMED_FIELD, OTHER_PREFIX, REASON_COLUMN, Table
from exhibit.desk.scans.board import VIEWS
from exhibit.errors import ExhibitError

OTHER = "other"  # stored privately, under the column's own name
IGNORE = "ignore"
TRAIT = "trait"
TRAIT_PREFIX = "trait:"
CONTINUED = re.compile(r"(.*) \(continued \d+\)")  # the rest of a text too long for one cell of a workbook

Mapping = dict[str, str]  # column name to field name


@dataclass(frozen=True)
class ImportField:
    """A field that a column can be mapped to."""

    label: str
    usual_names: str = ""  # comma-separated, likeliest first; never a name that private data might have
    is_private: bool = False
    is_guessed: bool = True


@dataclass(frozen=True)
class ImportFields:
    """The importable fields of one kind of record."""

    fields: dict[str, ImportField]
    pictures: tuple[str, ...]
    usual_traits: str = ""

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """Each field's normalized column names. Its own comes first, unless `usual_names` lists it."""
        usual = {
            name: list(filter(None, each.usual_names.split(",")))
            for name, each in self.fields.items()
            if each.is_guessed
        }
        return {
            name: list(map(_normalize_name, [name] * (name not in names) + names))
            for name, names in usual.items()
        }

    @cached_property
    def traits(self) -> set[str]:
        return set(self.usual_traits.split())

    @cached_property
    def known(self) -> set[str]:
        """Every normalized column name that is recognized."""
        return {key for keys in self.names.values() for key in keys} | self.traits

    @property
    def choices(self) -> list[str]:
        """Everything that a column can be mapped to."""
        return [*self.fields, *[TRAIT] * bool(self.traits), OTHER, IGNORE]

    def count_names(self, given: Mapping, cells: list[str]) -> int:
        """Count the cells that are recognized column names, or are columns in `given`."""
        keys = {_normalize_name(cell) for cell in cells if len(cell) < 200}
        named = sum(1 for cell in cells if NAMED_FIELD.search(cell))
        return named + len(keys & self.known | keys & set(map(_normalize_name, given)))


def _describe_fields(kind: type[Record], *names: str) -> dict[str, ImportField]:
    described = {}
    for field in (get_field(kind, name) for name in names):
        label = f"{field.label} (yes or no)" if field.shape == "boolean" else field.label
        described[field.name] = ImportField(
            label, field.import_names, bool(field.section) and not field.public, field.guessed
        )
    return described


def _list_columns(kind: type[Record], *, public: bool) -> list[str]:
    """Return the fields of the record's form that fit in one cell, without its checkboxes."""
    return [
        field.name
        for field in list_fields(kind)
        if field.section and field.public == public and field.shape not in ("boolean", "other")
    ]


_STAMP = {stamps.FIELD: ImportField("Revision it was exported from", is_private=True)}
_CHECKBOXES = [
    field.name for field in list_fields(MuseumObject) if field.section and field.shape == "boolean"
]

# An export has its columns in this order. A field that is given twice keeps its first place.
OBJECTS = ImportFields(
    {
        **_describe_fields(MuseumObject, "number", "title", "object_name", "makers"),
        "maker_roles": ImportField(
            "Makers’ roles", "maker role,artist role,creator role,role,production person role"
        ),
        "maker_addresses": ImportField("Makers’ addresses"),
        **_describe_fields(MuseumObject, *_list_columns(MuseumObject, public=True)),
        **_describe_fields(MuseumObject, "measured_values", "related_objects"),
        **_describe_fields(MuseumObject, "supplied", *_CHECKBOXES, "status", "slug"),
        "pictures": ImportField(
            "Picture file names",
            "picture,file name,file names,image file,image file name,picture file,image,images,photo,photos,"
            "photograph,scan,scans,file,object location,reproduction reference,reproduction filename",
        ),
        **_describe_fields(MuseumObject, *_list_columns(MuseumObject, public=False)),
        **_STAMP,
    },
    pictures=("pictures",),
)

CARDS = ImportFields(
    {
        "key": ImportField("Key that tells cards apart", "part number,card number,card id,number,id"),
        **_describe_fields(Part, "title", "kind", "position", *_list_columns(Part, public=True), "supplied"),
        "front": ImportField(
            "Picture file: front",
            "front image,file name,picture,image,scan,photo,file,recto,file names,image file,image file name,"
            "picture file,pictures,images,scans,photos",
        ),
        "back": ImportField("Picture file: back", "back image,verso"),
        **{view: ImportField(f"Picture file: {view}") for view in VIEWS[2:]},
        **_describe_fields(Part, *_list_columns(Part, public=False)),
        **_STAMP,
    },
    pictures=VIEWS,
    usual_traits="family member pair set suit rank colour color trade sport",
)


def split_words(name: str) -> list[str]:
    """Split a column name into lower-case words without accents."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).replace("#", " number").replace("(s)", "")
    return re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", normalize("NFKD", spaced)).casefold())


@lru_cache(maxsize=4096)
def _normalize_name(name: str) -> str:
    """Normalize a column name, so that “Accession No.”, “accession_number” and “AccessionNum” are equal."""
    words = split_words(name)
    words = words[1:] if words[:1] in (["dc"], ["dcterms"]) else words
    key = "".join("number" if word in ("no", "num", "nr") else word for word in words)
    return re.sub("^(accession|acc|object|inventory|inv)(no|num|nr)$", r"\1number", key)


def resolve_mapping(table: Table, kind: ImportFields, given: Mapping) -> Mapping:
    """Validate a mapping that a user gave, and return it with the exact column and field names."""
    mapping: Mapping = {}
    for column, field_name in given.items():
        alike = [name for name in table.names if _normalize_name(name) == _normalize_name(column)]
        if not alike:
            raise ExhibitError(f"No column is called “{column}”. There are: {', '.join(table.names)}.")
        known = [name for name, keys in kind.names.items() if _normalize_name(field_name) in keys]
        field = next(
            (name for name in kind.choices if _normalize_name(name) == _normalize_name(field_name)),
            known[0] if known else "",
        )
        if not field:
            raise ExhibitError(f"No field is called “{field_name}”. There are: {', '.join(kind.choices)}.")
        if field in kind.fields and (first := find_column(mapping, field)):
            label = kind.fields[field].label
            raise ExhibitError(f"“{first}” and “{column}” cannot both fill the field {label}. Choose one.")
        mapping[column if column in alike else alike[0]] = field
    return mapping


def fit_saved_mapping(table: Table, kind: ImportFields, saved: Mapping) -> Mapping:
    """Return the part of a saved mapping that this file has columns for."""
    keys = set(map(_normalize_name, table.names))
    return resolve_mapping(
        table, kind, {column: field for column, field in saved.items() if _normalize_name(column) in keys}
    )


def find_column(mapping: Mapping, field: str) -> str | None:
    return next((column for column, filled in mapping.items() if filled == field), None)


def guess_mapping(table: Table, kind: ImportFields, chosen: Mapping, *, has_pictures: bool) -> Mapping:
    """Map every column: to its chosen field, else to the likeliest unused field, else to `OTHER`."""
    mapping = dict(chosen)
    for name, field in table.named_fields.items():
        is_free = field not in kind.fields or field not in mapping.values()
        is_usable = field in kind.choices and (has_pictures or field not in kind.pictures)
        mapping.setdefault(name, field if is_free and is_usable else OTHER)
    for name in table.names:
        if name == REASON_COLUMN:
            mapping.setdefault(name, IGNORE)
        elif name.startswith(OTHER_PREFIX):
            mapping.setdefault(name, OTHER)
        elif kind.traits and (
            name.casefold().startswith(TRAIT_PREFIX) or _normalize_name(name) in kind.traits
        ):
            mapping.setdefault(name, TRAIT)
    if table.is_export:  # else, with its “title” column deleted, “label” would be taken for the title
        own = {_normalize_name(field): field for field in kind.fields if field not in kind.pictures}
        for name in table.names:
            field = own.get(_normalize_name(name), "")
            if field and field not in mapping.values() and (kind.fields[field].is_guessed or name == field):
                mapping.setdefault(name, field)
    for field, keys in kind.names.items():
        if field in mapping.values() or (field in kind.pictures and not has_pictures):
            continue
        free = (
            name
            for key in keys
            for name in table.names
            if name not in mapping and _normalize_name(name) == key
        )
        if column := next((name for name in free if _is_likely(table, name, field, mapping)), None):
            mapping[column] = field
    return {name: mapping.get(name, OTHER) for name in table.names}


def get_sample_values(table: Table, column: str) -> list[str]:
    """Return the column's non-blank values in the table's sample rows."""
    index = table.names.index(column)
    cells = (row.cells[index].strip() for row in table.sample if index < len(row.cells) and not row.problem)
    return [cell for cell in cells if cell]


def _is_likely(table: Table, column: str, field: str, mapping: Mapping) -> bool:
    """Whether to trust a column's name as a guess at this field."""
    if field in ("status", "slug", "supplied"):  # another system's “status” must publish nothing
        return table.is_export or (field == "supplied" and "key" in mapping.values())
    if field == stamps.FIELD:  # another system's column of this name says something else
        return table.is_export
    if field == "maker_roles":
        return "makers" in mapping.values()
    if _normalize_name(column) == "fullname":  # it might be a donor's
        return any(_normalize_name(name) in ("artistid", "makerid", "creatorid") for name in table.names)
    if _normalize_name(column) == "attribution":  # elsewhere it is a credit, or a curator's opinion
        return "attributioninverted" in map(_normalize_name, table.names)
    if _normalize_name(column) in ("datestart", "dateend", "datebegin"):  # they might be a loan's
        words = {word for name in table.names for word in split_words(name)}
        return "date" in mapping.values() or not words & {"loan", "lender", "borrower", "exhibition"}
    if field == "key" and _normalize_name(column) != "key":  # cards are often numbered within their families
        values = get_sample_values(table, column)
        return len(set(values)) == len(table.sample)
    return True
