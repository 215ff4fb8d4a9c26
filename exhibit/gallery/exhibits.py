"""What a screen shows besides a deal: objects for their own sake, and pictures as they stand today."""

from datetime import date
from hashlib import sha256

from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.settings import KioskMenus
from exhibit.catalogue.showing import Door, ShownObject, public_object
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery import deck as decks
from exhibit.gallery.conduct import read_switches
from exhibit.gallery.deck import Card, Deck


def chosen_objects(catalogue: Catalogue, door: Door) -> list[ShownObject]:
    """Those of the curators' choice that are public, in their order."""
    chosen = dict.fromkeys(settings.read(catalogue, KioskMenus).objects)
    return [shown for object_id in chosen if (shown := public_object(catalogue, door, id=object_id))]


def edition(catalogue: Catalogue, data: DataFolder) -> str:
    """It changes with any save or staff switch, and at midnight, when a picture's last day may have ended."""
    state = f"{catalogue.latest_revision()} {read_switches(data)} {date.today()}"
    return sha256(state.encode()).hexdigest()[:12]


def with_todays_pictures(deck: Deck, shown: ShownObject) -> Deck:
    """The deck that was dealt, less any picture since withheld, and with any that has been replaced."""
    parts = {card.part.id: card for card in shown.cards}

    def today(card: Card) -> Card:
        if card.part_id not in parts:
            return replace(card, picture=None)
        picture, shown_by = decks.front(shown, deck.game, parts[card.part_id])
        return replace(card, picture=picture, shown_by=shown_by)

    return replace(deck, cards=tuple(map(today, deck.cards)), back=decks.back(shown, deck.game))
