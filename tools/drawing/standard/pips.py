"""Ace to ten. Every pip stands upright, so that a heart is never mistaken for a spade."""

from functools import partial

from tools.drawing.geometry import Point, box, oval, polar
from tools.drawing.inks import GOLD, GREEN, LEAF, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import rays
from tools.drawing.shapes import at, clip, dot, flat, line, mirrored, outlined
from tools.drawing.standard.frames import corner_index, file_name, notice
from tools.drawing.standard.suits import SUITS, Suit

MIDDLE = (150, 212)
PANEL = "M74 12H226q0 16 16 16V396q-16 0-16 16H74q0-16-16-16V28q16 0 16-16Z"
PANEL_RULE = "M78 17H222q2 13 15 15V392q-13 2-15 15H78q-2-13-15-15V32q13-2 15-15Z"


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-47, 47)]


def _singles(*rows: float) -> list[Point]:
    return [(0, y) for y in rows]


# The size of the pips, and their places about the middle of the panel.
LAYOUTS = {
    "2": (1.7, _singles(-105, 105)),
    "3": (1.45, _singles(-125, 0, 125)),
    "4": (1.08, _pairs(-120, 120)),
    "5": (1.08, _pairs(-120, 120) + _singles(0)),
    "6": (1.08, _pairs(-130, 0, 130)),
    "7": (1.02, _pairs(-136, 0, 136) + _singles(-68)),
    "8": (1.02, _pairs(-136, 0, 136) + _singles(-68, 68)),
    "9": (0.92, _pairs(-147, -49, 49, 147) + _singles(0)),
    "10": (0.92, _pairs(-147, -49, 49, 147) + _singles(-98, 98)),
}


def _card(rank: str, suit: Suit, art: str) -> Picture:
    corners = "".join(dot(x, y, 4.5, GOLD) for x in (63, 237) for y in (17, 407))
    panel = flat(PANEL, WHITE) + clip(PANEL, art) + line(PANEL_RULE, 1.6, GOLD) + line(PANEL, 2.6, suit.ink)
    index = corner_index(rank, suit)
    return Picture(panel + corners + index + at(241, 286, index) + notice())


def number_card(rank: str, suit: Suit) -> Picture:
    """Bold pips, each with a glint, over a faint sunburst."""
    scale, places = LAYOUTS[rank]
    pips = "".join(suit.badge(x, y, scale) for x, y in places)
    return _card(rank, suit, rays(*MIDDLE, suit.tint, opacity=0.28) + at(*MIDDLE, pips))


def _laurel() -> str:
    leaf = "M0 0Q11-9 25 0Q11 9 0 0Z"
    leaves = "".join(
        at(*polar(0, -66, 66, angle), outlined(leaf, colour, 1.8), 0.95, angle - 90 + splay)
        for angle in (34, 51, 68)
        for splay, colour in ((34, GREEN), (-34, LEAF))
    )
    return mirrored(line("M-16 10Q36-2 55-29", 3) + leaves) + outlined(oval(0, 5, 6), GOLD, 2)


def ace(suit: Suit) -> Picture:
    """One great engraved pip on a medallion, between two wreaths."""
    rim = oval(0, 0, 80, 92)
    medallion = outlined(rim, WHITE, 13) + line(rim, 8.5, GOLD) + line(rim, 3.4, WHITE, dash="0 9.02")
    scrollwork = mirrored(line("M0 14C2 2 9-11 19-7C26-3 21 7 15 3", 2.4, GOLD)) + flat(
        "M0-3Q-8-13 0-24Q8-13 0-3Z", GOLD
    )
    inlay = clip(suit.sign, line(suit.sign, 6.4, WHITE) + line(suit.sign, 4.6, suit.ink))
    engraved = suit.pip(0, 0, 2.1) + at(0, 0, inlay, 2.1) + scrollwork
    device = medallion + engraved + at(0, -160, _laurel(), 1.05, 180) + at(0, 160, _laurel(), 1.05)
    backdrop = flat(box(0, 0, 300, 440), suit.tint) + rays(*MIDDLE, WHITE, opacity=0.45)
    return _card("ace", suit, backdrop + at(*MIDDLE, device))


PICTURES: Pictures = {
    **{file_name("ace", suit): partial(ace, suit) for suit in SUITS},
    **{file_name(rank, suit): partial(number_card, rank, suit) for suit in SUITS for rank in LAYOUTS},
}
