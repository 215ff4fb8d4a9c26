"""The pig."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, furry_limb, grin, hoofed_limb, merry_eye
from tools.drawing.animals.outdoors import flower
from tools.drawing.geometry import box, oval, polar
from tools.drawing.inks import BLUE, BROWN, BUTTER, CRUST, GOLD, INK, RED, ROSE, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import sunburst
from tools.drawing.shapes import at, cloud, flat, line, mirrored, outlined, rod, solid

SNOUT_PINK = "#EC8F7C"
HEAD = (
    mirrored(
        solid(
            "M14-40Q36-66 60-58Q62-34 44-18Z",
            ROSE,
            shade=2,
            inside=flat("M28-38Q40-54 53-52Q52-38 42-28Z", SNOUT_PINK),
        )
    )
    + solid("M0-44C32-44 48-24 52 2C58 34 28 48 0 48S-58 34-52 2C-48-24-32-44 0-44Z", ROSE, shade=4)
    + mirrored(merry_eye(22, -13) + line("M29-11l5-3", 2) + cheek(36, 12, 10))
    + grin(0, 26, 0.95)
    + outlined(oval(0, 7, 20, 15), SNOUT_PINK)
    + mirrored(flat(oval(7, 7, 3.2, 5.5), INK))
)


def _stage() -> str:
    boards = outlined(box(0, 300, 300, 100), CRUST, 1.8) + line(
        "".join(f"M{x} 301l{(x - 150) / 3} 56" for x in range(0, 310, 30)), 1.2, BROWN
    )
    curtain = solid(
        "M96 0Q104 120 128 200Q112 250 114 308H150V0Z",
        RED,
        inside=line("M114 20Q118 120 134 196M134 210Q126 260 127 306", 1.5),
    ) + rod("M126 202H150", 5, GOLD)
    pelmet = outlined("M-6 0V22" + "q26 22 52 0" * 6 + "V0Z", RED)
    return boards + flat(oval(156, 336, 70, 14), BUTTER) + at(150, 0, mirrored(curtain)) + pelmet


def pig() -> Picture:
    """A pig dancing on the tip of one trotter."""
    slipper = outlined("M-10-4Q0 4 10-4Q10 16 3 24H-3Q-10 16-10-4Z", BLUE) + line(
        "M-8-18L8-8M8-18L-8-8", 2, BLUE
    )
    legs = (
        furry_limb(((152, 260), (158, 290), (156, 314)), ROSE, 40, 17)
        + at(156, 314, slipper)
        + furry_limb(((130, 256), (96, 286), (66, 272)), ROSE, 38, 17)
        + at(66, 272, slipper, turn=114)
    )
    tail = rod("M116 220C94 222 84 204 96 200S102 220 78 212", 3.5, ROSE)
    arms = hoofed_limb(((190, 182), (246, 168), (240, 116)), ROSE, 26, 15, BROWN) + hoofed_limb(
        ((130, 182), (96, 186), (70, 166)), ROSE, 26, 15, BROWN
    )
    body = solid(
        "M126 156C104 190 104 230 112 250H204C214 226 212 190 192 156Z",
        ROSE,
        inside=outlined("M96 196Q130 186 160 200Q190 186 220 196V260H96Z", BLUE),
    )
    frills = [(*polar(0, -62, 84, angle), 14) for angle in range(42, 140, 12)]
    tutu = (
        cloud([(x * 1.2, y + 4, size) for x, y, size in frills], SKY, 5)
        + cloud(
            [*((x, y - 6, size) for x, y, size in frills), (-24, 2, 12), (0, 4, 12), (24, 2, 12)], WHITE, 4.4
        )
        + flat("M-46-14Q0-2 46-14V6H-46Z", WHITE)
        + line("M-36-6l-10 10M-14 0l-4 16M14 0l4 16M36-6l10 10", 1.4)
        + rod("M-47-15Q0-3 47-15", 6, GOLD)
    )
    garland = "".join(
        flower(x, y, colour, 0.9) for x, y, colour in ((-17, -43, WHITE), (17, -43, WHITE), (0, -47, RED))
    )
    art = (
        sunburst(BUTTER)
        + _stage()
        + legs
        + tail
        + arms
        + body
        + at(158, 246, tutu)
        + at(158, 122, HEAD + garland, 1.1, -9)
    )
    return animal_card(art, "Pig", BLUE, at(0, 2, HEAD, 0.3))


PICTURES: Pictures = {"black-peter/pig": pig}
