"""The records of an exhibition, what it lists, its pages, and the screens that show it."""

from typing import Annotated, Literal

from msgspec import Meta

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Count, Day, Field, Id, Ids, Line, Name, Prose, Slug, Status

Words = Annotated[str, Meta(max_length=200)]
Colour = Annotated[str, Meta(pattern="^(#[0-9A-Fa-f]{6})?$")]  # blank for the theme's own
_TIME = "([01][0-9]|2[0-3]):[0-5][0-9]"
Hours = Annotated[str, Meta(pattern=f"^({_TIME}-{_TIME})?$")]  # blank for closed


class Exhibition(Record, frozen=True, kw_only=True):
    table = "exhibitions"
    noun = "exhibition"
    heading = "The exhibition"
    slug_source = "title"

    slug: Slug = ""
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    first_day: Annotated[Day, Field(controls_access=True)] = ""
    last_day: Annotated[Day, Field(controls_access=True)] = ""
    title: Annotated[Name, Field(public=True, translatable=True)]
    subtitle: Annotated[Words, Field(public=True, translatable=True)] = ""
    introduction: Annotated[Prose, Field(public=True, translatable=True)] = ""
    touch_to_start: Annotated[
        Words, Field(label="The button that invites a first touch", translatable=True)
    ] = ""
    cover: Annotated[Ids, Field(refers_to="parts")] = ()  # if empty, those of its first entries
    theme: Literal["fairground", "gallery"] = "fairground"
    typeface: Words = ""  # blank for the theme's own
    main_colour: Colour = ""
    accent_colour: Colour = ""
    background_colour: Colour = ""
    logo: Words = ""  # the checksum of an original; blank for the museum's


class Entry(Record, frozen=True, kw_only=True):
    """A place in an exhibition's list, for one game, one story or one object."""

    table = "entries"
    noun = "entry"
    owner = Owner(Exhibition, "exhibition_id")

    exhibition_id: Annotated[Id, Field(label="Exhibition", refers_to="exhibitions")]
    position: Count = 0
    featured: Annotated[bool, Field(label="On the home screen")] = False
    game_id: Annotated[Id | None, Field(label="Game", refers_to="games")] = None
    story_id: Annotated[Id | None, Field(label="Story", refers_to="stories")] = None
    object_id: Annotated[Id | None, Field(label="Object", refers_to="objects")] = None

    def __post_init__(self) -> None:
        if [self.game_id, self.story_id, self.object_id].count(None) != 2:
            raise ValueError("An entry is for one game, one story or one object")


class Page(Record, frozen=True, kw_only=True):
    table = "pages"
    noun = "page"
    owner = Owner(Exhibition, "exhibition_id")
    slug_source = "title"
    slug_is_per_owner = True

    exhibition_id: Annotated[Id, Field(label="Exhibition", refers_to="exhibitions")]
    slug: Slug = ""
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    position: Count = 0
    title: Annotated[Name, Field(public=True, translatable=True)]
    text: Annotated[Prose, Field(public=True, translatable=True)] = ""


class Attachment(Record, frozen=True, kw_only=True):
    """A PDF that a page offers. It is the one way in which an original becomes public."""

    table = "attachments"
    noun = "PDF"
    heading = "PDFs"
    owner = Owner(Exhibition, "exhibition_id")
    slug_source = "title"
    slug_is_per_owner = True

    exhibition_id: Annotated[Id, Field(label="Exhibition", refers_to="exhibitions")]
    page_id: Annotated[Id, Field(label="Page", refers_to="pages")]
    original_id: Annotated[Id, Field(label="File", refers_to="originals")]
    slug: Slug = ""
    position: Count = 0
    title: Annotated[Name, Field(public=True, translatable=True)]


class Screen(Record, frozen=True, kw_only=True):
    """A kiosk in the gallery."""

    table = "screens"
    noun = "screen"

    title: Name
    # Blank for the first screen, which has the data folder's own key.
    key: Annotated[Line, Field(label="Screen key", controls_access=True)] = ""
    # None for the default exhibition.
    exhibition_id: Annotated[Id | None, Field(label="Exhibition", refers_to="exhibitions")] = None
    # From Monday to Sunday, in the museum's time zone. If empty, the screen never rests.
    opening_hours: Annotated[tuple[Hours, ...], Meta(max_length=7)] = ()
