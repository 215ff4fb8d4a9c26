"""The kinds of record, with their fields and each field's limits."""

from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import Meta, Struct

from exhibit.errors import ExhibitError

Name = Annotated[str, Meta(min_length=1, max_length=200)]
Line = Annotated[str, Meta(max_length=10_000)]
Prose = Annotated[str, Meta(max_length=200_000)]
Lines = Annotated[tuple[Line, ...], Meta(max_length=1000)]
Id = Annotated[int, Meta(ge=1, le=2**53)]
Ids = Annotated[tuple[Id, ...], Meta(max_length=1000)]
Count = Annotated[int, Meta(ge=0, le=2**53)]
Year = Annotated[int, Meta(ge=-10_000_000, le=9999)]
Day = Annotated[str, Meta(pattern=r"^([0-9]{4}-[0-9]{2}-[0-9]{2})?$")]
Point = tuple[float, float]
Status = Literal["draft", "public"]
PartKind = Literal["card", "box", "leaflet", "instructions"]
PictureView = Literal["front", "back", "left", "right", "top", "bottom", "inside"]


class RecordError(ExhibitError):
    """A record is invalid, or breaks a constraint of the catalogue."""


class NumberTakenError(RecordError):
    """Another object, perhaps a deleted one, has this number."""


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    table: ClassVar[str]

    id: int = 0  # 0 until the first save
    modified: str = ""
    deleted: bool = False


class Maker(Struct, frozen=True, forbid_unknown_fields=True):
    name: Line
    role: Line = ""
    address: Line = ""


class MuseumObject(Record, frozen=True, kw_only=True):
    table = "objects"

    slug: Line = ""
    number: Name
    number_is_temporary: bool = False
    is_reconstruction: bool = False
    status: Status = "draft"
    title: Line = ""
    object_name: Line = ""
    makers: Annotated[tuple[Maker, ...], Meta(max_length=1000)] = ()
    place: Line = ""
    date: Line = ""  # as written
    earliest_year: Year | None = None
    latest_year: Year | None = None
    materials: Lines = ()
    technique: Line = ""
    dimensions: Line = ""
    description: Prose = ""
    label: Prose = ""
    inscriptions: Prose = ""
    makers_mark: Line = ""
    imprint: Line = ""
    other_titles: Lines = ()  # by the same publisher
    transcription: Prose = ""
    printing_notes: Prose = ""
    back_design: Prose = ""
    context_note: Prose = ""
    subjects: Lines = ()
    credit_line: Line = ""
    rights: Line = ""
    on_display: Line = ""
    players: Line = ""
    equipment: Prose = ""
    rules: Prose = ""
    variations: Prose = ""
    rewards: Line = ""
    forfeits: Line = ""
    source_note: Prose = ""
    supplied: Lines = ()  # the fields whose values are the project's, not a source's
    # Private.
    location: Line = ""
    acquisition: Prose = ""
    lender: Line = ""
    internal_notes: Prose = ""
    other_columns: Annotated[dict[Line, Prose], Meta(max_length=1000)] = {}


# A field is private unless it is listed here, so that a new one cannot leak by being forgotten.
PUBLIC_FIELDS = (
    *("number", "number_is_temporary", "is_reconstruction", "title", "object_name", "makers", "place"),
    *("date", "earliest_year", "latest_year", "materials", "technique", "dimensions", "description"),
    *("label", "inscriptions", "makers_mark", "imprint", "other_titles", "transcription"),
    *("printing_notes", "back_design", "context_note", "subjects", "credit_line", "rights"),
    *("on_display", "players", "equipment", "rules", "variations", "rewards", "forfeits"),
    *("source_note", "supplied"),
)


class Part(Record, frozen=True, kw_only=True):
    """One physical card, box, leaflet or instructions card."""

    table = "parts"

    object_id: Id
    slug: Line = ""
    kind: PartKind = "card"
    title: Line = ""
    position: Count = 0
    description: Prose = ""
    inscriptions: Prose = ""
    dimensions: Line = ""
    state: Literal["present", "damaged", "missing", "facsimile"] = "present"
    state_note: Prose = ""
    traits: Annotated[dict[Name, Name], Meta(max_length=100)] = {}
    supplied: Lines = ()
    other_columns: Annotated[dict[Line, Prose], Meta(max_length=1000)] = {}  # private


