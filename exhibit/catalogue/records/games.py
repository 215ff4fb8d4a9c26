"""The record of a game: a pack, a rule set, and how the cards match."""

from typing import Annotated

from msgspec import Meta

from exhibit.catalogue.records.base import Owner, Record
from exhibit.catalogue.records.fields import Count, Field, Id, Ids, Line, Name, Prose, Slug, Status
from exhibit.catalogue.records.objects import MuseumObject


class GameRecord(Record, frozen=True, kw_only=True):
    table = "games"
    noun = "game"
    owner = Owner(MuseumObject, "object_id")
    slug_source = "title"
    visible_when = MuseumObject.visible_when

    slug: Slug = ""
    object_id: Annotated[Id, Field(label="Object", refers_to="objects", affects_public=True)]
    status: Annotated[Status, Field(controls_access=True)] = "draft"
    position: Annotated[Count, Field(affects_public=True)] = 0
    # Read only when a catalogue's first exhibition is made. After that, its entries decide.
    featured: Annotated[bool, Field(label="On the home screen")] = False
    # A published game is always offered online.
    on_kiosk: Annotated[bool, Field(label="On the kiosk", controls_access=True)] = True
    rule_set: Annotated[Name, Field(affects_public=True)]  # the desk checks it against the games' registry
    match_traits: Annotated[
        tuple[Name, ...],
        Meta(min_length=1, max_length=100),
        Field(label="Cards match by", affects_public=True),
    ]
    mixed_sizes: Annotated[bool, Field(label="Families differ in size", affects_public=True)] = False
    left_out: Annotated[Ids, Field(refers_to="parts", affects_public=True)] = ()
    # A card, not a scan, so that the game follows when that card's back is replaced.
    back_of: Annotated[Id | None, Field(label="Back taken from", refers_to="parts")] = None
    counters: Annotated[int, Meta(ge=0, le=100)] = 0
    stake: Annotated[int, Meta(ge=0, le=10)] = 0
    title: Annotated[Name, Field(public=True, translatable=True)]
    tagline: Annotated[
        Line, Field(label="One line under the title", help="About 45 characters fit best.", translatable=True)
    ] = ""
    odd_card_name: Annotated[
        Line,
        Field(
            label="The odd card’s name",
            help="It ends the sentence “You are left with …”. If blank, the card’s title is used.",
            translatable=True,
        ),
    ] = ""
    # How the sources say that this game differs from its pack's rules.
    rules: Annotated[Prose, Field(public=True, translatable=True)] = ""
    rulings: Annotated[
        Prose,
        Field(
            label="Our rulings",
            help="What the museum decided where the sources say nothing.",
            public=True,
            translatable=True,
        ),
    ] = ""
    context_note: Annotated[
        Prose,
        Field(
            label="A note for today",
            help="If blank, the pack’s own note is shown.",
            public=True,
            translatable=True,
        ),
    ] = ""
    cover: Annotated[Ids, Field(refers_to="parts", affects_public=True)] = ()  # the cards on the home screen
    colour: Annotated[str, Meta(pattern="^#[0-9A-Fa-f]{6}$")] = "#1D5545"
