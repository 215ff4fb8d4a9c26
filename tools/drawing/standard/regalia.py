"""What the courts wear and carry.

Headgear is in head coordinates, garments hang from the neck, and props have their grip at the origin.
"""

from dataclasses import replace

from tools.drawing import faces
from tools.drawing.clothes import LONG_SLEEVE, Cloth, Outfit, shoe, shoulder_reach
from tools.drawing.geometry import box, oval
from tools.drawing.inks import BROWN, GOLD, GREEN, INK, RED, SILVER, STRIPES, WHITE
from tools.drawing.shapes import at, cloud, dot, flat, line, mirrored, outlined, rod, solid
from tools.drawing.standard.suits import Suit

LASHES = line("M-11-5l-4-3M23-5l4-3", 1.6)
LOW_BROWS = faces.eye_pair(line("M-4-11q4-3 8 0", 1.6))
RUFF = cloud([(x, 9 - abs(x) / 4, 6) for x in range(-20, 21, 8)], WHITE, 4)


def _circlet(suit: Suit) -> str:
    band = outlined("M-34-36Q0-44 34-36V-24Q0-32-34-24Z", GOLD)
    return band + line("M-26-31.5Q0-36.5 27-31.5", 5, suit.ink, dash="0 10.5")


def crown(suit: Suit) -> str:
    """A king's crown, with a velvet cap and the suit's sign on top."""
    velvet = RED if suit.ink == RED else suit.livery
    points = outlined("M-33-34L-43-63L-20-49L0-68L20-49L43-63L33-34Z", GOLD)
    pearls = mirrored(outlined(oval(43, -64, 4.5), WHITE, 2))
    cap = outlined("M-32-40C-44-82 44-82 32-40Z", velvet)
    return suit.badge(0, -82, 0.36) + cap + points + pearls + _circlet(suit)


def coronet(suit: Suit) -> str:
    """A queen's crown of pearl-tipped points."""
    points = outlined("M-32-34L-39-58L-25-47L-20-66L-9-52L0-73L9-52L20-66L25-47L39-58L32-34Z", GOLD)
    tips = ((39, -59), (20, -67), (0, -74))
    pearls = mirrored("".join(outlined(oval(x, y, 4), WHITE, 2) for x, y in tips))
    return at(0, -4, points + pearls + suit.pip(0, -49, 0.2) + _circlet(suit), 0.92)


def bonnet(suit: Suit, plume: str = WHITE) -> str:
    """A jack's flat cap with a curling feather."""
    feather = outlined("M-6-44C-4-82-48-88-60-58Q-50-65-46-60Q-40-66-35-58Q-26-60-24-44Z", plume)
    return (
        feather
        + line("M-13-48Q-22-76-48-69", 1.3)
        + solid("M-33-26C-62-46-20-60 10-58C52-58 58-36 33-28Z", suit.livery)
        + rod("M-32-25Q0-35 33-27", 6, suit.facing)
        + suit.pip(18, -46, 0.22, suit.facing)
    )


def beard(colour: str, drop: float, spread: float = 34) -> str:
    """A beard reaching to y = `drop`, with its moustache. Use it as a head's mouth."""
    outline = f"M-35 4Q-28 24-10 20H22Q33 22 36 4C{spread + 14} 36 {spread - 6} {drop - 8} 5 {drop}C{12 - spread} {drop - 8} {-spread - 12} 36-35 4Z"
    strands = line(f"M-14 36q0 8 5 12M24 36q0 8-5 12M5 44V{drop - 8}", 1.3)
    return solid(outline, colour, shade=3) + strands + faces.moustache(colour)


def _ermine(path: str, width: float) -> str:
    return rod(path, width, WHITE) + line(path, 3.6, dash="1.5 15")


def mantle(colour: str, drop: float, spread: float) -> str:
    """A floor-length cloak edged with ermine, to go behind its wearer."""
    outline = f"M-30 4Q{-spread} 50 {-spread} {drop}H{spread}Q{spread} 50 30 4Z"
    return solid(outline, colour, shade=9) + _ermine(f"M{-spread} {drop}Q0 {drop - 10} {spread} {drop}", 12)


def tippet(girth: float) -> str:
    """An ermine shoulder cape."""
    reach = shoulder_reach(girth) + 19
    tails = mirrored(
        "".join(flat(f"M{x} {y}q4 7 0 8q-4-1 0-8Z", INK) for x, y in ((38, 15), (26, 22), (28, 6)))
    )
    return (
        outlined(f"M0-4Q{-reach} -6 {-reach} 28Q-20 44 0 28Q20 44 {reach} 28Q{reach} -6 0-4Z", WHITE) + tails
    )


def puffs(colour: str, girth: float = 24) -> str:
    """Slashed puffed shoulders and a ruff, to go over the arms."""
    puff = solid(
        oval(0, 0, 15, 13), colour, shade=3, inside=line("M-8-7q-3 7 0 14M0-9V9M8-7q3 7 0 14", 2.6, WHITE)
    )
    return mirrored(at(shoulder_reach(girth) + 5, 17, puff, turn=-30)) + RUFF


