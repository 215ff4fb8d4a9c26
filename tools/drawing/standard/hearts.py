"""The court of hearts, and the affair of the tarts."""

from tools.drawing import faces, hair
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import oval, polar
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, CRUST, GINGER, GOLD, RED, ROSE, WHITE
from tools.drawing.shapes import at, cloud, flat, line, outlined, rod
from tools.drawing.standard import regalia
from tools.drawing.standard.frames import court_pictures
from tools.drawing.standard.settings import garden
from tools.drawing.standard.suits import HEARTS

TART = (
    outlined("M-15-4H15L11 7H-11Z", CRUST, 2)
    + line("M-6 1v5M0 1v5M6 1v5", 1.2)
    + outlined(oval(0, -5, 16, 6), CRUST, 2)
    + flat(oval(0, -5.5, 11, 3.6), RED)
)
TARTS = at(-16, 0, TART) + at(16, 0, TART) + at(0, -15, TART) + rod("M-33 10H33", 2.5, WHITE)
ROSE_BLOOM = cloud([(*polar(0, 0, 11, angle), 9) for angle in range(-90, 270, 72)], RED) + line(
    "M0 0q5-3 5 3q-3 7-10 2q-6-10 4-14q12-1 13 10", 1.8, ROSE
)


def king() -> str:
    """Round and laughing, he waves to everybody."""
    pose = Pose(
        neck=(156, 172),
        hip=(156, 250),
        arms=(Arm((92, 232), (66, 196), OpenHand(10)), Arm((220, 232), (246, 210), Fist(6))),
        legs=(Leg((138, 300), (134, 328), foot_flip=True), Leg((176, 300), (180, 328))),
        girth=46,
        head_tilt=-5,
        head_scale=1.16,
    )
    head = Head(
        outline=faces.PLUMP_FACE,
        eyes=faces.MERRY_EYES,
        nose=faces.BULB_NOSE,
        mouth=regalia.beard(BROWN, 54, 42),
        hair=hair.ringlets(BROWN),
        hat=regalia.crown(HEARTS),
    )
    return garden() + figure(
        pose,
        head,
        regalia.robes(HEARTS, pose.girth),
        behind=at(*pose.neck, regalia.mantle(GOLD, 152, 86)),
        under_chin=at(*pose.neck, regalia.tippet(pose.girth)),
        under_hands=at(246, 210, regalia.sceptre(HEARTS, 74), turn=6),
    )


def queen() -> str:
    """Shows off her tarts, a rose in her other hand."""
    pose = Pose(
        neck=(152, 166),
        hip=(152, 232),
        arms=(Arm((102, 226), (76, 218), Fist(-12)), Arm((208, 226), (240, 204), OpenHand(20))),
        head_tilt=6,
        head_scale=1.18,
    )
    head = Head(
        mouth=faces.LIPS, details=regalia.LASHES, hair=hair.ringlets(GOLD), hat=regalia.coronet(HEARTS)
    )
    return garden() + figure(
        pose,
        head,
        regalia.gown(HEARTS, 170),
        under_chin=at(*pose.neck, regalia.puffs(RED)),
        under_hands=at(76, 218, regalia.flower(ROSE_BLOOM), 0.95, -12) + at(247, 183, TARTS),
    )


def jack() -> str:
    """Runs off with the tarts, jam on his cheek."""
    pose = Pose(
        neck=(164, 166),
        hip=(148, 238),
        arms=(Arm((104, 208), (78, 186), OpenHand(-30)), Arm((218, 216), (244, 192), OpenHand(30))),
        legs=(Leg((122, 300), (80, 296), 80), Leg((196, 272), (196, 326))),
        girth=26,
        head_tilt=-4,
        head_scale=1.16,
        looks_left=True,
    )
    head = Head(
        eyes=faces.WIDE_EYES,
        brows="",
        details=faces.FRECKLES + cloud([(-12, 26, 3), (-15, 29, 2)], RED, 0),
        hair=hair.bob(GINGER),
        hat=regalia.bonnet(HEARTS),
    )
    crumbs = line("M34 330h.1M72 342h.1M86 334h.1M102 344h.1", 4, BROWN) + at(52, 336, TART, turn=-10)
    thief = figure(
        pose,
        head,
        regalia.tabard(HEARTS),
        under_chin=at(*pose.neck, regalia.puffs(RED), turn=pose.lean),
        under_hands=at(248, 170, TARTS) + at(74, 169, TART, 1.15),
    )
    return garden() + crumbs + thief


PICTURES = court_pictures(HEARTS, king=king, queen=queen, jack=jack)
