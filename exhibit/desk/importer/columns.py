"""The fields that a column can fill, their usual column names, and guessing a file's mapping."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from unicodedata import normalize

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


@dataclass(frozen=True)
class ImportFields:
    """The importable fields of one kind of record."""

    fields: dict[str, ImportField]
    pictures: tuple[str, ...]
    usual_traits: str = ""

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """Each field's normalized column names. Its own comes first, unless `usual_names` lists it."""
        usual = {name: list(filter(None, each.usual_names.split(","))) for name, each in self.fields.items()}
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


_STAMP = {stamps.FIELD: ImportField("Revision it was exported from", is_private=True)}

OBJECTS = ImportFields(
    {
        "number": ImportField(
            "Number",
            "accession number,object number,acc number,accession,accession id,inventory number,inv number,"
            "museum number,registration number,reg number,catalogue number,catalog number,cat number,"
            "inventarnummer,objektnummer,inventarienummer,inventarisnummer,objectnummer,numéro d’inventaire,"
            "number,item number,reference number,ref number,object id,pid,identifier,idno,reference,ref,"
            "item id,record id,id",
        ),
        "title": ImportField("Title", "object title,item title,titles,titel,titre,título,label,name"),
        "object_name": ImportField(
            "Object name", "simple name,object type,work type,object,type,classification,category"
        ),
        "makers": ImportField(
            "Makers",
            "maker,artist,artists,creator,creators,artist name,artist display name,maker name,artist/maker,"
            "made by,author,manufacturer,producer,publisher,designer,photographer,künstler,auteur,full name",
        ),
        "maker_roles": ImportField("Makers’ roles", "maker role,artist role,creator role,role"),
        "maker_addresses": ImportField("Makers’ addresses"),
        "place": ImportField(
            "Place made",
            "place made,place of origin,production place,place of production,place of manufacture,"
            "place created,made in,country of origin",
        ),
        "date": ImportField(
            "Date, as written",
            "date text,display date,date made,object date,creation date,date created,production date,"
            "date of production,dated,year made,year,datierung,datering",
        ),
        "earliest_year": ImportField(
            "Earliest year",
            "earliest date,creation date earliest,date earliest,object begin date,date from,year from",
        ),
        "latest_year": ImportField(
            "Latest year", "latest date,creation date latest,date latest,object end date,date to,year to"
        ),
        "materials": ImportField("Materials", "material,medium,media,materials and techniques"),
        "technique": ImportField("Technique", "techniques,process,technik"),
        "dimensions": ImportField("Dimensions", "measurements,size,maße"),
        "description": ImportField(
            "Description", "brief description,physical description,object description,beschreibung"
        ),
        "label": ImportField("Gallery label", "gallery label,label text,wall text,caption"),
        "inscriptions": ImportField("Inscriptions", "inscription,marks and inscriptions"),
        "makers_mark": ImportField("Maker’s mark"),
        "imprint": ImportField("Imprint"),
        "other_titles": ImportField("Other titles by the publisher"),
        "transcription": ImportField("Transcription", "transcript,object transcript"),
        "printing_notes": ImportField("Printing notes"),
        "back_design": ImportField("Back design"),
        "context_note": ImportField("Context note"),
        "subjects": ImportField("Subjects", "subject,keywords,tags,topics"),
        "credit_line": ImportField("Credit line", "credit"),
        "rights": ImportField("Rights", "rights statement,copyright,licence,license"),
        "on_display": ImportField("Where it is on display"),
        "players": ImportField("Players", "number of players"),
        "equipment": ImportField("Equipment"),
        "rules": ImportField("Rules"),
        "variations": ImportField("Variations"),
        "rewards": ImportField("Rewards"),
        "forfeits": ImportField("Forfeits"),
        "source_note": ImportField("Source note"),
        "supplied": ImportField("Fields marked as supplied"),
        "number_is_temporary": ImportField("Number is temporary (yes or no)"),
        "is_reconstruction": ImportField("Is a reconstruction (yes or no)"),
        "status": ImportField("Draft or public"),
        "slug": ImportField("Name in its web address"),
        "pictures": ImportField(
            "Picture file names",
            "picture,file name,file names,image file,image file name,picture file,image,images,photo,photos,"
            "photograph,scan,scans,file,object location",
        ),
        "location": ImportField(
            "Location",
            "current location,location,physical location,storage location,permanent location",
            True,
        ),
        "acquisition": ImportField("Acquisition", "acquisition details,provenance,provenance text", True),
        "lender": ImportField("Lender", "lent by", True),
        "internal_notes": ImportField("Internal notes", "notes,note,comments,remarks", True),
        **_STAMP,
    },
    pictures=("pictures",),
)


CARDS = ImportFields(
    {
        "key": ImportField("Key that tells cards apart", "part number,card number,card id,number,id"),
        "title": ImportField("Title", "card title,card name,name,card,caption,label"),
        "kind": ImportField("Kind of part"),
        "position": ImportField("Place in the order", "order"),
        "description": ImportField("Description"),
        "inscriptions": ImportField("Inscriptions", "inscription"),
        "dimensions": ImportField("Dimensions", "measurements,size"),
        "state": ImportField("State"),
        "state_note": ImportField("Note on its state"),
        "supplied": ImportField("Fields marked as supplied"),
        "front": ImportField("Picture file: front", "front image,file name,picture,image,scan,photo,file"),
        "back": ImportField("Picture file: back", "back image"),
        **{view: ImportField(f"Picture file: {view}") for view in VIEWS[2:]},
        **_STAMP,
    },
    pictures=VIEWS,
    usual_traits="family member pair set suit rank colour color trade sport",
)


@lru_cache(maxsize=4096)
def _normalize_name(name: str) -> str:
    """Normalize a column name, so that “Accession No.”, “accession_number” and “AccessionNum” are equal."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z])", " ", name).replace("#", " number").replace("(s)", "")
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", normalize("NFKD", spaced)).casefold())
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
            if _normalize_name(name) in own and own[_normalize_name(name)] not in mapping.values():
                mapping.setdefault(name, own[_normalize_name(name)])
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
    if field == "key" and _normalize_name(column) != "key":  # cards are often numbered within their families
        values = get_sample_values(table, column)
        return len(set(values)) == len(table.sample)
    return True
