"""What the boxes and the printed rules are made of."""

from collections.abc import Sequence

from tools.drawing.frame import notice
from tools.drawing.geometry import box, oval, polar, polyline
from tools.drawing.inks import GOLD, INK, SCREEN, STOCK, WHITE
from tools.drawing.lettering import text
from tools.drawing.picture import Picture
from tools.drawing.shapes import at, clip, flat, line, mirrored, outlined

BOX_WIDTH, BOX_HEIGHT = 320, 464
CARD_EDGE = box(0, 0, 300, 440, 16)
STAR = outlined(
    polyline(polar(0, 0, 4.4 if tip % 2 else 10, tip * 36 - 90) for tip in range(10)) + "Z", GOLD, 1.6
)


def tuck_box(colour: str, art: str, *, thumb_notch: bool = False) -> Picture:
    """One face of a box. The art has x 16 to 304 and y 16 to 430."""
    whole = box(0, 0, BOX_WIDTH, BOX_HEIGHT)
    board = flat(whole, SCREEN, 0.12) + line(box(10, 10, 300, 426, 5), 2, GOLD)
    strip = outlined(box(-4, 443, 328, 30), STOCK, 1.6) + notice(x=160, y=457.5, size=12, subject="box")
    folds = line(whole, 7, f"{INK}33") + line(box(3.5, 3.5, 313, 470), 0.7, f"{WHITE}55")
    notch = ""
    if thumb_notch:
        cut = oval(160, -3, 27)
        notch = (
            line(cut, 3.5, f"{INK}66")
            + outlined(cut, STOCK, 1)
            + clip(cut, flat(box(130, 0, 60, 5), INK, 0.2))
        )
    return Picture(board + art + strip + folds + notch, BOX_WIDTH, BOX_HEIGHT, colour)


def headline(y: float, words: str, size: float, colour: str = GOLD) -> str:
    """Block letters across a box, with a key line and a drop shadow."""
    keyed = f'<g stroke="{INK}" stroke-width="4.5" stroke-linejoin="round">{text(160, y, words, size)}</g>'
    return at(2, 2.5, keyed) + keyed + text(160, y, words, size, colour)


def ribbon(width: float, colour: str) -> str:
    """A blank white streamer 28 tall, about its centre, with coloured tails."""
    tail = outlined(f"M{-width / 2 - 18} -8h34v28h-34l10-14Z", colour, 2)
    return mirrored(tail) + outlined(box(-width / 2, -14, width, 28, 2), WHITE, 2)


def miniature(card: Picture, scale: float) -> str:
    """A whole card, about its centre."""
    face = flat(CARD_EDGE, card.stock) + card.body + line(CARD_EDGE, 1.3 / scale)
    return at(0, 0, at(-150, -220, at(5, 8, flat(CARD_EDGE, INK, 0.3)) + face), scale)


def fan(cards: Sequence[Picture], scale: float, step: float, radius: float) -> str:
    """Cards `step` degrees apart, on an arc whose top is the origin."""
    turns = [(place - (len(cards) - 1) / 2) * step for place in range(len(cards))]
    return "".join(
        at(*polar(0, radius, radius, turn - 90), miniature(card, scale), turn=turn)
        for turn, card in zip(turns, cards, strict=True)
    )
