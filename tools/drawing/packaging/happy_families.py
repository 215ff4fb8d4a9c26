"""The Happy Families box and leaflet. The names and imprint are the leaflet's; the layouts are ours."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.families import bun
from tools.drawing.figure import Arm, Pose, figure
from tools.drawing.frame import notice
from tools.drawing.geometry import box
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, BUTTER, GINGER, GOLD, GREEN, INK, RED, SKY, SPOTS, STOCK, WHITE
from tools.drawing.lettering import BOOK, ITALIC, PLAIN, text
from tools.drawing.packaging.backs import cottage
from tools.drawing.packaging.parts import STAR, fan, headline, ribbon, tuck_box
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import at, clip, cloud, dot, line, mirrored, outlined, rod

FATHERS = {
    "Block": "Butcher",
    "Brick": "Builder",
    "Bun": "Baker",
    "Chips": "Carpenter",
    "Fin": "Fishmonger",
    "Furrow": "Farmer",
    "Gammon": "Grocer",
    "Measure": "Milkman",
    "Mills": "Miller",
    "Potts": "Painter",
    "Snob": "Shoemaker",
    "Tryon": "Tailor",
}
MOTTO = "A source of innocent merriment"


def _imprint(x: float, y: float, colour: str) -> str:
    return (
        text(x, y, "Printed and Published by", 9, colour, ITALIC)
        + text(x, y + 13, "C. W. FAULKNER & CO., LTD.,", 11.5, colour)
        + text(x, y + 24.5, "81, GOLDEN LANE, E.C.1", 9, colour, spacing=0.5)
    )


def _family_portrait() -> str:
    """The Buns from the waist up, with the children waving in front."""
    likeness = Head(
        outline=faces.PLUMP_FACE, nose=faces.BULB_NOSE, details=faces.FRECKLES, hair=hair.curls(GINGER)
    )
    whites = Outfit(top=Cloth(WHITE), sleeve=LONG_SLEEVE, apron=Cloth(WHITE))
    frock = replace(whites, top=Cloth(RED, SPOTS))
    father = figure(
        Pose(
            neck=(104, 255),
            hip=(100, 380),
            arms=(Arm((46, 270), (44, 228)), Arm((150, 300), (156, 334))),
            girth=48,
            head_tilt=5,
            head_scale=0.98,
        ),
        replace(likeness, mouth=faces.moustache(GINGER), hat=hats.toque()),
        replace(whites, trimmings=at(0, 10, hair.bow(RED), 0.9)),
    )
    mother = figure(
        Pose(
            neck=(216, 253),
            hip=(220, 380),
            arms=(Arm((170, 300), (163, 332)), Arm((274, 270), (277, 228))),
            girth=46,
            head_tilt=-6,
            head_scale=0.98,
            looks_left=True,
        ),
        replace(likeness, mouth=faces.LIPS, hair=hair.topknot(GINGER)),
        frock,
    )
    son = figure(
        Pose(
            neck=(116, 342),
            hip=(116, 410),
            arms=(Arm((70, 366), (54, 334)), Arm((150, 380), (150, 410))),
            head_tilt=-7,
            head_scale=0.84,
        ),
        likeness,
        replace(whites, top=Cloth(SKY)),
    )
    daughter = figure(
        Pose(
            neck=(206, 344),
            hip=(206, 410),
            arms=(Arm((170, 380), (170, 410)), Arm((250, 370), (268, 338))),
            head_tilt=7,
            head_scale=0.8,
            looks_left=True,
        ),
        replace(
            likeness,
            eyes=faces.MERRY_EYES,
            hair=hair.ringlets(GINGER),
            hat=at(-20, -42, hair.bow(BLUE), 1.2, -22),
        ),
        replace(frock, top=Cloth(GREEN, SPOTS)),
    )
    return father + mother + son + daughter


def box_front() -> Picture:
    """The Bun family, framed like a photograph."""
    window = "M24 384V140q16 0 16-16H280q0 16 16 16V384Z"
    scene = at(0, 90, sunburst(BUTTER, 150, 140), 1.07) + _family_portrait()
    title = (
        headline(62, "HAPPY", 44)
        + headline(108, "FAMILIES", 44)
        + at(160, 45, mirrored(at(-117, 0, STAR, 1.4)))
    )
    streamer = at(160, 390, ribbon(244, RED) + text(0, 5, MOTTO, 13, INK, ITALIC))
    maker = text(160, 427, "C. W. FAULKNER & CO., LTD.", 12.5, WHITE, spacing=0.5)
    return tuck_box(BLUE, title + clip(window, scene) + rod(window, 3.5, GOLD) + streamer + maker)


def _shop_sign(name: str, trade: str, colour: str) -> str:
    awning = "".join(
        outlined(f"M{x} 0h10v6a5 4 0 0 1-10 0Z", WHITE if stripe % 2 else colour, 1.1)
        for stripe, x in enumerate(range(-45, 45, 10))
    )
    words = text(0, 23.5, f"Mr. {name.upper()}", 9.4, colour) + text(0, 35, f"the {trade}", 9.5, INK, ITALIC)
    return outlined(box(-44, 2, 88, 39), STOCK, 1.5) + awning + words


def box_back() -> Picture:
    """One whole family, above a shop sign for each of the twelve."""
    family = [
        bun.PICTURES[f"happy-families/bun-{role}"]() for role in ("father", "mother", "son", "daughter")
    ]
    signs = "".join(
        at(
            65 + index % 3 * 95,
            205 + index // 3 * 47,
            _shop_sign(*father, (RED, GREEN, BLUE, BROWN)[index % 4]),
        )
        for index, father in enumerate(FATHERS.items())
    )
    cards = at(160, 130, fan(family, 0.23, 3.6, 1070))
    return tuck_box(
        BLUE, headline(59, "HAPPY FAMILIES", 26) + cards + signs + _imprint(160, 404, WHITE), thumb_notch=True
    )


def _garden() -> str:
    fence = line("".join(f"M{x} 0v-13" for x in range(-112, -38, 7)) + "M-115-9H-38M-120 .5H-38", 1.6, RED)
    boughs = [(-80, -52, 13), (-92, -39, 12), (-68, -39, 12), (-80, -34, 11)]
    apples = "".join(
        dot(x, y, 2.2, WHITE) for x, y in ((-83, -55), (-74, -47), (-94, -40), (-83, -37), (-67, -36))
    )
    return fence + line("M-80.5 0V-30", 4.5, RED) + cloud(boughs, RED, 0) + apples


def leaflet() -> Picture:
    """A sheet printed in black and red."""
    border = line(box(11, 11, 288, 402), 2.4, RED) + line(box(15.5, 15.5, 279, 393), 0.7, RED)
    heading = text(155, 47, "HAPPY FAMILIES", 24, RED) + text(155, 65, MOTTO, 13, INK, ITALIC)
    vignette = at(155, 160, mirrored(_garden()) + at(0, 0, cottage(RED), 0.47))
    names = "".join(
        text(86 + index // 6 * 138, 180 + index % 6 * 24.5, f"Mr. {name.upper()}", 10.5)
        + text(86 + index // 6 * 138, 190 + index % 6 * 24.5, f"the {trade}", 9, RED, ITALIC)
        for index, (name, trade) in enumerate(FATHERS.items())
    )
    rules = line("M155 173V314", 1.6, RED, dash="0 5") + line("M40 342H270", 0.8, RED)
    remark = text(155, 333, "The real leaflet also gives the rules.", 11, INK, PLAIN)
    titles = text(155, 397, "Other titles: “All the Winners”, “Misfits”, “Can You Solve”", 8.8, INK, BOOK)
    printing = border + heading + vignette + names + rules + remark + _imprint(155, 355, INK) + titles
    return Picture(printing + notice(x=155, y=430, subject="leaflet"), width=310, stock=WHITE)


PICTURES: Pictures = {
    "happy-families/box-front": box_front,
    "happy-families/box-back": box_back,
    "happy-families/leaflet": leaflet,
}