class Original(Record, frozen=True, kw_only=True):
    """A scan's file, exactly as it was uploaded. Never public."""

    table = "originals"

    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    file_name: Line
    media_type: Line
    size: Count


class Scan(Record, frozen=True, kw_only=True):
    """A picture cut from an original."""

    table = "scans"

    original_id: Id
    object_id: Id | None = None  # the object that it was uploaded for, placed or not
    file_name: Line = ""  # as uploaded, if that is not its original's name; private
    page: Count = 0
    corners: tuple[Point, Point, Point, Point] | None = None  # clockwise from top left; None for all
    rotation: Literal[0, 90, 180, 270] = 0  # clockwise
    width: Annotated[int, Meta(ge=1)]
    height: Annotated[int, Meta(ge=1)]
    alt_text: Line = ""
    credit: Line = ""
    rights: Line = ""
    on_kiosk: bool = True
    on_web: bool = True
    downloadable: bool = False
    stand_in: bool = False
    largest_side: Annotated[int, Meta(ge=100, le=100_000)] | None = None  # in pixels, for the public
    shown_until: Day = ""  # the last day on which the public may see it
    withheld: bool = False
    withheld_reason: Line = ""  # private


class Placement(Record, frozen=True, kw_only=True):
    """A scan shown on an object, or on one of its parts."""

    table = "placements"

    scan_id: Id
    object_id: Id
    part_id: Id | None = None
    view: PictureView = "front"
    position: Count = 0


class GameRecord(Record, frozen=True, kw_only=True):
    table = "games"

    slug: Line = ""
    object_id: Id
    status: Status = "draft"
    position: Count = 0
    featured: bool = False  # on the home screen, not under “More ways to play”
    on_kiosk: bool = True  # a published game is always offered online
    rule_set: Literal["old-maid", "happy-families"]
    match_traits: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=100)]
    left_out: Ids = ()
    # A card, not a scan, so that the game follows when that card's back is replaced.
    back_of: Id | None = None
    counters: Annotated[int, Meta(ge=0, le=100)] = 0
    stake: Annotated[int, Meta(ge=0, le=10)] = 0
    title: Name
    tagline: Line = ""
    odd_card_name: Line = ""  # as it reads in a sentence; else the card's title is used
    rules: Prose = ""  # how the sources say that this game differs from its pack's rules
    rulings: Prose = ""  # what the project decided where the sources are silent
    context_note: Prose = ""
    cover: Ids = ()  # the cards on the home screen
    colour: Annotated[str, Meta(pattern="^#[0-9A-Fa-f]{6}$")] = "#1D5545"


class Translation(Record, frozen=True, kw_only=True):
    """One field of one record, in another language."""

    table = "translations"

    object_id: Id | None = None  # the object that the record belongs to
    record_table: Name
    record_id: Id
    field: Name
    language: Annotated[str, Meta(pattern="^[a-z]{2,3}(_[A-Za-z0-9]{2,8})?$")]
    text: Prose
    english: Prose  # as it read when it was translated
    by_model: bool = False  # a model translated it, and no curator has checked it


class Setting(Record, frozen=True, kw_only=True):
    """The stored form of one `Topic` of settings."""

    table = "settings"

    topic: Name
    choices: dict[str, Any] = {}


AnyRecord = TypeVar("AnyRecord", bound=Record)
AnyStruct = TypeVar("AnyStruct", bound=Struct)


def build_validated(kind: type[AnyStruct], values: dict[str, object]) -> AnyStruct:
    """Build a record from plain values. Raise `RecordError` for a wrong type or an exceeded limit."""
    try:
        record = msgspec.convert(values, kind, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).replace("`", "").partition(" - at $.")
        field_type = {field.name: field.type for field in msgspec.structs.fields(kind)}.get(place)
        if get_origin(field_type) is Literal:
            choices = ", ".join(map(str, get_args(field_type)))
            raise RecordError(
                f"The field “{place}” must be one of {choices}, not “{values[place]}”."
            ) from error
        subject = f"The field “{place}”" if place else "The record"
        raise RecordError(f"{subject} is not valid ({cause[0].lower()}{cause[1:]}).") from error
    for name in getattr(record, "supplied", ()):
        if name not in kind.__struct_fields__:
            raise RecordError(f"“{name}” is listed as supplied, but there is no such field.")
    return record
