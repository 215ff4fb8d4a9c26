"""The court of spades. The queen is the old maid of one game and the jack the old boy of another."""

from tools.drawing import faces, hair
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, BROWN, CRUST, GOLD, GREEN, INK, LEAF, RED, SILVER, WHITE
from tools.drawing.parrot import parrot
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid
from tools.drawing.standard import regalia
from tools.drawing.standard.frames import court_pictures
from tools.drawing.standard.settings import battlements
from tools.drawing.standard.suits import SPADES

SWORD = (
    solid("M-7-16V-122L0-138L7-122V-16Z", SILVER, shade=3)
    + line("M0-22V-118", 1.2)
    + rod("M0-14V16", 5, BROWN)
    + rod("M-19-20Q0-11 19-20", 4, GOLD)
    + outlined(oval(0, 19, 6), GOLD, 2)
)
TULIP = solid("M-15-20L-7-11L0-23L7-11L15-20C22 16-22 16-15-20Z", RED, shade=3)
CAT = (
    rod("M14-4C40-2 36-24 30-34", 5, WHITE)
    + solid("M-18 0C-26-20-14-36-10-42H10C14-36 26-20 18 0Z", WHITE, shade=4)
    + line("M-7-18V0M7-18V0M0-14V0", 1.5)
    + rod("M-10-35q10 6 20 0", 2, RED)
    + outlined("M-18-54L-18-74L-6-65H6L18-74L18-54C24-32-24-32-18-54Z", WHITE)
    + mirrored(line("M4-53q4-5 8 0M0-47q2 5 6 2", 1.8) + line("M13-47l12-2M13-44l11 3", 1))
    + flat("M-3-50h6l-3 4Z", RED)
)
DACHSHUND = (
    rod("M-30-20q-12-4-12-18M-24-12V-2h5M14-12V-2h5", 4.5, CRUST)
    + solid(box(-33, -29, 58, 20, 10), CRUST, shade=3, inside=outlined(box(-16, -32, 26, 26), BLUE, 2))
    + SPADES.pip(-3, -19, 0.2, WHITE)
    + outlined("M12-26C6-52 28-52 33-42L48-39Q48-27 26-24Z", CRUST)
    + outlined("M17-45C4-42 6-20 15-22Q24-26 17-45Z", BROWN, 2)
    + dot(28, -39, 2.2)
    + dot(48, -38, 3.4)
    + line("M30-31q4 3 9 0", 1.4)
)


def king() -> str:
    """Long-bearded and stately, with an upright sword and one hand on his hip."""
    pose = Pose(
        neck=(150, 170),
        hip=(150, 250),
        arms=(Arm((70, 214), (108, 240), OpenHand()), Arm((208, 226), (240, 210), Fist(3))),
        legs=(Leg((138, 300), (138, 328), foot_flip=True), Leg((164, 300), (164, 328))),
        girth=34,
        head_scale=1.16,
    )
    head = Head(
        outline=faces.LONG_FACE,
        brows=faces.eye_pair(outlined("M-9-11Q0-22 9-12Q0-14-9-11Z", WHITE, 1.6)),
        nose=faces.FINE_NOSE,
        mouth=regalia.beard(SILVER, 94, 28),
        hair=hair.Hair(hair.bob(SILVER).behind),
        hat=regalia.crown(SPADES),
    )
    return battlements() + figure(
        pose,
        head,
        regalia.robes(SPADES, pose.girth),
        behind=at(*pose.neck, regalia.mantle(INK, 154, 80)),
        under_chin=at(*pose.neck, regalia.tippet(pose.girth)),
        under_hands=at(240, 210, SWORD, 1.1, 3),
    )


def queen() -> str:
    """A winking old lady with a tulip, her parrot and her cat."""
    pose = Pose(
        neck=(150, 194),
        hip=(150, 256),
        arms=(Arm((98, 250), (70, 238), Fist(-14)), Arm((208, 242), (242, 214), OpenHand(35))),
        girth=28,
        head_tilt=-6,
        head_scale=1.42,
    )
    piled = cloud([(-36, -14, 14), (37, -14, 14), (-28, -36, 16), (28, -36, 16), (0, -46, 22)], WHITE)
    head = Head(
        outline=faces.PLUMP_FACE,
        eyes=faces.eye_pair(faces.BRIGHT_EYE, faces.MERRY_EYE),
        nose=faces.FINE_NOSE,
        details=faces.spectacles(RED) + faces.WRINKLES,
        hair=hair.Hair(piled, at(1, -7, hair.parted(WHITE).over)),
        hat=at(4, -28, regalia.coronet(SPADES), 0.72, 12) + regalia.jewel(-38, 17, GOLD),
    )
    bird = at(252, 205, parrot(body=LEAF, wing=GREEN, key_line=INK, bill=GOLD), 0.68, flip=True)
    pearls = cloud([(x, 32 - x * x / 24, 3.2) for x in (-19, -16, -12, -6, 0, 6, 12, 16, 19)], WHITE, 3)
    lady = figure(
        pose,
        head,
        regalia.gown(SPADES, 146),
        under_chin=at(*pose.neck, regalia.puffs(INK, pose.girth) + pearls),
        under_hands=at(70, 238, regalia.flower(TULIP), turn=-14),
        over_hands=bird,
    )
    return battlements(night=True) + lady + at(46, 344, CAT, 0.92)


def jack() -> str:
    """A dapper old gentleman raising his hat, out for a walk with his dachshund."""
    pose = Pose(
        neck=(152, 182),
        hip=(148, 250),
        arms=(Arm((98, 232), (66, 224), Fist(-4)), Arm((244, 194), (254, 128), Fist(100))),
        legs=(Leg((126, 292), (124, 326), foot_flip=True), Leg((168, 292), (164, 326))),
        girth=34,
        head_tilt=-9,
        head_scale=1.4,
    )
    whisker = outlined("M0-1C12-10 24 6 36-2Q42-8 36-13C54-12 50 14 26 14Q8 14 0 6Z", WHITE, 2)
    monocle = line(oval(20, -3, 10.5), 4.4) + line(oval(20, -3, 10.5), 2, GOLD)
    tufts = mirrored(cloud([(37, -12, 9), (39, -21, 7), (30, -27, 8)], WHITE, 4.4))
    pate = line("M-2-36q-8-12 0-17M3-36q0-14 9-15", 1.6) + line("M-17-25q5-6 12-6", 2.6, WHITE)
    head = Head(
        outline=faces.PLUMP_FACE,
        eyes=faces.eye_pair(faces.MERRY_EYE, faces.BRIGHT_EYE),
        brows=faces.eye_pair(*(outlined(f"M-8 {y}q8-11 16 0q-8-2-16 0Z", WHITE, 1.6) for y in (-11, -17))),
        details=monocle,
        mouth=at(0, 6, faces.GRIN) + at(7, 16, mirrored(whisker), 0.95),
        nose=faces.BULB_NOSE,
        hair=hair.Hair(tufts, pate),
    )
    gentleman = figure(
        pose,
        head,
        regalia.tabard(SPADES, pose.girth),
        under_chin=at(*pose.neck, regalia.puffs(INK, pose.girth), turn=pose.lean),
        under_hands=at(66, 224, regalia.halberd(44, 116, RED), turn=-4, flip=True)
        + at(234, 128, regalia.bonnet(SPADES, RED), 0.74, 26),
    )
    return battlements(night=True) + gentleman + at(243, 344, DACHSHUND, 0.9, flip=True)


PICTURES = court_pictures(SPADES, king=king, queen=queen, jack=jack)
