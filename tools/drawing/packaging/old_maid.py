"""The Old Maid box and instructions card. The layouts and the wording of the rules are ours."""

from tools.drawing import faces, hair, players
from tools.drawing.frame import notice
from tools.drawing.geometry import box, oval
from tools.drawing.hands import OPEN_HAND
from tools.drawing.heads import Head
from tools.drawing.inks import (
    BLUE,
    BUTTER,
    GOLD,
    GREEN,
    INK,
    LATTICE,
    LEAF,
    RED,
    ROSE,
    SILVER,
    SKY,
    STOCK,
    WHITE,
)
from tools.drawing.lettering import ITALIC, PLAIN, text
from tools.drawing.packaging.backs import old_maid_back
from tools.drawing.packaging.parts import STAR, fan, headline, miniature, ribbon, tuck_box
from tools.drawing.parrot import parrot
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import rays, sunburst
from tools.drawing.shapes import at, clip, cloud, flat, line, mirrored, outlined, rod, solid
from tools.drawing.sports import archery, canoeing, football, ice_skating, old_maid, tennis

CARDS = {
    **archery.PICTURES,
    **canoeing.PICTURES,
    **football.PICTURES,
    **ice_skating.PICTURES,
    **old_maid.PICTURES,
    **tennis.PICTURES,
}
SPORTS = (
    ("Archery", "Boxing", "Canoeing", "Cricket", "Cycling", "Diving"),
    ("Fishing", "Football", "Hockey", "Hurdling", "Ice Skating"),
    ("Netball", "Rugby", "Running", "Table Tennis", "Tennis", "Tobogganing"),
)
MAKER = text(160, 427, "a tower press product made in england", 12.5, WHITE, ITALIC)


def _cards(*names: str) -> list[Picture]:
    return [CARDS[f"old-maid/{name}"]() for name in names]


def _winking_lady() -> str:
    """The Old Maid's head and shoulders, about her collar."""
    head = Head(
        outline=faces.LONG_FACE,
        eyes=faces.eye_pair(faces.BRIGHT_EYE, faces.MERRY_EYE),
        nose=faces.FINE_NOSE,
        mouth=faces.LIPS,
        details=faces.spectacles() + faces.WRINKLES,
        hair=hair.bun(SILVER),
    )
    shawl = "M0-4C-62-4-84 24-96 84Q0 116 96 84C84 24 62-4 0-4Z"
    dress = solid(box(-66, 60, 132, 100), BLUE) + mirrored(rod("M-76 70Q-108 130-84 118", 23, BLUE))
    blouse = outlined("M-24-3H24L0 70Z", WHITE) + solid(box(-15, -24, 30, 30, 6), WHITE)
    pearls = cloud([(x, 8 - abs(x) / 4, 3.6) for x in range(-21, 22, 7)], WHITE, 3.2)
    brooch = outlined(oval(0, 21, 7, 8.5), GOLD, 2) + flat(oval(0, 21, 3.6, 5), RED)
    body = dress + solid(shawl, GREEN, inside=flat(shawl, LATTICE, 0.45)) + blouse + pearls + brooch
    return body + at(-3, -62, head.draw(), 1.25, -5)


def box_front() -> Picture:
    """The Old Maid winks over a hand of cards, between two parrots."""
    window = "M24 392V160C24 108 84 88 160 88S296 108 296 160V392Z"
    perch = rod("M-140 0H-76", 4, GOLD) + at(
        -103, -3, parrot(body=LEAF, wing=GREEN, key_line=INK, bill=GOLD), 0.66
    )
    hand = at(-69, 1, outlined(box(-15, -14, 9, 28, 2), WHITE, 2) + at(0, 0, OPEN_HAND, 1.4), turn=-20)
    scene = (
        at(0, 30, sunburst(BUTTER, 150, 140), 1.07)
        + at(160, 226, mirrored(perch))
        + at(160, 244, _winking_lady())
        + at(160, 324, fan(_cards("archery", "tennis", "canoeing", "football"), 0.21, 11, 190))
        + at(160, 356, mirrored(hand))
    )
    picture = clip(window, scene) + rod(window, 3.5, GOLD)
    streamer = at(
        160, 392, ribbon(232, BLUE) + text(0, 5.5, "17 pairs of sporting children", 14, INK, ITALIC)
    )
    stars = at(160, 101, mirrored(at(-127, 0, STAR)))
    return tuck_box(RED, headline(70, "OLD MAID", 44) + picture + stars + streamer + MAKER)


