"""The court of clubs, who live out of doors."""

from tools.drawing import faces, hair
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval, polar
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, DEEP, GINGER, GOLD, GREEN, INK, SILVER, TAN, WHITE
from tools.drawing.shapes import at, cloud, flat, line, outlined, rod, solid
from tools.drawing.standard import regalia
from tools.drawing.standard.frames import court_pictures
from tools.drawing.standard.settings import meadow
from tools.drawing.standard.suits import CLUBS

ORB = CLUBS.badge(0, -28, 0.32, GOLD) + solid(
    oval(0, 0, 20), BLUE, inside=rod("M-22 0Q0 8 22 0M0 3V-22", 4, GOLD)
)
DAISY = "".join(
    at(*polar(0, 0, 14, angle), outlined(oval(0, 0, 9, 5), WHITE, 1.8), turn=angle)
    for angle in range(0, 360, 40)
) + outlined(oval(0, 0, 8), GOLD, 2)
WATERING_CAN = (
    rod("M-15 20C-18-7 18-7 15 20", 2.5, SILVER)
    + outlined("M16 42L42 20L39 16L16 31Z", SILVER, 2.2)
    + outlined("M37 17L42 6L53 19L42 22Z", GOLD, 2.2)
    + solid("M-18 18H18L20 50H-20Z", SILVER, shade=4)
    + CLUBS.pip(-1, 34, 0.3)
)
SHIELD = solid("M-30-34Q0-42 30-34C34 10 20 32 0 44C-20 32-34 10-30-34Z", GOLD, shade=4) + CLUBS.pip(
    0, -2, 0.72
)


def king() -> str:
    """Red-bearded, with his orb and a tall staff. A bluebird rides on his crown."""
    pose = Pose(
        neck=(166, 172),
        hip=(166, 250),
        arms=(Arm((112, 222), (84, 204), Fist()), Arm((222, 238), (246, 226), OpenHand(15))),
        legs=(Leg((146, 300), (138, 328), foot_flip=True), Leg((188, 300), (196, 328))),
        girth=38,
        head_tilt=3,
        head_scale=1.16,
        looks_left=True,
    )
    bird = (
        outlined("M10-22l8 3l-8 3Z", GOLD, 1.6)
        + outlined("M-20-18L-6-16C-6-30 12-30 12-18C14 4-14 6-20-18Z", BLUE, 2)
        + flat(oval(5, -21, 2), WHITE)
        + line("M-9-11q6 6 11-1", 1.4, WHITE)
    )
    head = Head(
        outline=faces.LONG_FACE,
        nose=faces.SHARP_NOSE,
        mouth=regalia.beard(GINGER, 72),
        hair=hair.bob(GINGER),
        hat=regalia.crown(CLUBS) + at(-44, -67, bird, 0.9),
    )
    return meadow(38) + figure(
        pose,
        head,
        regalia.robes(CLUBS, pose.girth),
        behind=at(*pose.neck, regalia.mantle(INK, 152, 74)),
        under_chin=at(*pose.neck, regalia.tippet(pose.girth)),
        under_hands=at(84, 204, regalia.sceptre(CLUBS, 108, 134)) + at(252, 200, ORB),
    )


def queen() -> str:
    """Waters her clover, holding a giant daisy."""
    pose = Pose(
        neck=(134, 166),
        hip=(128, 232),
        arms=(Arm((84, 228), (60, 228), Fist(-12)), Arm((180, 204), (216, 190), Fist(118))),
        head_tilt=9,
        head_scale=1.18,
    )
    halo = cloud([(*polar(0, -6, 38, angle), 13) for angle in range(150, 400, 24)], INK)
    head = Head(
        skin=DEEP,
        brows=regalia.LOW_BROWS,
        details=regalia.LASHES,
        hair=hair.Hair(halo, at(1, -6, hair.curls(INK).over)),
        hat=regalia.coronet(CLUBS) + regalia.jewel(-36, 16, GOLD),
    )
    clover = (
        rod("M254 322V296", 2, GREEN)
        + CLUBS.badge(254, 294, 0.55, GREEN)
        + solid("M236 320h36l-5 26h-26Z", GINGER, shade=4)
    )
    water = line("M250 234q-1 16-6 36M255 232q3 16 0 36M260 229q8 16 7 42", 2.6, BLUE, dash="4 6")
    gardener = figure(
        pose,
        head,
        regalia.gown(CLUBS, 168, 12),
        under_chin=at(*pose.neck, regalia.puffs(GOLD), turn=pose.lean),
        under_hands=at(60, 228, regalia.flower(DAISY), turn=-12) + at(216, 190, WATERING_CAN, turn=28),
    )
    return meadow() + clover + water + gardener


def jack() -> str:
    """Marches on guard with halberd and shield."""
    pose = Pose(
        neck=(146, 164),
        hip=(148, 238),
        arms=(Arm((100, 206), (90, 232)), Arm((202, 214), (232, 196), Fist(5))),
        legs=(Leg((132, 288), (126, 326)), Leg((198, 254), (196, 302), 12)),
        girth=26,
        head_tilt=-5,
        head_scale=1.16,
    )
    head = Head(
        skin=TAN,
        brows=regalia.LOW_BROWS,
        hair=hair.Hair(over=at(0, -5, hair.parted(INK).over)),
        hat=regalia.bonnet(CLUBS, GOLD),
    )
    return meadow(34, 264) + figure(
        pose,
        head,
        regalia.tabard(CLUBS),
        under_chin=at(*pose.neck, regalia.puffs(GREEN)),
        under_hands=at(232, 196, regalia.halberd(118, 104, GREEN), turn=5),
        over_hands=at(88, 234, SHIELD, turn=6),
    )


PICTURES = court_pictures(CLUBS, king=king, queen=queen, jack=jack)
