"""The museum's settings, by topic. Each topic is stored as one record, so it has a history."""

from typing import Annotated, ClassVar, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from exhibit.catalogue.records import Setting, build_validated
from exhibit.catalogue.records.fields import Count, Ids, Lines
from exhibit.catalogue.store import Catalogue, Edit

Short = Annotated[str, Meta(max_length=200)]


class Topic(Struct, frozen=True, kw_only=True):
    """A group of settings. Every field needs a default, for catalogues saved before the field existed."""

    topic: ClassVar[str]


class Museum(Topic, frozen=True, kw_only=True):
    topic = "museum"

    name: Short = ""
    logo: Short = ""  # the checksum of an original
    rights_contact: Short = ""  # whom readers should ask about using a picture
    email: Short = ""
    public_columns: Lines = ()  # the imported columns, with no field of their own, that the public may read


class KioskMenus(Topic, frozen=True, kw_only=True):
    """The kiosk's text and objects in formats 1 and 2. They are read once, to make the first exhibition."""

    topic = "kiosk menus"

    welcome: Short = ""
    choose_game: Short = ""
    touch_to_start: Short = ""
    objects: Ids = ()  # shown for their own sake, besides the games' packs


class ExhibitionSettings(Topic, frozen=True, kw_only=True):
    topic = "exhibitions"

    default_id: Count = 0  # 0 for the oldest exhibition
    time_zone: Short = ""  # an IANA name; blank for the server's


AnyTopic = TypeVar("AnyTopic", bound=Topic)


def read(catalogue: Catalogue, kind: type[AnyTopic]) -> AnyTopic:
    return msgspec.convert(get_record(catalogue, kind).choices, kind)


def get_record(catalogue: Catalogue, kind: type[Topic]) -> Setting:
    """Return a topic's stored record, or a new unsaved one if it has never been saved."""
    found = catalogue.find(Setting, topic=kind.topic)
    return found[0] if found else Setting(topic=kind.topic)


def save(edit: Edit, topic: Topic) -> None:
    choices = msgspec.to_builtins(topic)
    build_validated(type(topic), choices)
    edit.save(replace(get_record(edit.catalogue, type(topic)), choices=choices))
