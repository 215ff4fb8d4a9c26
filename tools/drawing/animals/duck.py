"""The duck."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.animals.features import cheek, eye
from tools.drawing.animals.outdoors import drop
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, GINGER, GOLD, GREEN, INK, LEAF, RED, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, sunburst
from tools.drawing.shapes import at, dot, flat, line, outlined, rod, solid

HEAD = (
    outlined("M-8-32Q-22-44-16-50Q-6-46-3-38Q-4-52 5-53Q9-42 6-32Z", GOLD, 2.4)
    + solid(oval(0, 0, 38, 37), GOLD, shade=4)
    + outlined("M16 16L56 20Q52 36 30 32Q18 28 16 16Z", GINGER)
    + flat("M20 16L50 20Q36 28 20 16Z", INK)
    + outlined("M12 14Q20-2 34 2Q46 8 62 2Q72 6 62 14Q40 24 12 14Z", GINGER)
    + dot(33, 7, 1.5)
    + eye(0, -6, 1.1)
    + eye(23, -10, 0.9)
    + cheek(-10, 14)
)
BOOT = (
    solid("M-13-26H13V-4C36-4 38 6 36 12H-14Z", RED, shade=3)
    + line("M-14 12H36", 4.5)
    + outlined(box(-15, -29, 30, 7, 3), WHITE, 2)
)


def _umbrella() -> str:
    canopy = "M-92-108C-84-182 84-182 92-108q-23-14-46 0q-23-14-46 0q-23-14-46 0q-23-14-46 0Z"
    panels = outlined("M0-164Q-42-152-46-100H0ZM0-164Q42-152 46-100H100V-170Z", WHITE, 2)
    return rod("M0-170V22a8 8 0 0 1-16 0", 3.5, BROWN) + solid(canopy, RED, inside=panels)


def duck() -> Picture:
    """A duck in boots, stamping in a puddle under an umbrella."""
    places = (
        (30, 160),
        (50, 196),
        (26, 236),
        (270, 130),
        (262, 190),
        (276, 228),
        (244, 30),
        (272, 58),
        (78, 28),
    )
    rain = "".join(drop(x, y, 12, BLUE, 0.85) for x, y in places)
    puddle = outlined(
        "M60 322C50 304 130 300 170 304S270 306 262 326S200 346 150 344S44 342 60 322Z", BLUE, 2
    ) + line("M96 330q44 14 96 0M206 322q20 0 30-4", 2, WHITE)
    splash = drop(98, 308, 130) + drop(76, 296, 110) + drop(196, 314, -130) + drop(110, 292, 160, scale=0.8)
    legs = (
        rod("M146 270L142 300M182 264L212 276", 7, GINGER)
        + at(140, 320, BOOT)
        + at(230, 284, BOOT, 0.95, -58)
    )
    body = solid(
        "M152 176C150 204 104 214 66 190C62 250 100 282 156 280C214 278 226 226 200 196V176Z", GOLD, shade=7
    )
    scarf = outlined("M196 192l22 12l-12 10Z", GREEN) + rod("M152 188Q176 200 201 188", 8, GREEN)
    wing = outlined(
        "M170 222C160 212 140 214 122 208C108 206 106 218 116 222C104 226 110 236 120 236C114 246 150 264 172 244",
        BUTTER,
    )
    art = (
        sunburst(SKY)
        + rain
        + ground(LEAF, 286)
        + puddle
        + legs
        + splash
        + body
        + at(116, 220, _umbrella(), 1, 14)
        + wing
        + scarf
        + at(182, 156, HEAD, 1.05, -6)
    )
    return animal_card(art, "Duck", BLUE, at(-5, 2, HEAD, 0.38))


PICTURES: Pictures = {"black-peter/duck": duck}
