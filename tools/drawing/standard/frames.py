"""What surrounds the art in this pack: corner index, name scroll and the reconstruction notice."""

from collections.abc import Callable
from functools import partial

from tools.drawing.inks import GOLD, INK, WHITE
from tools.drawing.lettering import PLAIN, text
from tools.drawing.picture import Picture, Pictures
from tools.drawing.shapes import at, clip, line, mirrored, outlined
from tools.drawing.standard.suits import Suit

FOLDER = "standard-deck"


def file_name(rank: str, suit: Suit) -> str:
    """A card's key in `PICTURES`."""
    return f"{FOLDER}/{rank}-of-{suit.name}"


def notice(colour: str = INK) -> str:
    """The line that stops this pack being taken for part of the collection."""
    return text(150, 429, "RECONSTRUCTION - NOT A MUSEUM OBJECT", 11.5, colour, PLAIN, spacing=0.4)


def corner_index(rank: str, suit: Suit) -> str:
    """Rank above suit, left of x 55 so that it shows in a fan."""
    mark = rank if rank.isdigit() else rank[0].upper()
    # The typeface's zero is slashed, which a child may read as an eight, so ten takes a capital O.
    squeezed = {"10": 47, "Q": 45, "A": 45, "K": 43}.get(mark)
    letters = text(30, 62, mark.replace("0", "O"), 70, suit.ink, PLAIN, length=squeezed)
    return f'<g stroke="{suit.ink}" stroke-width="1.4">{letters}</g>' + suit.pip(30, 99, 0.72)


def portrait(art: str, index: str, title: str, colour: str, index_foot: float = 132) -> Picture:
    """Frame a figure. The art shows down to y 358, less the index left of x 60."""
    window = f"M68 12H280q8 0 8 8V374H12V{index_foot + 8}q0-8 8-8H46q14 0 14-14V20q0-8 8-8Z"
    scroll = (
        at(150, 380, mirrored(outlined("M-143-10h34v40h-34l9-20Z", GOLD, 2.2)))
        + outlined("M24 362Q150 352 276 362V404Q150 396 24 404Z", colour)
        + line("M29 366.5Q150 357 271 366.5V398.5Q150 391 29 398.5Z", 1, WHITE)
    )
    size = min(28, 308 / len(title))
    name = text(150, 378.5 + size * 0.37, title, size, WHITE)
    return Picture(clip(window, art) + line(window, 3) + index + scroll + name + notice())


def court_pictures(suit: Suit, **courts: Callable[[], str]) -> Pictures:
    """Frame a suit's court, given as the function that draws each rank."""

    def court(rank: str) -> Picture:
        title = f"{rank.upper()} of {suit.name.upper()}"
        return portrait(courts[rank](), corner_index(rank, suit), title, suit.ink)

    return {file_name(rank, suit): partial(court, rank) for rank in courts}
