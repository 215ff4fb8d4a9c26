"""The Bricks, who build: broad-faced and curly, each with a cleft chin."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import Cloth, Outfit
from tools.drawing.families import brick_props as props
from tools.drawing.families.brick_props import BRICK_RED, brick, brickwork
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval, polar
from tools.drawing.hair import Hair
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BUTTER, CRUST, DEEP, GOLD, GREEN, INK, RED, SKY, TAN, WHITE
from tools.drawing.scenery import ground, shadow, sunburst
from tools.drawing.shapes import at, cloud, dot, line, mirrored, outlined, rod, solid

BROAD_FACE = "M-36-8C-38-48 38-48 37-8C46 14 40 32 22 39Q13 48 6 43Q-2 48-11 40C-36 34-44 14-36-8Z"
WIDE_NOSE = line("M0 6C-7 8-5 15 1 14Q7 18 13 14C19 15 20 8 14 6", 2)
CLEFT = line("M6 43v-5", 2)
MOUSTACHE = at(0, 2, faces.GRIN) + outlined(
    "M7 17C-4 12-14 18-16 26Q-4 25 7 22Q18 25 29 25C27 17 18 12 7 17Z", INK, 1.5
)
LASHES = line("M-11-5l-4-3M-12-2l-4-1M23-5l4-3M24-2l4-1", 1.5)
EARRINGS = mirrored(outlined(oval(41, 18, 4.5), GOLD, 1.8))


def _tight_curls(x: float, y: float, radius: float, angles: range) -> str:
    """An arc of small curls round (x, y)."""
    centres = [polar(x, y, radius, angle) for angle in angles]
    glints = "".join(at(*centre, line("M-2 1a2.5 2.5 0 1 1 4 1", 1, DEEP)) for centre in centres)
    return cloud([(*centre, 6.5) for centre in centres], INK) + glints


CROP = _tight_curls(0, -8, 39, range(195, 350, 15)) + _tight_curls(0, 4, 37, range(210, 335, 15))
PUFF = dot(0, 0, 10) + _tight_curls(0, 0, 11, range(0, 360, 45))

FAMILY = Family(
    name="Brick",
    trade="Builder",
    colour=BRICK_RED,
    wall=SKY,
    emblem=at(0, 7, brickwork((-15, 2), (0, 1)), 0.64),
)
LIKENESS = Head(
    skin=DEEP,
    ears=at(0, 0, faces.EARS, 1.13),
    outline=BROAD_FACE,
    nose=WIDE_NOSE,
    mouth=at(0, 1, faces.GRIN),
    details=CLEFT,
    hair=Hair(over=CROP),
)


def _dungarees(shirt: str, waist: float, girth: float) -> Outfit:
    """Blue dungarees for a trunk `waist` long."""
    side = girth - 1
    bib = f"M-14 24H14Q15 {waist - 24} {side + 1} {waist - 20}L{side} {waist + 2}Q0 {waist + 12} {-side} {waist + 2}L{-side - 1} {waist - 20}Q-15 {waist - 24} -14 24Z"
    strap = rod("M11 26l4-24", 3.5, BLUE) + outlined(box(7, 25, 7, 7, 3.5), GOLD, 1.4)
    pocket = line("M-8 38h16v9q-8 6-16 0Z", 1.4, WHITE)
    return Outfit(top=Cloth(shirt), lower="trousers", trimmings=solid(bib, BLUE) + mirrored(strap) + pocket)


def _site(skyline: str = "") -> str:
    """Sky and sandy ground, with anything far off between them."""
    grit = line("M24 322h4M60 346h5M150 312h4M196 348h5M270 330h4M110 320h3", 2.4, TAN)
    return sunburst(SKY) + skyline + ground(BUTTER, 302) + grit + awning(BRICK_RED)


def father() -> str:
    """Carries a hod of bricks and sets foot on the ladder."""
    pose = Pose(
        neck=(166, 170),
        hip=(153, 248),
        arms=(Arm((106, 232), (88, 200), Fist(-2)), Arm((230, 216), (263, 186), Fist(3))),
        legs=(Leg((132, 292), (124, 326)), Leg((216, 252), (228, 290))),
        girth=36,
        head_tilt=3,
    )
    head = replace(LIKENESS, mouth=MOUSTACHE, hat=at(0, -6, hats.cap(GREEN), 1.08))
    wall = at(0, 326, brickwork(*((255 + row % 2 * 15, 3) for row in range(14))))
    return (
        _site(at(52, 298, props.HOUSE, 0.85))
        + wall
        + shadow(170, 342, 84)
        + at(236, 340, props.ladder(280), turn=3)
        + figure(pose, head, _dungarees(GOLD, 79, 36), under_hands=at(88, 200, props.HOD, 0.92, -2))
    )


def mother() -> str:
    """Lays the next brick of her wall with a flourish of the trowel."""
    pose = Pose(
        neck=(152, 168),
        hip=(134, 246),
        arms=(Arm((92, 206), (80, 166), Fist(-4)), Arm((214, 190), (232, 214), OpenHand(20))),
        legs=(Leg((112, 292), (100, 326), foot_flip=True), Leg((158, 288), (152, 326))),
        girth=30,
        head_tilt=8,
    )
    scarf = line("M-36-24Q0-56 37-24", 15) + line("M-36-24Q0-56 37-24", 10, RED)
    scarf += line("M-32-27Q0-53 37-24", 3.4, WHITE, dash="0 10") + at(16, -42, hair.bow(RED), 1.1, 20)
    head = replace(
        LIKENESS, hair=Hair(at(-4, -54, PUFF, 1.15), CROP), details=CLEFT + LASHES + EARRINGS, hat=scarf
    )
    wall = brickwork((204, 4), (189, 5), (204, 4), (189, 5), (204, 4), (219, 3), (264, 2), (279, 1))
    mortar = cloud([(x, 248, 3.5) for x in range(214, 248, 6)], WHITE, 3.4)
    return (
        _site()
        + rod("M274 240V70M236 124H300M274 160L246 126", 4, CRUST)
        + at(250, 119, props.ROBIN, flip=True)
        + shadow(130, 342, 62)
        + at(0, 340, wall)
        + mortar
        + at(44, 338, props.BUCKET)
        + figure(
            pose,
            head,
            _dungarees(WHITE, 80, 30),
            under_hands=at(80, 166, props.TROWEL, 1.05, -4) + at(234, 229, brick(), 1.2, -8),
        )
    )


def son() -> str:
    """Runs with a barrow of bricks, a robin riding on top."""
    pose = Pose(
        neck=(116, 188),
        hip=(88, 250),
        arms=(Arm((86, 236), (108, 260), Fist(96)), Arm((144, 232), (140, 264), Fist(96))),
        legs=(Leg((70, 298), (38, 302), 70), Leg((122, 288), (114, 326))),
        girth=24,
        head_tilt=5,
    )
    barrow = at(134, 264, props.wheelbarrow() + at(86, -63, props.ROBIN, 1.15), 1, 6)
    head = replace(LIKENESS, hat=at(0, -8, hats.cap(RED), 1.05, flip=True))
    return (
        _site()
        + shadow(176, 343, 100)
        + line("M20 244h30M24 256h26M18 268h24", 3, WHITE)
        + figure(pose, head, _dungarees(GOLD, 68, 24), under_hands=barrow)
    )


def daughter() -> str:
    """Stands on a pile of bricks to hold a plumb line against a wobbly chimney."""
    pose = Pose(
        neck=(116, 162),
        hip=(112, 226),
        arms=(Arm((78, 208), (58, 230), Fist(14)), Arm((174, 184), (192, 146), Fist())),
        legs=(Leg((98, 264), (96, 296), foot_flip=True), Leg((128, 264), (130, 296))),
        girth=23,
        head_tilt=9,
    )
    puffs = mirrored(at(36, -42, PUFF))
    head = replace(
        LIKENESS,
        eyes=faces.eye_pair(faces.MERRY_EYE, faces.BRIGHT_EYE),
        hair=Hair(puffs, CROP + mirrored(at(28, -35, hair.bow(GOLD), 0.8, 42))),
    )
    sway = (0, -1, -4, -1, 4, 0, 5, 2, -3, -7, -3, -1)
    chimney = brickwork(*((234 + lean, 2) for lean in sway)) + at(
        248,
        -180,
        solid("M-14 0L-11-28H11L14 0Z", CRUST)
        + rod("M-13-28h26", 4, CRUST)
        + at(0, -32, props.ROBIN, flip=True),
    )
    held = (
        line("M192 132V262", 2.2)
        + at(192, 264, props.PLUMB_BOB, 1.2)
        + at(58, 230, props.SPIRIT_LEVEL, turn=14)
    )
    return (
        _site()
        + shadow(114, 342, 76)
        + at(0, 342, brickwork((68, 4), (83, 3)) + chimney)
        + figure(pose, head, _dungarees(RED, 64, 23), under_hands=held)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
