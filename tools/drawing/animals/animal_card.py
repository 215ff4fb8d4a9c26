"""The frame that every card of the pack shares."""

from tools.drawing.frame import Label, card, notice
from tools.drawing.picture import Picture


def reconstruction_notice() -> str:
    """The line that says the museum owns no such pack."""
    return notice(size=10.6, wording="RECONSTRUCTION - NOT A MUSEUM OBJECT")


def animal_card(art: str, name: str, colour: str, emblem: str) -> Picture:
    """Frame an animal's art under its name."""
    # The frame sizes a title by its length, and "HEDGEHOG" is wider than its length suggests.
    label = Label(title=name.upper().center(10), index=name, colour=colour, emblem=emblem)
    return card(art, label, reconstruction_notice())
