"""The horse."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, hoofed_limb, wide_eye
from tools.drawing.animals.outdoors import tufts
from tools.drawing.geometry import box, oval, polar
from tools.drawing.inks import BLUE, BROWN, BUTTER, DEEP, FLESH, GOLD, INK, LEAF, RED, ROSE, WHITE
from tools.drawing.lettering import text
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, flat, line, outlined, rod, solid

HEAD = (
    outlined("M2-32Q4-52 16-60Q24-44 18-26Z", DEEP)
    + solid(
        "M-28-16C-22-42 18-42 30-18L56 18C72 40 50 62 28 54Q14 48 6 34C-22 32-34 8-28-16Z",
        DEEP,
        shade=4,
        inside=flat("M8-34Q20-10 38 20L50 14L20-36Z", WHITE)
        + outlined("M10 44Q22 14 62 14L80 70H10Z", FLESH, 2),
    )
    + outlined("M-24-22Q-32-46-22-60Q-6-48-6-30", DEEP)
    + flat("M-19-30Q-24-42-21-50Q-12-42-12-32Z", ROSE)
    + outlined("M-10-36Q10-52 28-26Q16-28 12-22Q6-28 0-20Q-2-28-10-36Z", INK)
    + wide_eye(0, -4, 9.5, (2, 0))
    + cheek(-8, 17, 8)
    + flat(oval(49, 28, 3, 4.5), INK)
    + outlined("M22 36Q36 46 54 44Q36 58 22 36Z", WHITE, 2)
)
ROSETTE = (
    outlined("M-3 4L-11 30L-4 27L1 32L3 14L7 31L11 25L17 27L6 2Z", BLUE, 1.8)
    + cloud([(*polar(0, 0, 10, angle), 4.4) for angle in range(0, 360, 36)], RED, 3.4)
    + outlined(oval(0, 0, 8.5), WHITE, 1.4)
    + text(0, 4.6, "1", 13)
)


def _jump() -> str:
    poles = "".join(
        rod(f"M176 {y}H266", 8, WHITE) + line(f"M192 {y}H266", 8, RED, dash="18 18", cap="butt")
        for y in (292, 318)
    )
    return poles + "".join(
        solid(box(x, 274, 13, 66, 3), WHITE, shade=3) + outlined(oval(x + 6.5, 271, 7), GOLD, 2)
        for x in (170, 260)
    )


def horse() -> Picture:
    """A prize horse taking off at a jump."""
    flags = "".join(
        at(x, y, outlined("M-11 0H11L0 22Z", colour, 1.6), turn=turn)
        for x, y, turn, colour in (
            (74, 26, 12, RED),
            (102, 30, 4, WHITE),
            (130, 30, -4, BLUE),
            (158, 25, -14, RED),
        )
    )
    showground = (
        line("M50 20Q120 44 190 12", 1.6)
        + flags
        + ground(LEAF, 292)
        + tufts((28, 322), (150, 310))
        + shadow(92, 340, 56)
        + _jump()
    )
    tail = outlined(
        "M84 180C66 146 34 150 18 178Q30 174 36 176Q18 192 20 216Q32 200 42 200Q38 210 42 220C48 196 62 186 76 196Z",
        INK,
    )
    mane = outlined(
        "M198 56Q166 44 148 62L162 68Q138 72 130 92L148 90Q128 104 124 124L142 118Q130 132 130 150L176 140Z",
        INK,
    )
    far = hoofed_limb(((116, 240), (134, 282), (118, 326)), BROWN, 36, 15) + hoofed_limb(
        ((192, 186), (256, 166), (260, 202)), BROWN, 28, 14
    )
    body = solid(
        "M176 80C160 106 160 136 142 158C124 178 88 186 80 218C74 252 104 272 132 258C160 248 196 224 208 196C220 172 210 146 216 110Z",
        DEEP,
        shade=7,
        inside=outlined("M106 172L132 216Q156 212 172 188L146 144Z", RED)
        + line("M118 182L135 209Q152 205 164 189L148 162", 2.4, GOLD, dash="0 6"),
    )
    near = hoofed_limb(((104, 232), (94, 282), (68, 326)), DEEP, 44, 15) + hoofed_limb(
        ((186, 202), (244, 204), (226, 232)), DEEP, 30, 15
    )
    art = (
        sunburst(BUTTER)
        + showground
        + at(8, 32, tail)
        + at(-3, 8, mane)
        + far
        + body
        + near
        + at(190, 158, ROSETTE)
        + at(202, 93, HEAD, 1.08, -6)
    )
    return animal_card(art, "Horse", BLUE, at(-4, 0, HEAD, 0.32))


PICTURES: Pictures = {"black-peter/horse": horse}
