"""The frame that every sport shares."""

from tools.drawing.frame import Label, card
from tools.drawing.picture import Picture


def sport_card(art: str, name: str, colour: str, emblem: str) -> Picture:
    """Frame a sport's art under its name."""
    return card(art, Label(title=name.upper(), index=name, colour=colour, emblem=emblem))
