"""Write the children who sit round the kiosk's table: `python -m tools.drawing.players`.

Each is a set of layers that share one view box. From the back they stack as a mood (head and
jersey), the table, the arms, the cards and the hands.
"""

from dataclasses import dataclass, replace

from tools.drawing import faces, hair, hats
from tools.drawing.clothes import COLLAR
from tools.drawing.geometry import box, oval, polar
from tools.drawing.hands import OPEN_HAND
from tools.drawing.heads import Head
from tools.drawing.inks import BLUE, DEEP, GINGER, GOLD, GREEN, INK, RED, SKY, STIPPLE, TAN, WHITE
from tools.drawing.render import PROJECT
from tools.drawing.shapes import at, clip, cloud, dot, flat, line, mirrored, outlined, with_skin

FOLDER = PROJECT / "exhibit/static/players"
MIDDLE = 130
TABLE_EDGE = 240
SCALE = 1.56

PLUM = "#8A3F78"
TEAL = "#2A9A9A"
DARK_SKIN = "#96603F"


@dataclass(frozen=True)
class Player:
    """A child at rest. `knit` is drawn on the jersey, about the middle of the table's edge."""

    head: Head
    jersey: str
    knit: str = ""


@dataclass(frozen=True)
class Mood:
    """An expression. `extras` float beside the head, in its coordinates."""

    eyes: str
    brows: str
    mouth: str
    tilt: float = 0
    extras: str = ""


GLANCING_EYE = outlined(oval(0, -2, 5.8, 6.8), WHITE, 1.5) + dot(1.6, -4.2, 4.3) + dot(0.6, -5.6, 1.3, WHITE)
LAUGH = "M-10 17Q7 22 23 16Q21 35 6 35Q-7 34-10 17Z"
GASP = oval(6, 26.5, 6.5, 7.5)
MOODS = {
    "calm": Mood(faces.BRIGHT_EYES, faces.ARCHED_BROWS, faces.SMILE),
    "glad": Mood(
        faces.MERRY_EYES,
        at(0, -1, faces.ARCHED_BROWS),
        flat(LAUGH, INK)
        + clip(LAUGH, flat(oval(6, 33, 9, 6), RED) + flat(oval(6, 16, 20, 8), WHITE))
        + line(LAUGH, 1.8),
        tilt=-3,
    ),
    "oh": Mood(
        faces.eye_pair(at(0, 0.5, faces.BRIGHT_EYE, 1.25)),
        faces.eye_pair(line("M-7-13q7 0 11-6", 2), line("M7-13q-7 0-11-6", 2)),
        flat(GASP, INK) + clip(GASP, flat(oval(6, 33, 6, 4.5), RED)) + line(GASP, 1.8),
        extras="".join(
            at(x, y, outlined("M0-7Q8 5 0 5T0-7Z", SKY, 1.5), turn=turn)
            for x, y, turn in ((58, -22, -120), (61, -7, -85), (-59, -15, 105))
        ),
    ),
    "thinking": Mood(
        faces.eye_pair(GLANCING_EYE),
        faces.eye_pair(line("M-6-13l11 0", 2), line("M-6-15q6-6 12-1", 2)),
        line("M2 26Q10 26 17 22M16 19.5l3 4.5"),
        tilt=2,
    ),
}


def _puffs() -> hair.Hair:
    balls = [(*polar(-35, -41, 10, angle), 7) for angle in range(0, 360, 45)]
    puff = cloud([*balls, (-35, -41, 10)], INK) + line("M-35-25Q-30-37-18-41", 9, GOLD)
    hairline = "M-35 0C-46-56 46-56 36-2Q30-25 2-27Q-26-25-29 0Z"
    return hair.Hair(mirrored(puff), outlined(hairline, INK))


def _fringe() -> hair.Hair:
    outline = "M-35 2C-46-52 46-52 36-2L32-18L21-20L19-25L16-20H-3L-6-25L-8-20L-24-18L-28 3Z"
    return hair.Hair(over=outlined(outline, INK))


PLAYERS = {
    "sam": Player(Head(skin=DEEP, hair=hair.Hair(over=at(1, -3, hair.curls(INK).over))), RED),
    "mina": Player(Head(skin=TAN, hair=hair.bob(INK), hat=at(-22, -36, hair.bow(RED), turn=-25)), BLUE),
    "peggy": Player(Head(hair=hair.plaits(GOLD), details=faces.FRECKLES), GREEN),
    "alf": Player(
        Head(hair=hair.quiff(GINGER), details=faces.spectacles(BLUE)),
        GOLD,
        line("M-52-20" + "l6.5-6l6.5 6" * 8, 3, RED),
    ),
    "joy": Player(Head(skin=DARK_SKIN, hair=_puffs()), PLUM, line("M-40-34Q0-10 40-34", 4, GOLD, dash="0 8")),
    "kit": Player(
        Head(hair=_fringe(), hat=at(0, -6, hats.cap(RED))), TEAL, flat(box(-55, -27, 110, 7), WHITE)
    ),
}


def bust(player: Player, mood: Mood) -> str:
    """Head and jersey, down to the table's edge."""
    outline = "M-48 8C-50-40-30-51 0-51S50-40 48 8Z"
    jersey = flat(outline, player.jersey) + clip(outline, player.knit) + line(outline, 3)
    body = clip(box(-60, -70, 120, 70), jersey + at(0, -48, COLLAR, 1.15))
    head = replace(player.head, eyes=mood.eyes, brows=mood.brows, mouth=mood.mouth)
    return at(MIDDLE, TABLE_EDGE, body, SCALE) + at(MIDDLE, 105, head.draw() + mood.extras, SCALE, mood.tilt)


def arms(player: Player) -> str:
    """Both sleeves, with their elbows on the table."""
    edge = "M-27-45.6C-45-41-55-22-60-4C-64 12-54 19-43 16L-30 12L-35-7L-41-5Q-40-14-36-22"
    sleeve = flat(edge + "Z", player.jersey) + line(edge, 3) + line("M-41-5l-5 3", 1.8)
    cuff = at(-33, 2.5, outlined(box(-3.5, -10.5, 7, 21, 2), WHITE, 2), turn=-16)
    return at(MIDDLE, TABLE_EDGE, mirrored(sleeve + cuff), SCALE)


def hands(player: Player) -> str:
    """Both hands, to lie over the corners of a fan of cards."""
    hand = at(-27, 1, OPEN_HAND, turn=-16)
    return with_skin(player.head.skin, at(MIDDLE, TABLE_EDGE, mirrored(hand), SCALE))


def main() -> None:
    """Write every layer of every child."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name, player in PLAYERS.items():
        layers = {feeling: bust(player, mood) for feeling, mood in MOODS.items()}
        for layer, drawing in (layers | {"arms": arms(player), "hands": hands(player)}).items():
            # At this size the stipple would only blur, so shade is left flat.
            plain = drawing.replace(STIPPLE, "none")
            svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 260 280">{plain}</svg>\n'
            (FOLDER / f"{name}-{layer}.svg").write_text(svg, encoding="utf-8")


if __name__ == "__main__":
    main()
