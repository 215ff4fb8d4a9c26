"""A pack as it stood at the deal, so that an edit made mid-game does not disturb a table."""

from collections import Counter
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.showing import Door, Picture, ShownObject, ShownPart, public_object, set_name
from exhibit.catalogue.store import Catalogue
from exhibit.games.happy_families import FAMILY_SIZE
from exhibit.games.old_maid import odd_sets
from exhibit.games.play import UnplayableError

FEWEST_SEATS = 3
MOST_SEATS = 6
MOST_CARDS = 80
_MOST_NAMED = 6


class Card(Struct, frozen=True):
    title: str
    set: int
    picture: Picture | None


class Deck(Struct, frozen=True):
    game: GameRecord
    cards: tuple[Card, ...]
    set_names: tuple[str, ...]
    back: Picture | None

    @property
    def sets(self) -> list[int]:
        return [card.set for card in self.cards]

    @property
    def odd_set(self) -> int | None:
        return next(iter(odd_sets(self.sets)), None)

    @property
    def odd_card_name(self) -> str:
        titles = (card.title for card in self.cards if card.set == self.odd_set)
        return self.game.odd_card_name or next(titles, "")

    def keeping(self, sets: list[int]) -> "Deck":
        """A shorter deck of only these pairs or families."""
        cards = (replace(card, set=sets.index(card.set)) for card in self.cards if card.set in sets)
        return replace(self, cards=tuple(cards), set_names=tuple(self.set_names[number] for number in sets))


class Playable(Struct, frozen=True):
    shown: ShownObject
    deck: Deck


def playable_games(catalogue: Catalogue, door: Door, **equal_to: str | int) -> list[Playable]:
    """The published games whose packs can be dealt, in the curators' order."""
    games = []
    pack = cache(lambda object_id: public_object(catalogue, door, id=object_id))
    for game in catalogue.find(GameRecord, with_deleted=False, status="public", **equal_to):
        if shown := pack(game.object_id):
            try:
                games.append(Playable(shown, make_deck(shown, game)))
            except UnplayableError:
                continue
    return games


def unplayable_games(catalogue: Catalogue) -> list[str]:
    """A sentence for each published game that is not offered because its pack cannot be dealt."""
    problems = []
    for game in catalogue.find(GameRecord, status="public"):
        if shown := public_object(catalogue, "kiosk", id=game.object_id):
            try:
                make_deck(shown, game)
            except UnplayableError as error:
                problems.append(f"“{game.title}” is not offered. {error}")
    return problems


def make_deck(shown: ShownObject, game: GameRecord) -> Deck:
    by_set: dict[str | int, list[ShownPart]] = {}
    for card in shown.cards:
        if card.part.id not in game.left_out:
            # A card without the traits matches nothing, so it is a set by itself.
            by_set.setdefault(set_name(card.part, game) or card.part.id, []).append(card)
    deck = Deck(
        game,
        cards=tuple(
            Card(card.part.title, number, card.picture("front"))
            for number, cards in enumerate(by_set.values())
            for card in cards
        ),
        set_names=tuple(
            name if isinstance(name, str) else cards[0].part.title for name, cards in by_set.items()
        ),
        back=_back(shown, game),
    )
    _check(deck)
    return deck


def _back(shown: ShownObject, game: GameRecord) -> Picture | None:
    """One back for every card, because a crease would give a card away."""
    chosen_first = sorted(shown.cards, key=lambda card: card.part.id != game.back_of)
    return next(filter(None, (card.picture("back") for card in chosen_first)), None)


def _check(deck: Deck) -> None:
    if not MOST_SEATS <= len(deck.cards) <= MOST_CARDS:
        raise UnplayableError(f"A game needs {MOST_SEATS} to {MOST_CARDS} cards, not {len(deck.cards)}.")
    if deck.game.rule_set == "old-maid":
        left_over = [deck.set_names[number] for number in odd_sets(deck.sets)]
        if len(left_over) != 1:
            names = f" ({', '.join(left_over[:_MOST_NAMED])})" if left_over else ""
            raise UnplayableError(
                f"Exactly one card must be left without a partner, not {len(left_over)}{names}."
            )
        return
    for number, size in Counter(deck.sets).items():
        if size != FAMILY_SIZE:
            raise UnplayableError(f"The {deck.set_names[number]} family has {size} cards, not {FAMILY_SIZE}.")
    if not 1 <= deck.game.stake <= deck.game.counters:
        raise UnplayableError("The stake must be at least 1, and no more than each player’s counters.")
