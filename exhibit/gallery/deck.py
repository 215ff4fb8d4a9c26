"""Builds decks from the catalogue. A deck is a snapshot, so an edit does not disturb a game in progress."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import (
    Audience,
    Picture,
    ShownObject,
    ShownPart,
    build_shown_object,
    get_set_name,
)
from exhibit.gallery.card_sets import find_problems, list_card_sets
from exhibit.games.base import UnplayableError
from exhibit.games.card_set import list_odd_sets
from exhibit.games.registry import get_rule_set
from exhibit.games.rule_set import AnyRuleSet

_INTACT_STATES = ("present", "facsimile")
_COPY_SUFFIX = re.compile(r"[\s_-]+\(?(?:copy )?[12ab]\)?$")

ShownBy = Literal["itself", "twin", "stand-in"]


class Card(Struct, frozen=True):
    title: str
    set: int
    picture: Picture | None
    part_id: int = 0
    state: str = "present"
    shown_by: ShownBy = "itself"  # other than "itself" only for a missing or damaged card


class Deck(Struct, frozen=True):
    game: GameRecord
    cards: tuple[Card, ...]
    set_names: tuple[str, ...]
    back: Picture | None

    @property
    def rule_set(self) -> AnyRuleSet:
        return get_rule_set(self.game.rule_set)

    @property
    def sets(self) -> list[int]:
        return [card.set for card in self.cards]

    @property
    def pictures(self) -> list[Picture]:
        """The cards' fronts and their back."""
        return [picture for picture in (*(card.picture for card in self.cards), self.back) if picture]

    @property
    def odd_set(self) -> int | None:
        return list_odd_sets(self.sets)[0] if "odd-card" in self.rule_set.features else None

    @property
    def odd_card_name(self) -> str:
        odd_set = self.odd_set
        if self.game.odd_card_name or odd_set is None:
            return self.game.odd_card_name
        titles = {card.title for card in self.cards if card.set == odd_set}
        # Any card of the set may be the one that is left.
        return titles.pop() if len(titles) == 1 else self.set_names[odd_set]

    def keep_sets(self, sets: list[int]) -> "Deck":
        """Return a deck of only these sets, renumbered from 0."""
        cards = (replace(card, set=sets.index(card.set)) for card in self.cards if card.set in sets)
        return replace(self, cards=tuple(cards), set_names=tuple(self.set_names[number] for number in sets))


class PlayableGame(Struct, frozen=True):
    shown: ShownObject
    deck: Deck


def list_playable_games(
    catalogue: Catalogue, audience: Audience, *, with_drafts: bool = False, **equal_to: str | int
) -> list[PlayableGame]:
    """List the games that an audience can play, in the curators' order. Trials use `with_drafts`."""
    games = []
    for shown, game in _find_games_with_packs(catalogue, audience, with_drafts, equal_to):
        if game.on_kiosk or audience != "kiosk" or with_drafts:
            with suppress(UnplayableError):
                games.append(PlayableGame(shown, make_deck(shown, game)))
    return games


def describe_unplayable_games(catalogue: Catalogue) -> list[str]:
    """Return a sentence for each published game that is not offered because its pack cannot be dealt."""
    return [
        f"“{game.title}” is not offered. {' '.join(found)}"
        for shown, game in _find_games_with_packs(catalogue, "kiosk", False, {})
        if (found := find_problems(list_card_sets(shown, game), game))
    ]


def describe_games_broken_by(catalogue: Catalogue, object_id: int, parts: list[Part]) -> list[str]:
    """Return a sentence for each playable game that would break if the object's parts became `parts`."""
    new_parts = [ShownPart(part, None, []) for part in parts if not part.deleted]
    sentences = []
    for each in list_playable_games(catalogue, "web", object_id=object_id):
        game = each.deck.game
        if found := find_problems(
            list_card_sets(ShownObject(each.shown.item, [], new_parts, []), game), game
        ):
            sentences.append(f"“{game.title}” would no longer be offered. {' '.join(found)}")
    return sentences


def make_deck(shown: ShownObject, game: GameRecord) -> Deck:
    """Build a game's deck, or raise UnplayableError with the reasons why it cannot be dealt."""
    sets = list_card_sets(shown, game)
    if found := find_problems(sets, game):
        raise UnplayableError(" ".join(found))
    cards = []
    for number, each in enumerate(sets):
        for card in each.cards:
            picture, shown_by = choose_front(shown, game, card)
            cards.append(Card(card.part.title, number, picture, card.part.id, card.part.state, shown_by))
    return Deck(game, tuple(cards), tuple(each.name for each in sets), choose_back(shown, game))


def choose_front(shown: ShownObject, game: GameRecord, card: ShownPart) -> tuple[Picture | None, ShownBy]:
    """Return the picture to play a card with, and whose it is. A real scan is preferred to a stand-in."""
    own = card.picture("front")
    if card.part.state in _INTACT_STATES:
        return own, "itself"
    twin = _find_twin(shown, game, card.part)
    twin_front = twin.picture("front") if twin else None
    if twin_front and not twin_front.scan.stand_in:
        return twin_front, "twin"
    if own and not own.scan.stand_in:
        return own, "itself"
    return own or twin_front, "stand-in"


def choose_back(shown: ShownObject, game: GameRecord) -> Picture | None:
    """Return the one back picture that all the cards share, since a crease would identify a card."""
    chosen_first = sorted(shown.cards, key=lambda card: card.part.id != game.back_of)
    return next(filter(None, (card.picture("back") for card in chosen_first)), None)


def _find_twin(shown: ShownObject, game: GameRecord, part: Part) -> ShownPart | None:
    """Find the card's one intact duplicate. Several matches are more likely a family than copies."""
    own_set = get_set_name(part, game)
    matches = [
        card for card in shown.cards if card.part.id != part.id and get_set_name(card.part, game) == own_set
    ]

    def title(each: Part) -> str:
        is_pair = own_set is not None and len(matches) == 1
        return _COPY_SUFFIX.sub("", each.title.casefold()) if is_pair else each.title.casefold()

    def is_alike(other: Part) -> bool:
        shared = part.traits.keys() & other.traits.keys()
        return title(other) == title(part) and all(other.traits[name] == part.traits[name] for name in shared)

    alike = [card for card in matches if part.title and is_alike(card.part)]
    return alike[0] if len(alike) == 1 and alike[0].part.state in _INTACT_STATES else None


def _find_games_with_packs(
    catalogue: Catalogue, audience: Audience, with_drafts: bool, equal_to: dict[str, str | int]
) -> Iterator[tuple[ShownObject, GameRecord]]:
    status = {} if with_drafts else {"status": "public"}

    @cache
    def pack(object_id: int) -> ShownObject | None:
        found = catalogue.find(MuseumObject, with_deleted=False, id=object_id, **status)
        return build_shown_object(catalogue, found[0], audience) if found else None

    for game in catalogue.find(GameRecord, with_deleted=False, **status, **equal_to):
        if shown := pack(game.object_id):
            yield shown, game
