"""Which exhibitions and stories are public today, and what each exhibition offers."""

from dataclasses import dataclass
from typing import Literal

from exhibit.catalogue import settings
from exhibit.catalogue.records import Entry, Exhibition, Page, Step, Story
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.gallery import museum_time
from exhibit.gallery.deck import PlayableGame, list_playable_games
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import ShownStory, build_shown_story, find_cover

State = Literal["deleted", "draft", "coming", "open", "closed"]
Offer = PlayableGame | ShownStory | ShownObject


@dataclass(frozen=True)
class ShownEntry:
    offer: Offer
    featured: bool


@dataclass(frozen=True)
class Tile:
    """A place on a home screen: a story, an object, or the games of one pack."""

    offers: list[Offer]  # a pack's featured game comes first
    featured: bool


@dataclass(frozen=True)
class ShownExhibition:
    exhibition: Exhibition
    entries: list[ShownEntry]  # in the curators' order
    pages: list[Page]
    cover: list[Picture]  # empty unless the curators chose one

    @property
    def tiles(self) -> list[Tile]:
        """The entries, with each pack's games folded together at the place of its first."""
        groups: dict[tuple[str, int], list[ShownEntry]] = {}
        for number, each in enumerate(self.entries):
            key = ("pack", each.offer.shown.item.id) if isinstance(each.offer, PlayableGame) else ("", number)
            groups.setdefault(key, []).append(each)
        ordered = (sorted(group, key=lambda each: not each.featured) for group in groups.values())
        return [Tile([each.offer for each in group], group[0].featured) for group in ordered]

    @property
    def games(self) -> list[PlayableGame]:
        return [each.offer for each in self.entries if isinstance(each.offer, PlayableGame)]

    @property
    def stories(self) -> list[ShownStory]:
        return [each.offer for each in self.entries if isinstance(each.offer, ShownStory)]

    @property
    def objects(self) -> list[ShownObject]:
        return [each.offer for each in self.entries if isinstance(each.offer, ShownObject)]


def get_state(catalogue: Catalogue, exhibition: Exhibition) -> State:
    """Return where an exhibition stands today. Its first and last days are both open."""
    if exhibition.deleted or exhibition.status == "draft":
        return "deleted" if exhibition.deleted else "draft"
    today = museum_time.get_today(catalogue)
    if today < exhibition.first_day:
        return "coming"
    return "closed" if exhibition.last_day and exhibition.last_day < today else "open"


def list_open_exhibitions(catalogue: Catalogue, **equal_to: str | int) -> list[Exhibition]:
    """List the exhibitions that the public may see today. This is the one rule for that."""
    found = catalogue.find(Exhibition, with_deleted=False, **equal_to)
    return [each for each in found if get_state(catalogue, each) == "open"]


def find_default_exhibition(catalogue: Catalogue) -> Exhibition | None:
    """Return the chosen default, or else the oldest exhibition. It may not be open."""
    chosen = settings.read(catalogue, ExhibitionSettings).default_id
    return next(iter(catalogue.find(Exhibition, id=chosen) or catalogue.find(Exhibition)), None)


def list_public_stories(catalogue: Catalogue, **equal_to: str | int) -> list[Story]:
    """List the stories that the public may see today: those published, and listed by an open exhibition."""
    listed = dict.fromkeys(
        entry.story_id
        for exhibition in list_open_exhibitions(catalogue)
        for entry in catalogue.find(Entry, exhibition_id=exhibition.id)
    )
    published = {
        each.id: each for each in catalogue.find(Story, with_deleted=False, status="public", **equal_to)
    }
    return [
        published[story_id]
        for story_id in listed
        if story_id in published and catalogue.find(Step, story_id=story_id)
    ]


def build_shown_exhibition(finder: ObjectFinder, exhibition: Exhibition) -> ShownExhibition:
    """Return an exhibition as the finder's audience would see it, whether or not it is open.

    The default exhibition also offers each published game that has never been on any exhibition's list.
    """
    catalogue = finder.catalogue
    playable = list_playable_games(catalogue, finder.audience, with_drafts=finder.with_drafts)
    games = {
        each.deck.game.id: each for each in playable if each.deck.game.on_kiosk or finder.audience != "kiosk"
    }
    # Two curators may have listed the same thing at once.
    entries: dict[tuple[int | None, ...], ShownEntry] = {}
    for entry in catalogue.find(Entry, exhibition_id=exhibition.id):
        if offer := _find_offer(finder, entry, games):
            key = (entry.game_id, entry.story_id, entry.object_id)
            entries.setdefault(key, ShownEntry(offer, entry.featured))
    unlisted = []
    if (default := find_default_exhibition(catalogue)) and default.id == exhibition.id:
        listed = {entry.game_id for entry in catalogue.find(Entry, with_deleted=True)}
        unlisted = [
            ShownEntry(game, featured=False)
            for game_id, game in games.items()
            if game_id not in listed and game.deck.game.status == "public"
        ]
    pages = catalogue.find(Page, with_deleted=False, exhibition_id=exhibition.id, **finder.status_filter)
    return ShownExhibition(
        exhibition, [*entries.values(), *unlisted], pages, find_cover(finder, exhibition.cover)
    )


def find_story_about(finder: ObjectFinder, exhibition: Exhibition, object_id: int) -> ShownStory | None:
    """Return the exhibition's story about an object. One that is about fewer others is preferred."""
    entries = finder.catalogue.find(Entry, exhibition_id=exhibition.id)
    offers = (_find_offer(finder, entry, {}) for entry in entries if entry.story_id)
    stories = (
        offer
        for offer in offers
        if isinstance(offer, ShownStory) and any(each.item.id == object_id for each in offer.objects)
    )
    return min(stories, key=lambda story: len(story.objects), default=None)


def _find_offer(finder: ObjectFinder, entry: Entry, games: dict[int, PlayableGame]) -> Offer | None:
    if entry.game_id:
        return games.get(entry.game_id)
    if entry.object_id:
        return finder.find_object(entry.object_id)
    found = finder.catalogue.find(Story, with_deleted=False, id=entry.story_id, **finder.status_filter)
    shown = build_shown_story(finder, found[0]) if found else None
    return shown if shown and shown.steps else None
