"""Decides whether visitors may print a game's pack."""

from exhibit.gallery.deck import Deck


def can_print(deck: Deck) -> bool:
    """Return whether the deck has card pictures, and all its pictures may be downloaded.

    A picture withheld from the web is not in the deck at all. Its card is printed with its name.
    """
    has_faces = any(card.picture for card in deck.cards)
    return has_faces and all(picture.scan.downloadable for picture in deck.pictures)
