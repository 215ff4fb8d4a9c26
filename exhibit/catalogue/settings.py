"""The museum's settings, by topic. Each topic is one record, so it has a history like any other."""

from typing import Annotated, ClassVar, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from exhibit.catalogue.records import Ids, Lines, Setting, checked
from exhibit.catalogue.store import Catalogue, Edit

Short = Annotated[str, Meta(max_length=200)]


class Topic(Struct, frozen=True, kw_only=True):
    """Every field needs a default, which is what a catalogue saved before the field existed will have."""

    topic: ClassVar[str]


class Museum(Topic, frozen=True, kw_only=True):
    topic = "museum"

    name: Short = ""
    logo: Short = ""  # the checksum of an original
    rights_contact: Short = ""  # whom readers should ask about using a picture
    email: Short = ""
    public_columns: Lines = ()  # the imported columns, with no field of their own, that the public may read


class KioskMenus(Topic, frozen=True, kw_only=True):
    """Blank wording means the usual words."""

    topic = "kiosk menus"

    welcome: Short = ""
    choose_game: Short = ""
    touch_to_start: Short = ""
    objects: Ids = ()  # shown for their own sake, besides the games' packs


AnyTopic = TypeVar("AnyTopic", bound=Topic)


def read(catalogue: Catalogue, kind: type[AnyTopic]) -> AnyTopic:
    return msgspec.convert(record(catalogue, kind).choices, kind)


def record(catalogue: Catalogue, kind: type[Topic]) -> Setting:
    """The topic as it is stored, or an unsaved record if it never has been."""
    found = catalogue.find(Setting, topic=kind.topic)
    return found[0] if found else Setting(topic=kind.topic)


def save(edit: Edit, chosen: Topic) -> None:
    choices = msgspec.to_builtins(chosen)
    checked(type(chosen), choices)
    edit.save(replace(record(edit.catalogue, type(chosen)), choices=choices))
