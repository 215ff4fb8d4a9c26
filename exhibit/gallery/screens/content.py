"""Catalogue content for the screens: current pictures, and a version to poll."""

from datetime import date
from hashlib import sha256

from msgspec.structs import replace

from exhibit.catalogue.store import Catalogue
from exhibit.catalogue.visibility import ShownObject
from exhibit.data_folder import DataFolder
from exhibit.gallery import deck as decks
from exhibit.gallery import museum_time
from exhibit.gallery.deck import Card, Deck
from exhibit.gallery.screens.kiosk_settings import read_switches


def get_content_version(catalogue: Catalogue, data: DataFolder) -> str:
    """Return a hash that changes with any save or staff switch, and at midnight, when terms may end."""
    days = f"{date.today()} {museum_time.get_today(catalogue)}"  # pictures end by the server's clock
    state = f"{catalogue.latest_revision()} {read_switches(data)} {days}"
    return sha256(state.encode()).hexdigest()[:12]


def refresh_pictures(deck: Deck, shown: ShownObject) -> Deck:
    """Return the deck with the catalogue's current pictures, as some may have been withheld or replaced."""
    parts = {card.part.id: card for card in shown.cards}

    def refresh(card: Card) -> Card:
        if card.part_id not in parts:
            return replace(card, picture=None)
        picture, shown_by = decks.choose_front(shown, deck.game, parts[card.part_id])
        return replace(card, picture=picture, shown_by=shown_by)

    return replace(deck, cards=tuple(map(refresh, deck.cards)), back=decks.choose_back(shown, deck.game))
