"""The records of pictures: an original file, a scan cut from it, and where that scan is shown."""

from typing import Annotated, Literal

from msgspec import Meta

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Count, Day, Field, Id, Line
from exhibit.catalogue.records.objects import MuseumObject

Point = tuple[float, float]
PictureView = Literal["front", "back", "left", "right", "top", "bottom", "inside"]


class Original(Record, frozen=True, kw_only=True):
    """An uploaded file, unchanged. It is never public."""

    table = "originals"
    noun = "file"
    is_immutable = True

    sha256: Annotated[str, Meta(pattern="^[0-9a-f]{64}$")]
    file_name: Line
    media_type: Line
    size: Count


class Scan(Record, frozen=True, kw_only=True):
    """A picture cut from an original."""

    table = "scans"
    noun = "picture"
    heading = "Pictures"
    owner = Owner(MuseumObject, "object_id")

    original_id: Annotated[Id, Field(label="File", refers_to="originals", affects_public=True)]
    # The object that it was uploaded for. It is shown only where it is placed, perhaps on other objects.
    object_id: Annotated[Id | None, Field(label="Object", refers_to="objects")] = None
    file_name: Line = ""  # as uploaded, if that is not its original's name
    page: Annotated[Count, Field(affects_public=True)] = 0
    # Clockwise from the top left, or None for the whole page.
    corners: Annotated[tuple[Point, Point, Point, Point] | None, Field(label="Crop", affects_public=True)] = (
        None
    )
    rotation: Annotated[Literal[0, 90, 180, 270], Field(affects_public=True)] = 0  # clockwise
    width: Annotated[int, Meta(ge=1), Field(affects_public=True)]
    height: Annotated[int, Meta(ge=1), Field(affects_public=True)]
    alt_text: Annotated[
        Line,
        Field(
            help="What it shows, in a sentence, for people who cannot see it.",
            multiline=True,
            public=True,
            translatable=True,
        ),
    ] = ""
    credit: Annotated[Line, Field(help="Shown with the picture.", public=True, translatable=True)] = ""
    rights: Annotated[
        Line,
        Field(help="Such as “Public domain”, or who holds the copyright.", public=True, translatable=True),
    ] = ""
    on_kiosk: Annotated[bool, Field(label="On the kiosk", controls_access=True)] = True
    on_web: Annotated[bool, Field(label="On the web", controls_access=True)] = True
    downloadable: Annotated[bool, Field(controls_access=True, affects_public=True)] = False
    stand_in: Annotated[bool, Field(public=True)] = False
    largest_side: Annotated[
        Annotated[int, Meta(ge=100, le=100_000)] | None,
        Field(
            label="Largest public size",
            help="Its longer side, in pixels.",
            controls_access=True,
            affects_public=True,
        ),
    ] = None
    shown_until: Annotated[
        Day, Field(label="Last day on show", help="It disappears by itself afterwards.", controls_access=True)
    ] = ""
    withheld: Annotated[bool, Field(controls_access=True)] = False
    withheld_reason: Annotated[Line, Field(controls_access=True)] = ""


class Placement(Record, frozen=True, kw_only=True):
    """A scan shown on an object, or on one of its parts."""

    table = "placements"
    noun = "picture"
    owner = Owner(MuseumObject, "object_id")
    visible_when = """(NOT {row}.deleted AND EXISTS (
        SELECT 1 FROM scans WHERE id = {row}.scan_id AND on_web AND NOT withheld AND NOT deleted))"""

    scan_id: Annotated[Id, Field(label="Picture", refers_to="scans", affects_public=True)]
    object_id: Annotated[Id, Field(label="Object", refers_to="objects", affects_public=True)]
    part_id: Annotated[Id | None, Field(label="Card or part", refers_to="parts", affects_public=True)] = None
    view: Annotated[PictureView, Field(affects_public=True)] = "front"
    position: Annotated[Count, Field(affects_public=True)] = 0