def box_back() -> Picture:
    """Three pairs, and the names of all seventeen."""
    pairs = "".join(
        at(x, y, fan(_cards(name, name), 0.205, 11, 125), turn=turn)
        for name, x, y, turn in (
            ("football", 68, 146, -4),
            ("canoeing", 252, 146, 4),
            ("ice-skating", 160, 138, 0),
        )
    )
    panel = outlined(box(24, 214, 272, 160, 8), STOCK) + line(box(29, 219, 262, 150, 5), 1, RED)
    names = "".join(
        text(72 + column * 86, 254 + row * 20 + (6 - len(sports)) * 10, sport, 11.5, INK, ITALIC)
        for column, sports in enumerate(SPORTS)
        for row, sport in enumerate(sports)
    )
    rules = line("M114 246V356M200 246V356", 1.8, RED, dash="0 5")
    streamer = at(160, 216, ribbon(170, BLUE) + text(0, 6, "THE 17 PAIRS", 17, RED))
    remark = text(160, 398, "The real box lists other card games.", 14, WHITE, PLAIN)
    art = headline(69, "OLD MAID", 35) + pairs + panel + names + rules + streamer + remark + MAKER
    return tuck_box(RED, art + at(160, 55, mirrored(at(-131, 0, STAR))), thumb_notch=True)


def _child(name: str, mood: str, held: str) -> str:
    """A player holding cards at a table, filling one step's panel."""
    player = players.PLAYERS[name]
    table = outlined(box(-40, players.TABLE_EDGE, 340, 80), GREEN, 4)
    layers = (
        players.bust(player, players.MOODS[mood])
        + table
        + players.arms(player)
        + at(players.MIDDLE, 218, held)
        + players.hands(player)
    )
    return at(7, 0, layers, 0.44)


def _dealing() -> str:
    back = miniature(old_maid_back(), 0.095)
    piles = "".join(
        at(x + layer * 2, y - layer * 2, back, turn=turn + layer * 7)
        for x, y, turn in ((24, 88, -22), (62, 96, -7), (100, 90, 8))
        for layer in range(3)
    )
    paths = line("M44 34Q26 40 22 58M64 56V68M84 34Q102 40 106 58", 2.4, INK, dash="0 5")
    return piles + paths + "".join(at(61 + layer * 2.4, 34 - layer * 2.4, back) for layer in range(3))


def _reaching(sleeve: str) -> str:
    cuff = outlined(box(-12, -11, 7, 22, 2), WHITE, 2)
    return outlined(box(-70, -10, 60, 20), sleeve) + cuff + at(0, 0, OPEN_HAND, 1.1)


def _taking() -> str:
    back = old_maid_back()
    chosen = at(68, 52, miniature(back, 0.125), turn=4)
    return (
        at(36, 82, miniature(back, 0.125), turn=-24)
        + at(54, 77, miniature(back, 0.125), turn=-9)
        + chosen
        + at(88, 83, miniature(back, 0.125), turn=20)
        + at(54, 103, _reaching(RED), turn=-38)
        + at(86, 31, _reaching(BLUE), turn=-24, flip=True)
    )


def _step(number: int, colour: str, art: str, words: tuple[str, str]) -> str:
    panel = box(0, 0, 128, 122, 7)
    picture = clip(panel, flat(panel, colour) + rays(64, 60, WHITE, opacity=0.36) + art) + line(panel, 2.2)
    badge = outlined(oval(9, 9, 12), RED, 2) + text(9, 14.6, str(number), 16, WHITE)
    return picture + badge + text(64, 137, words[0], 13, INK, PLAIN) + text(64, 151, words[1], 13, INK, PLAIN)


def instructions() -> Picture:
    """The game in four pictures."""
    steps = (
        (SKY, _dealing(), ("Deal out", "all the cards.")),
        (BUTTER, at(64, 63, fan(_cards("tennis", "tennis"), 0.175, 10, 318)), ("Put down", "your pairs.")),
        (LEAF, _taking(), ("Take turns to pick a", "neighbour’s card.")),
        (
            ROSE,
            _child("sam", "oh", fan(_cards("old-maid"), 0.25, 0, 0)),
            ("Don’t be left with", "the Old Maid!"),
        ),
    )
    panels = "".join(
        at(16 + index % 2 * 140, 74 + index // 2 * 163, _step(index + 1, *step))
        for index, step in enumerate(steps)
    )
    heading = (
        outlined(box(12, 12, 276, 50, 8), RED)
        + text(150, 28, "How to play", 13, WHITE, ITALIC)
        + text(150, 54, "OLD MAID", 25, WHITE)
        + at(150, 37, mirrored(at(-108, 0, STAR, 1.2)))
    )
    remark = text(150, 410, "The wording is ours, not the real card’s.", 12, RED, ITALIC)
    return Picture(heading + panels + remark + notice())


PICTURES: Pictures = {
    "old-maid/box-front": box_front,
    "old-maid/box-back": box_back,
    "old-maid/instructions": instructions,
}
