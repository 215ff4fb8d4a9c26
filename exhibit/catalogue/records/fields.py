"""The declaration of a field, and the types that give a field its limit.

Forms, pages, import, export, the API, history, translations and search all read these declarations.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, inspect

MAX_NAME_LENGTH = 200
MAX_LINE_LENGTH = 10_000
MAX_PROSE_LENGTH = 200_000
MAX_LIST_LENGTH = 1000

Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
Line = Annotated[str, Meta(max_length=MAX_LINE_LENGTH)]
Prose = Annotated[str, Meta(max_length=MAX_PROSE_LENGTH)]
Lines = Annotated[tuple[Line, ...], Meta(max_length=MAX_LIST_LENGTH)]
Columns = Annotated[dict[Line, Prose], Meta(max_length=MAX_LIST_LENGTH)]
Id = Annotated[int, Meta(ge=1, le=2**53)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=MAX_LIST_LENGTH)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Year = Annotated[int, Meta(ge=-10_000_000, le=9999)]
Day = Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
Status = Literal["draft", "public"]

# The panels of an object's form. A part's form is one list, which marks what is private.
Section = Literal["main", "making", "visitors", "credit", "printed", "game", "private"]
Shape = Literal["text", "list", "integer", "boolean", "choice", "other"]
TermKind = Literal["object_name", "material", "technique", "place", "subject"]
Vocabulary = Literal["maker", TermKind]


@dataclass(frozen=True, kw_only=True)
class Field:
    """What the exhibit knows about a field. Write it as `name: Annotated[Line, Field(...)] = ""`."""

    label: str = ""  # at the desk; by default the name, without its underscores
    public_label: str = ""  # on visitors' pages, where it goes through gettext; by default `label`
    item_label: str = ""  # for one entry of a list
    help: str = ""
    section: Section | None = None  # None leaves it off the form
    multiline: bool = False  # a text area for a `Line`; `Prose` always has one
    # Other names for its column in a spreadsheet, separated by commas, likeliest first.
    # For a public field, never give a name that might head something private.
    import_names: str = ""
    # If False, only a column of an export with exactly its name fills it unasked. Set this on a field that
    # is added after a release, or a column that used to be kept in private might be published.
    guessed: bool = True
    extends: str = ""  # for a list: the text field that holds the first value, which it is shown with

    public: bool = False  # private unless declared, so that a new field cannot leak by being forgotten
    translatable: bool = False  # never for text that is quoted as printed
    searchable: bool = True
    auxiliary: bool = False  # it qualifies the record or another field, so is not listed or searched
    affects_public: bool = False  # not published itself, but harvesters must hear of a change
    controls_access: bool = False  # restoring an old version leaves it as it is now
    refers_to: str = ""  # the table whose ids it holds
    vocabulary: Vocabulary | None = None  # for an object's field that holds names of makers or terms

    # `list_fields` fills these in from the record class.
    name: str = ""
    type: inspect.Type = inspect.AnyType()  # noqa: RUF009

    @property
    def shape(self) -> Shape:
        match self.type:
            case inspect.StrType():
                return "text"
            case inspect.VarTupleType(item_type=inspect.StrType()):
                return "list"
            case inspect.IntType():
                return "integer"
            case inspect.BoolType():
                return "boolean"
            case inspect.LiteralType():
                return "choice"
        return "other"

    @property
    def is_json(self) -> bool:
        """Whether its column holds JSON."""
        return isinstance(self.type, inspect.CollectionType | inspect.TupleType | inspect.DictType)

    @property
    def is_prose(self) -> bool:
        return isinstance(self.type, inspect.StrType) and self.type.max_length == MAX_PROSE_LENGTH

    @property
    def is_fact(self) -> bool:
        """Whether public pages list it under its label, and curators can mark it as supplied."""
        return self.public and not self.auxiliary and self.shape not in ("boolean", "choice")

    @property
    def is_indexed(self) -> bool:
        return self.searchable and not self.auxiliary and (self.shape == "text" or self.is_json)


Slug = Annotated[Line, Field(label="Name in its web address", auxiliary=True)]


@cache
def list_fields(kind: type[Struct]) -> tuple[Field, ...]:
    """Return a class's fields in order. One with no `Field` in its annotation has the defaults."""
    fields = []
    for each in msgspec.structs.fields(kind):
        declared = (extra for extra in getattr(each.type, "__metadata__", ()) if isinstance(extra, Field))
        field, value_type = next(declared, Field()), inspect.type_info(each.type)
        if isinstance(value_type, inspect.UnionType):  # only `X | None` is used
            value_type = value_type.types[0]
        label = field.label or each.name.replace("_", " ").capitalize()
        public_label = field.public_label or label
        fields.append(replace(field, name=each.name, type=value_type, label=label, public_label=public_label))
    return tuple(fields)


def get_field(kind: type[Struct], name: str) -> Field:
    return _index_fields(kind)[name]


@cache
def _index_fields(kind: type[Struct]) -> dict[str, Field]:
    return {field.name: field for field in list_fields(kind)}


def order_names(fields: Iterable[Field], first: Sequence[str] = ()) -> tuple[str, ...]:
    """Return the fields' names: those in `first` in that order, then the rest as they were given."""
    names = [field.name for field in fields]
    return (*(name for name in first if name in names), *(name for name in names if name not in first))


def list_public_names(kind: type[Struct], first: Sequence[str] = ()) -> tuple[str, ...]:
    return order_names((field for field in list_fields(kind) if field.public), first)


def list_fact_fields(kind: type[Struct]) -> list[Field]:
    return [field for field in list_fields(kind) if field.is_fact]
