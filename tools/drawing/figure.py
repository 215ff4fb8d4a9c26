"""A posable, dressed person, in the coordinates of the picture."""

from dataclasses import dataclass, field
from math import dist

from tools.drawing.clothes import Outfit, shoulder_reach, trunk
from tools.drawing.geometry import Point, box, direction, limb, polar, polyline
from tools.drawing.hands import Hand, OpenHand
from tools.drawing.heads import Head
from tools.drawing.inks import SKIN, WHITE
from tools.drawing.shapes import at, outlined, rod, solid, with_skin


@dataclass(frozen=True)
class Arm:
    """Where an arm bends and ends. The hand is centred on the wrist point."""

    elbow: Point
    wrist: Point
    hand: Hand = field(default_factory=OpenHand)


@dataclass(frozen=True)
class Leg:
    """Where a leg bends and ends. The foot points right unless flipped."""

    knee: Point
    ankle: Point
    foot_turn: float = 0
    foot_flip: bool = False


@dataclass(frozen=True, kw_only=True)
class Pose:
    """Joints and build. Limbs are listed from the left of the picture; hidden ones may be left out."""

    neck: Point
    hip: Point
    arms: tuple[Arm, ...]
    legs: tuple[Leg, ...] = ()
    girth: float = 24
    head_tilt: float = 0
    head_scale: float = 1.1
    looks_left: bool = False

    @property
    def lean(self) -> float:
        """The turn of the trunk from upright."""
        return direction(self.neck, self.hip) - 90


def figure(
    pose: Pose,
    head: Head,
    outfit: Outfit,
    *,
    behind: str = "",
    under_arms: str = "",
    under_chin: str = "",
    under_hands: str = "",
    over_hands: str = "",
) -> str:
    """Draw a person. The named layers take drawings, and `SKIN` in them is this person's."""
    legs = "".join(_leg(pose, side, leg, outfit) for side, leg in zip((-1, 1), pose.legs, strict=False))
    neck = outlined(box(-7, -14, 14, 20), SKIN)
    body = at(*pose.neck, neck + trunk(outfit, round(dist(pose.neck, pose.hip)), pose.girth), turn=pose.lean)
    arms = "".join(_arm(pose, side, arm, outfit) for side, arm in zip((-1, 1), pose.arms, strict=False))
    head_centre = polar(*pose.neck, 38 * pose.head_scale, (pose.lean + pose.head_tilt) / 2 - 90)
    face = at(*head_centre, head.draw(), pose.head_scale, pose.head_tilt, pose.looks_left)
    hands = "".join(at(*arm.wrist, arm.hand.draw(direction(arm.elbow, arm.wrist))) for arm in pose.arms)
    return with_skin(
        head.skin,
        behind + legs + body + under_arms + arms + under_chin + face + under_hands + hands + over_hands,
    )


def _leg(pose: Pose, side: int, leg: Leg, outfit: Outfit) -> str:
    joints = polar(*pose.hip, side * pose.girth * 0.45, pose.lean), leg.knee, leg.ankle
    cloth = outfit.lower_cloth
    drawing = outlined(limb(joints, 23, 13), SKIN)
    if outfit.socks:
        drawing += outlined(limb(joints, 25, 15, 0.66), outfit.socks) + outlined(
            limb(joints, 26, 18, 0.64, 0.76), WHITE, 2
        )
    if outfit.lower == "shorts":
        drawing += solid(limb(joints, pose.girth + 5, 30, 0, 0.2), cloth.colour, cloth.pattern, 4)
    elif outfit.lower == "trousers":
        drawing += solid(limb(joints, pose.girth + 5, 19), cloth.colour, cloth.pattern, 4)
    return drawing + at(*leg.ankle, outfit.shoe, 1.05, leg.foot_turn, leg.foot_flip)


def _arm(pose: Pose, side: int, arm: Arm, outfit: Outfit) -> str:
    shoulder = polar(*polar(*pose.neck, 15, pose.lean + 90), side * shoulder_reach(pose.girth), pose.lean)
    joints = shoulder, arm.elbow, arm.wrist
    colour, cuffed = outfit.top.colour, outfit.sleeve > 0.6
    if dist(shoulder, arm.wrist) < dist(arm.elbow, arm.wrist) * 0.6:
        # One curve would cross itself on an arm folded double, so it takes two straight pieces.
        upper = rod(polyline(joints[:2]), 16, colour if outfit.sleeve else SKIN)
        return upper + rod(polyline(joints[1:]), 11, colour if cuffed else SKIN)
    drawing = outlined(limb(joints, 17, 11), SKIN)
    if outfit.sleeve:
        drawing += solid(limb(joints, 22, 16, 0, outfit.sleeve), colour, shade=3)
    if cuffed:
        drawing += outlined(limb(joints, 24, 18, outfit.sleeve - 0.07, outfit.sleeve + 0.02), outfit.cuff, 2)
    return drawing
