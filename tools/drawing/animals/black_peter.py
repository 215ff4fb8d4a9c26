"""Black Peter, the one card with no pair."""

from tools.drawing.animals.animal_card import animal_card
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BLUE, BROWN, BUTTER, GOLD, GREEN, INK, RED, ROSE, SCREEN, SKY, WHITE
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import ground, rays, shadow
from tools.drawing.shapes import at, dot, flat, line, mirrored, outlined, rod, solid

HEAD = (
    mirrored(
        outlined("M18-30L50-58L50-10Z", INK)
        + outlined("M-1-40Q44-40 50-6L62 2L52 8L60 20L46 22Q30 46-1 46Z", INK)
        + flat("M36-34L46-46V-24Z", ROSE)
        + flat("M8 0L40-16Q40 8 22 6Z", GOLD)
        + flat(oval(25, -2, 2.8, 8), INK)
        + line("M24 16L55 10M26 21L56 23", 1.5, WHITE)
        + line("M55 10L76 6M56 23L78 24", 1.6)
    )
    + flat("M-24 20Q-8 26 0 19Q8 26 24 20Q18 41 0 41T-24 20Z", RED)
    + mirrored(flat("M19 22l-5 13l-5-12ZM10 39l-3-7l-3 8Z", WHITE))
    + flat("M-7 8H7L0 17Z", ROSE)
)
HAT = (
    outlined("M12-44C14-92 60-104 84-78Q70-82 68-72Q58-78 54-66Q44-70 40-58Q26-58 12-44Z", WHITE)
    + line("M18-52Q34-90 72-85", 1.3)
    + solid("M-26-36L-21-78Q0-86 21-78L26-36Z", RED, inside=flat("M-30-54H30v14H-30Z", GOLD))
    + solid("M-44-40Q0-48 44-40Q30-26 0-27T-44-40Z", RED, shade=2)
)
BOOT = (
    solid("M-12 8V48H4V52H34C46 50 42 36 30 36Q12 34 12 24V8Z", RED)
    + solid("M-21-10Q0-4 21-12L15 14H-15Z", GOLD)
    + line("M-12 51H36", 4)
    + outlined(box(4, 30, 9, 9, 1), GOLD, 1.8)
)


def black_peter() -> Picture:
    """A fierce black cat in boots and a plumed hat, showing his claws against the moon."""
    night = (
        flat(box(0, 0, 300, 400), BLUE)
        + rays(160, 160, SKY, opacity=0.2)
        + outlined(oval(160, 165, 108), BUTTER, 2)
        + flat(oval(160, 165, 106), SCREEN)
        + ground(GREEN, 306)
        + shadow(156, 342, 78)
    )
    curl = "M180 268C250 300 278 262 256 240S252 204 272 206"
    tail = line(curl, 16, BUTTER) + line(curl, 13)
    cape = solid("M132 178Q70 200 46 280Q72 270 84 290Q106 274 126 288L190 190Z", RED, shade=8)
    body = (
        line("M140 250L122 292M172 250L192 290", 24)
        + outlined("M130 176C112 220 116 272 156 272S198 220 184 176Z", INK)
        + flat("M142 186H174L170 204L165 200L158 226L151 201L146 206Z", WHITE)
    )
    boots = at(120, 290, BOOT, 1, 4, True) + at(194, 290, BOOT, 1, -4)
    belt = rod("M124 244Q156 254 190 244", 8, BROWN) + outlined(box(147, 240, 19, 18, 3), GOLD)
    claws = "".join(
        at(246, 183, outlined("M-3-11Q-5-20 2-27Q1-18 4-11Z", WHITE, 1.6), turn=turn) for turn in (-8, 28, 64)
    )
    arms = (
        line("M132 194L98 218L122 238M182 194L218 212L244 186", 17)
        + claws
        + dot(246, 183, 13)
        + dot(246, 184, 5, ROSE)
    )
    art = night + tail + cape + body + boots + belt + arms + at(156, 138, HEAD + HAT, 1.08, -7)
    return animal_card(art, "Black Peter", INK, at(0, 1, HEAD, 0.3))


PICTURES: Pictures = {"black-peter/black-peter": black_peter}