def _belt(girth: float, y: float) -> str:
    return rod(f"M{2 - girth} {y}Q0 {y + 8} {girth - 2} {y}", 5, INK) + line(
        box(-6, y - 2, 12, 12, 2), 3, GOLD
    )


def _livery(suit: Suit, trimmings: str) -> Outfit:
    return Outfit(
        top=Cloth(suit.livery), sleeve=LONG_SLEEVE, collar="", shoe=shoe(suit.ink), trimmings=trimmings
    )


def robes(suit: Suit, girth: float) -> Outfit:
    """A king's knee-length robe, bordered with his sign."""
    flare = girth + 12
    border = flat(f"M{-flare} 104Q0 116 {flare} 104v40H{-flare}Z", suit.facing) + "".join(
        suit.pip(x, 121 - abs(x) / 10, 0.25, WHITE if suit.facing == suit.ink else "")
        for x in range(-44, 45, 22)
    )
    skirt = solid(f"M{-girth} 70L{-flare} 128Q0 140 {flare} 128L{girth} 70Z", suit.livery, inside=border)
    outfit = _livery(suit, skirt + _ermine("M0 10V70", 12) + _belt(girth + 1, 70))
    return replace(outfit, lower="trousers", lower_cloth=Cloth(WHITE))


def gown(suit: Suit, drop: float, sway: float = 0) -> Outfit:
    """A queen's bell skirt, open over a petticoat worked with her sign. `sway` swings the hem."""
    outline = f"M-20 56C-62 66 {sway - 76} 120 {sway - 78} {drop}Q{sway} {drop + 16} {sway + 78} {drop}C{sway + 76} 120 62 66 20 56Z"
    opening = f"M0 58Q-26 100 {sway - 36} {drop + 16}H{sway + 36}Q26 100 0 58Z"
    signs = suit.pip(sway / 3, drop - 58, 0.34) + suit.pip(sway * 0.8, drop - 22, 0.58)
    hem = f"M{sway - 80} {drop - 9}Q{sway} {drop + 6} {sway + 80} {drop - 9}"
    braid = RED if suit.livery == GOLD else GOLD
    front = line(hem, 7, braid) + rod(opening, 9, braid) + outlined(opening, WHITE, 1.6) + signs
    stomacher = outlined("M-13 8H13L8 58L0 68L-8 58Z", braid, 2) + line("M0 24V58", 3.6, WHITE, dash="0 8")
    return _livery(suit, solid(outline, suit.livery, shade=9, inside=front) + stomacher)


def tabard(suit: Suit, girth: float = 26) -> Outfit:
    """A jack's tabard with his sign on the chest, over striped hose."""
    flare = girth + 6
    outline = (
        f"M-18 2H18L{girth - 3} 60L{flare} 84" + f"q{-flare / 4} 12 {-flare / 2} 0" * 4 + f"L{3 - girth} 60Z"
    )
    outfit = _livery(suit, solid(outline, WHITE, shade=4) + suit.pip(0, 38, 0.5) + _belt(girth - 1, 61))
    hose = Cloth(RED if suit.ink == RED else suit.livery, STRIPES)
    return replace(outfit, lower="trousers", lower_cloth=hose)


def sceptre(suit: Suit, above: float, below: float = 22) -> str:
    """A gold staff headed with the suit's sign."""
    knobs = outlined(oval(0, below, 5.5), GOLD, 2) + outlined(oval(0, -above, 10, 4.5), GOLD, 2)
    return rod(f"M0 {below}V{-above}", 5, GOLD) + suit.badge(0, -above - 22, 0.68) + knobs


def halberd(above: float, below: float, tassel: str) -> str:
    """A guard's pole-axe, its blade to the right."""
    head = (
        solid("M0-8Q14-8 20-22Q40 0 20 22Q14 8 0 8Z", SILVER, shade=3)
        + outlined("M0-6L-18 2L0 6Z", SILVER)
        + outlined("M0-48Q13-26 3-14V14H-3V-14Q-13-26 0-48Z", SILVER)
        + outlined("M-4 16h8l5 18h-18Z", tassel, 2)
    )
    return rod(f"M0 {below}V{-above}", 4.5, BROWN) + at(0, -above, head)


def flower(bloom: str) -> str:
    """A bloom, drawn about its own centre, on a leafy stem."""
    leaves = outlined("M0-16Q2-34 20-36Q20-18 0-16ZM0-24Q-2-40-18-42Q-18-26 0-24Z", GREEN, 2)
    return rod("M0 20V-56", 2.5, GREEN) + leaves + at(0, -62, bloom)


def jewel(x: float, y: float, colour: str) -> str:
    """A bead, coin or bell."""
    return outlined(oval(x, y, 5.5), colour, 2) + dot(x - 1.5, y - 1.5, 1.4, WHITE)
