"""The parrot, who appears on the Old Maid's chair and on the back of her pack."""

from tools.drawing.geometry import oval
from tools.drawing.inks import WHITE
from tools.drawing.shapes import dot, line


def parrot(*, body: str, wing: str, key_line: str, bill: str) -> str:
    """Perched at the origin, facing right. Prints in two colours as well as in full."""

    def part(path: str, fill: str) -> str:
        return line(path, 2.2, key_line, fill=fill)

    tail = part("M-20-14Q-36 36-30 76Q-14 40-6-8Z", wing) + part("M-12-10Q-22 44-12 88Q0 40 2-8Z", body)
    crest = part(
        "M0-100Q-24-102-30-118Q-14-116-6-108Q-14-118-12-130Q2-120 4-110Q4-120 12-126Q16-112 12-100Z", wing
    )
    trunk = part("M-18-78C-18-114 26-112 26-84C26-72 18-68 22-54C30-24 12 0-8 0C-36 0-34-48-18-78Z", body)
    beak = part("M22-76Q30-68 35-78Z", bill) + part("M21-95C42-98 46-76 35-66Q34-79 21-77Q17-86 21-95Z", bill)
    feathers = (
        part("M-14-66C14-66 10-18-34 8C-38-20-36-58-14-66Z", wing)
        + line("M-27-46q4 7 8 0q4 7 8 0q4 7 8-2M-25-36l-5 28M-16-36l-7 24M-8-37l-6 16", 1.6, body)
        + line("M11-52q3 4 6 0M9-40q4 4 8 0M6-28q3 4 7 0", 1.4, key_line)
    )
    eye = part(oval(8, -88, 6.5), WHITE) + dot(9, -88, 3, key_line)
    claws = line("M-4-3v9M2-4v10M8-6v11", 3.4, key_line)
    return tail + crest + trunk + beak + feathers + eye + claws
