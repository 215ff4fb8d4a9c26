"""The Fins, who sell fish: long-faced, sharp-nosed and as round-eyed as their stock."""

from dataclasses import replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe
from tools.drawing.families import fin_props as props
from tools.drawing.families.fin_props import FISH
from tools.drawing.families.shop import Family, awning, family_pictures
from tools.drawing.figure import Arm, Leg, Pose, figure
from tools.drawing.geometry import box, oval
from tools.drawing.hands import Fist, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, GOLD, GREEN, INK, RED, SILVER, SKY, STRIPES, WHITE
from tools.drawing.scenery import shadow, sunburst, waves
from tools.drawing.shapes import at, flat, line, outlined, solid

FISHY_GAPE = flat(oval(7, 29, 6, 7.5), INK) + flat(oval(7, 33, 3.6, 2.4), RED)
SOU_WESTER = solid("M-30-30C-32-68 32-68 30-32Z", GOLD) + solid(
    "M-52-8Q-40-38 0-39T46-28Q0-32-52-8Z", GOLD, shade=2
)

FAMILY = Family(name="Fin", trade="Fishmonger", colour=BLUE, wall=SKY, emblem=at(1, 0, FISH, 0.34, -25))
LIKENESS = Head(
    outline=faces.LONG_FACE,
    nose=faces.SHARP_NOSE,
    eyes=faces.WIDE_EYES,
    mouth=at(0, 3, faces.GRIN),
    hair=hair.parted(INK),
)
OVERALLS = Outfit(top=Cloth(WHITE), sleeve=LONG_SLEEVE, apron=Cloth(BLUE, STRIPES), lower_cloth=Cloth(INK))
FROCK = replace(OVERALLS, top=Cloth(RED), lower="skirt", lower_cloth=Cloth(RED))


def _quay(offshore: str = "") -> str:
    """Flagstones by the sea, with anything that stands or sails on the horizon."""
    joints = "M0 314H300M0 334H300" + "".join(
        f"M{150 + flag * 36} 302L{150 + flag * 70} 384" for flag in range(-4, 5)
    )
    sea = waves(266, BLUE) + line("".join(f"M{x} 286q7 6 14 0" for x in range(16, 300, 38)), 1.8, WHITE)
    stones = outlined(box(0, 302, 300, 90), SILVER, 1.8) + line(joints, 1)
    return sunburst(SKY) + offshore + sea + stones + awning(BLUE)


def father() -> str:
    """Staggers under the biggest fish of the day."""
    pose = Pose(
        neck=(154, 166),
        hip=(154, 250),
        arms=(Arm((84, 222), (108, 258), OpenHand(-70)), Arm((226, 214), (204, 266), OpenHand(70))),
        legs=(Leg((114, 290), (124, 326), foot_flip=True), Leg((194, 290), (184, 326))),
        girth=30,
        head_tilt=-6,
    )
    head = replace(LIKENESS, mouth=faces.moustache(INK), hat=hats.boater(BLUE))
    outfit = replace(OVERALLS, lower="trousers", trimmings=at(0, 10, hair.bow(RED), 0.9))
    return (
        _quay()
        + at(252, 140, props.GULL, 0.75, -14)
        + shadow(154, 342, 66)
        + at(48, 330, props.CRAB, 0.85)
        + figure(pose, head, outfit, under_hands=at(156, 238, FISH, 1.95, -4))
    )


def mother() -> str:
    """Cries her wares from behind the slab, holding up a lobster."""
    pose = Pose(
        neck=(142, 166),
        hip=(138, 250),
        arms=(Arm((94, 226), (78, 190), Fist(-4)), Arm((212, 216), (232, 172), Fist(2))),
        girth=31,
        head_tilt=5,
    )
    head = replace(LIKENESS, hair=hair.bun(INK), hat=at(0, -40, hair.bow(RED)))
    held = at(233, 138, props.LOBSTER, 1.12, 2) + at(78, 190, props.HAND_BELL, turn=-4)
    return (
        _quay()
        + figure(pose, head, FROCK, under_hands=held)
        + shadow(150, 344, 116)
        + at(150, 284, props.slab(), 1.1)
    )


def son() -> str:
    """Strides along with a basket of fish on his head, while a gull helps itself."""
    pose = Pose(
        neck=(140, 200),
        hip=(138, 260),
        arms=(Arm((78, 196), (92, 130), OpenHand(10)), Arm((186, 240), (212, 222), OpenHand())),
        legs=(Leg((116, 298), (90, 316), 38), Leg((172, 290), (186, 324), -14)),
        girth=23,
        head_tilt=0,
        head_scale=1.05,
    )
    catch = at(-22, -30, FISH, 0.52, -125) + at(22, -32, FISH, 0.52, -50) + at(0, -34, FISH, 0.52, -88)
    outfit = replace(OVERALLS, top=Cloth(GREEN), sleeve=0.4, socks=RED)
    return (
        _quay(at(254, 266, props.LIGHTHOUSE, 0.9))
        + shadow(142, 342, 64)
        + figure(
            pose, replace(LIKENESS, mouth=FISHY_GAPE), outfit, under_hands=at(138, 122, catch + props.CREEL)
        )
        + at(203, 112, FISH, 0.45, 92)
        + at(242, 90, props.GULL)
    )


def daughter() -> str:
    """Hauls an octopus out of the pail by one arm; it has borrowed her hat."""
    pose = Pose(
        neck=(114, 188),
        hip=(122, 254),
        arms=(Arm((100, 242), (142, 234), Fist(70)), Arm((152, 212), (170, 224), Fist(70))),
        legs=(Leg((104, 296), (90, 326), foot_flip=True), Leg((148, 292), (160, 324), -24)),
        girth=24,
        head_tilt=-5,
    )
    outfit = replace(FROCK, top=Cloth(GOLD), lower_cloth=Cloth(GOLD), socks=GREEN, shoe=shoe(GREEN))
    octopus = at(228, 244, props.OCTOPUS + at(0, -2, SOU_WESTER, 0.62, 6), 1.05)
    arm = props.tentacle("M218 252C196 252 200 214 170 224L142 234q-16 8-12 18")
    return (
        _quay(at(40, 268, props.BOAT, 0.8))
        + at(236, 100, props.GULL, 0.8)
        + shadow(170, 342, 100)
        + at(230, 342, props.PAIL, 1.3)
        + figure(pose, replace(LIKENESS, hair=hair.plaits(INK)), outfit, under_hands=arm + octopus)
    )


PICTURES = family_pictures(FAMILY, father=father, mother=mother, son=son, daughter=daughter)
