"""What surrounds a card's art: corner index, title cartouche and the stand-in notice."""

from dataclasses import dataclass

from tools.drawing.geometry import box, oval
from tools.drawing.inks import GOLD, INK, STOCK, WHITE
from tools.drawing.lettering import ITALIC, PLAIN, text
from tools.drawing.picture import Picture
from tools.drawing.shapes import at, clip, dot, line, mirrored, outlined

WINDOW = box(12, 12, 276, 372, 8)


@dataclass(frozen=True, kw_only=True)
class Label:
    """How a card names itself. The emblem is drawn about the origin, within a radius of 21."""

    title: str
    index: str
    colour: str
    emblem: str
    subtitle: str = ""
    title_scale: float = 1  # a title is sized by its length, so one of wide letters needs less


def notice(
    colour: str = INK,
    *,
    x: float = 150,
    y: float = 429,
    size: float = 11.5,
    subject: str = "card",
    wording: str = "",
) -> str:
    """The line that stops a stand-in being taken for the real thing. Every picture carries it."""
    words = wording or f"STAND-IN - NOT THE ORIGINAL {subject.upper()}"
    return text(x, y, words, size, colour, PLAIN, spacing=0.7)


def card(art: str, label: Label, foot: str = "") -> Picture:
    """Frame the art. It shows from x 12 to 288 and y 12 to 354, less the index left of x 50.

    `foot` is a notice to print in place of the usual one.
    """
    framed = clip(WINDOW, art) + line(WINDOW, 3) + _corner_index(label) + _cartouche(label)
    return Picture(framed + (foot or notice()))


def _corner_index(label: Label) -> str:
    tail = 68 + len(label.index) * 11.2
    ribbon = outlined(f"M15 34V{tail + 14}l17-10l17 10V34Z", label.colour, 2.2)
    words = at(25, 65, text(0, 0, label.index, 20, WHITE, PLAIN, anchor="start", length=tail - 72), turn=90)
    return (
        ribbon
        + words
        + outlined(oval(33, 33, 27), label.colour)
        + dot(33, 33, 22.5, WHITE)
        + at(33, 33, label.emblem)
    )


def _cartouche(label: Label) -> str:
    plate = (
        at(150, 378, mirrored(outlined("M-142-14h30v40h-30l9-20Z", GOLD, 2.2)))
        + outlined("M38 354H262q0 9 9 9v39q-9 0-9 9H38q0-9-9-9v-39q9 0 9-9Z", label.colour)
        + line("M42 359H258q1 7 8 8v31q-7 1-8 8H42q-1-7-8-8v-31q7-1 8-8Z", 1, STOCK)
    )
    size = min(25 if label.subtitle else 30, 272 * label.title_scale / len(label.title))
    if label.subtitle:
        subtitle_size = min(14.5, 345 / len(label.subtitle))
        return (
            plate
            + text(150, 384, label.title, size, WHITE)
            + text(150, 400.5, label.subtitle, subtitle_size, WHITE, ITALIC)
        )
    return plate + text(150, 382.5 + size * 0.37, label.title, size, WHITE)
