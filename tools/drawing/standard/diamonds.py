"""The court of diamonds, who like things that shine."""

from tools.drawing import faces, hair
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval, polar, polyline
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BROWN, DEEP, GOLD, INK, RED, SILVER, SKY, TAN, WHITE
from tools.drawing.shapes import at, cloud, flat, line, outlined, rod, solid
from tools.drawing.standard import regalia
from tools.drawing.standard.frames import court_pictures
from tools.drawing.standard.settings import STAR, hall
from tools.drawing.standard.suits import DIAMONDS

GEM = (
    outlined(DIAMONDS.sign, RED)
    + flat("M0-17L13 0L0 17L-13 0Z", WHITE, 0.45)
    + line("M0-31V-17L13 0H24M13 0L0 17V31M0 17L-13 0H-24M-13 0L0-17", 1.4, WHITE)
    + "".join(at(x, y, outlined(STAR, WHITE, 1.2)) for x, y in ((-22, -28), (22, -32), (4, -50)))
)
CHEST = (
    cloud([(-18, -20, 7), (-6, -26, 8), (8, -27, 8), (19, -20, 7)], GOLD, 4)
    + regalia.jewel(-8, -25, RED)
    + regalia.jewel(10, -26, WHITE)
    + solid(box(-28, -18, 56, 36, 3), BROWN, inside=line("M-17-18v36M17-18v36", 5, GOLD))
    + outlined(box(-5, -12, 10, 13, 2), GOLD, 2)
)
MIRROR = (
    rod("M0 18V-26", 5, GOLD)
    + outlined(oval(0, -50, 23, 29), GOLD)
    + outlined(oval(0, -50, 16, 22), SKY, 2)
    + line("M-8-50l11-13M-5-40l13-15", 2.6, WHITE)
    + DIAMONDS.badge(0, -86, 0.28)
)
TRUMPET = (
    solid("M48 2H92V58L70 46L48 58Z", WHITE, shade=3)
    + DIAMONDS.pip(70, 26, 0.46)
    + outlined("M0-2.5H84Q104-4 114-17V17Q104 4 84 2.5H0Z", GOLD)
    + outlined(oval(114, 0, 4, 17), BROWN, 2)
)


def _fan() -> str:
    folds = "".join(
        outlined(
            polyline(
                [(0, 0), polar(0, 0, 52, angle), polar(0, 0, 58, angle + 10), polar(0, 0, 52, angle + 20)]
            )
            + "Z",
            RED if step % 2 == 0 else WHITE,
            2,
        )
        for step, angle in enumerate(range(-140, -40, 20))
    )
    return rod("M0 0V20", 4, GOLD) + folds


def king() -> str:
    """Holds up the biggest jewel in his treasure."""
    pose = Pose(
        neck=(150, 178),
        hip=(150, 254),
        arms=(Arm((96, 232), (70, 236), Fist(-6)), Arm((214, 218), (242, 184), OpenHand(30))),
        legs=(Leg((136, 300), (134, 328), foot_flip=True), Leg((170, 300), (182, 325), -18)),
        girth=36,
        head_tilt=-6,
        head_scale=1.1,
    )
    head = Head(
        skin=DEEP,
        mouth=regalia.beard(SILVER, 56, 30),
        hair=hair.Hair(over=at(0, -3, hair.curls(SILVER).over)),
        hat=regalia.crown(DIAMONDS),
    )
    ruler = figure(
        pose,
        head,
        regalia.robes(DIAMONDS, pose.girth),
        behind=at(*pose.neck, regalia.mantle(RED, 146, 76)),
        under_chin=at(*pose.neck, regalia.tippet(pose.girth)),
        under_hands=at(70, 236, regalia.sceptre(DIAMONDS, 46), turn=-6) + at(248, 140, GEM, 1.1),
    )
    return hall() + ruler + at(252, 328, CHEST)


def queen() -> str:
    """Admires her earrings in a hand mirror."""
    pose = Pose(
        neck=(166, 168),
        hip=(162, 234),
        arms=(Arm((110, 226), (80, 216), Fist(-8)), Arm((212, 226), (242, 232), Fist(16))),
        head_tilt=-8,
        head_scale=1.18,
        looks_left=True,
    )
    tresses = solid(
        "M-38-14C-44-56 44-56 39-14C58 20 44 36 54 58Q30 70 18 44H-18Q-30 70-54 58C-44 36-58 20-38-14Z", INK
    )
    head = Head(
        skin=TAN,
        nose=faces.FINE_NOSE,
        mouth=faces.LIPS,
        brows=regalia.LOW_BROWS,
        details=regalia.LASHES,
        hair=hair.Hair(tresses, at(0, -4, hair.parted(INK).over)),
        hat=regalia.coronet(DIAMONDS) + DIAMONDS.badge(-37, 22, 0.28) + DIAMONDS.badge(39, 22, 0.28),
    )
    return hall() + figure(
        pose,
        head,
        regalia.gown(DIAMONDS, 168, 8),
        under_chin=at(*pose.neck, regalia.puffs(RED)),
        under_hands=at(80, 216, MIRROR, 0.95, -8) + at(244, 224, _fan(), 0.8, 16),
    )


def jack() -> str:
    """The herald, blowing a fanfare."""
    pose = Pose(
        neck=(126, 170),
        hip=(132, 242),
        arms=(Arm((62, 206), (100, 230), OpenHand()), Arm((190, 200), (188, 142), Fist(76))),
        legs=(Leg((112, 290), (102, 326), foot_flip=True), Leg((166, 282), (170, 326))),
        girth=26,
        head_tilt=-10,
        head_scale=1.16,
    )
    head = Head(
        outline=faces.PLUMP_FACE,
        eyes=faces.MERRY_EYES,
        mouth=line("M3 17q-7 7 0 14", 1.8) + outlined(oval(17, 24, 4, 5), RED, 1.8),
        hair=hair.bob(BROWN),
        hat=at(3, -2, regalia.bonnet(DIAMONDS, RED), 0.92, 5, flip=True),
    )
    note = flat(oval(-4, 0, 5.5, 4.4), INK) + line("M.5 0V-20q2 7 9 9")
    herald = figure(
        pose,
        head,
        regalia.tabard(DIAMONDS),
        under_chin=at(*pose.neck, regalia.puffs(RED), turn=pose.lean),
        under_hands=at(148, 151, TRUMPET, 1.1, -14),
    )
    return hall() + herald + at(236, 86, note, turn=-10) + at(264, 70, note, turn=12)


PICTURES = court_pictures(DIAMONDS, king=king, queen=queen, jack=jack)
