"""The joker, and the back of the pack."""

from tools.drawing import faces, hair
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval, polar
from tools.drawing.hands import OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BUTTER, GINGER, GOLD, GREEN, HOOPS, RED, WHITE
from tools.drawing.lettering import PLAIN, text
from tools.drawing.picture import Picture, Pictures
from tools.drawing.scenery import rays, sunburst
from tools.drawing.shapes import at, clip, flat, line, outlined, rod, solid
from tools.drawing.standard.frames import FOLDER, notice, portrait
from tools.drawing.standard.regalia import jewel
from tools.drawing.standard.settings import STAR, chequered_floor
from tools.drawing.standard.suits import CLUBS, DIAMONDS, HEARTS, SPADES

FOOLS_CAP = (
    solid("M-18-34C-20-66 0-86 26-78Q10-66 18-34Z", GOLD, shade=3)
    + solid("M-34-22Q-42-44-58-28C-58-68-12-68 0-32Z", RED, shade=3)
    + solid("M34-22Q42-44 58-28C58-68 12-68 0-32Z", BLUE, shade=3)
    + rod("M-33-21Q0-35 33-22", 6, GREEN)
    + "".join(jewel(x, y, GOLD) for x, y in ((-58, -24), (58, -24), (29, -77)))
)
CURLED_SHOE = outlined("M-8-5H7Q14 8 24 2Q28-2 27-8C40 6 28 14 18 14H-9Q-12 5-8-5Z", GOLD) + jewel(
    26, -10, RED
)


def _points(y: float, width: float, colour: str) -> str:
    """A dagged edge hung with bells."""
    step = width / 3
    edge = f"M{-width * 0.7} {y}H{width * 0.7}L{width} {y + 20}l{-step * 1.4} -6L0 {y + 26}L{step * 1.4 - width} {y + 14}L{-width} {y + 20}Z"
    bells = "".join(
        at(x, y + drop, jewel(0, 0, GOLD), 0.75) for x, drop in ((-width, 22), (0, 28), (width, 22))
    )
    return outlined(edge, colour) + bells


def joker() -> Picture:
    """A jester on one leg, juggling the four suits."""
    pose = Pose(
        neck=(164, 188),
        hip=(160, 254),
        arms=(Arm((112, 230), (80, 208), OpenHand(-20)), Arm((222, 222), (252, 192), OpenHand(25))),
        legs=(Leg((146, 294), (150, 328), foot_flip=True), Leg((212, 266), (222, 302), -25)),
        girth=26,
        head_tilt=-8,
        head_scale=1.12,
    )
    lozenges = "".join(DIAMONDS.pip(x, y, 0.3, GOLD) for x in (-16, 0, 16) for y in (28, 49))
    outfit = Outfit(
        top=Cloth(RED),
        sleeve=LONG_SLEEVE,
        lower="trousers",
        lower_cloth=Cloth(BLUE, HOOPS),
        shoe=CURLED_SHOE,
        collar="",
        trimmings=lozenges + _points(60, 36, GREEN),
    )
    head = Head(nose=faces.BULB_NOSE, hair=hair.Hair(hair.bob(GINGER).behind), hat=FOOLS_CAP)
    flying = ((CLUBS, 86, 168, -15), (HEARTS, 94, 54, -15), (SPADES, 236, 46, 15), (DIAMONDS, 262, 144, 12))
    signs = "".join(at(x, y, suit.badge(0, 0, 0.56), turn=turn) for suit, x, y, turn in flying)
    jester = figure(pose, head, outfit, under_chin=at(*pose.neck, _points(0, 34, WHITE)))
    index = "".join(text(31, 44 + row * 35, letter, 44, BLUE, PLAIN) for row, letter in enumerate("JOKER"))
    return portrait(sunburst(BUTTER) + chequered_floor(BLUE) + signs + jester, index, "JOKER", BLUE, 198)


def back() -> Picture:
    """The four signs in a rosette, on a starred green trellis."""
    field = box(21, 21, 258, 384, 3)
    trellis = "".join(f"M{x} -3l360 480M{x} -3l-360 480" for x in range(-282, 620, 36))
    stars = "".join(
        at(6 + 36 * column + 18 * (row % 2), 21 + 24 * row, flat(STAR, WHITE), 0.8)
        for column in range(9)
        for row in range(17)
    )
    cloth = flat(box(12, 12, 276, 402, 8), GREEN) + clip(field, line(trellis, 1.6, GOLD) + stars)
    petals = "".join(outlined(oval(*polar(0, 0, 88, angle), 15), GOLD, 2.2) for angle in range(0, 360, 18))
    disc = oval(0, 0, 86)
    signs = "".join(
        at(*polar(0, 0, 46, quarter * 90 - 90), suit.badge(0, 0, 0.8), turn=quarter * 90)
        for quarter, suit in enumerate((SPADES, HEARTS, CLUBS, DIAMONDS))
    )
    rosette = petals + flat(disc, WHITE) + clip(disc, rays(0, 0, BUTTER, opacity=0.6)) + rod(disc, 4, RED)
    device = at(150, 213, rosette + signs + jewel(0, 0, GOLD))
    return Picture(cloth + line(field, 2, WHITE) + device + notice(GREEN), stock=WHITE)


PICTURES: Pictures = {f"{FOLDER}/joker": joker, f"{FOLDER}/back": back}
