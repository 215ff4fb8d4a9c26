"""The fonts as browsers get them: WOFF2 subsets, of which a page fetches only those that its text needs."""

from functools import cache
from hashlib import sha256
from io import BytesIO
from itertools import groupby
from typing import NamedTuple

import fontTools  # type: ignore[import-untyped]
from fontTools.subset import Options, Subsetter  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

from exhibit.data_folder import DataFolder
from exhibit.scans import cache as disk_cache
from exhibit.scans.fonts import FONTS

# English, French and German, with their punctuation.
_LATIN = frozenset([*range(0x100), *range(0x2000, 0x2070), *map(ord, "ŒœŸẞ€™\N{MINUS SIGN}")])
_EXTENDED_LATIN = frozenset([*range(0x100, 0x370), *range(0x1E00, 0x1F00)]) - _LATIN
# Those that browsers apply unasked, and those that `font-variant-numeric` asks for in the style sheets.
_FEATURES = (*Options().layout_features, "lnum", "tnum")

_SLAB_SPACING = "ascent-override:93.5%;descent-override:26.5%"  # the slab's room above and below a line
# The font, and its descriptors. Where two have the same character, a browser uses the later.
_FACES = (
    ("plain", "font-family:Plain;font-weight:400"),
    ("plain-bold", "font-family:Plain;font-weight:700"),
    ("zero", "font-family:Plain;font-weight:400;size-adjust:96%"),
    ("zero", "font-family:Plain;font-weight:700;size-adjust:96%"),
    ("slab", "font-family:Slab;font-weight:100 900"),
    ("book", f"font-family:Book;font-weight:600;{_SLAB_SPACING}"),
    ("modern", f"font-family:Modern;font-weight:600;{_SLAB_SPACING}"),
    ("rounded", f"font-family:Rounded;font-weight:800;{_SLAB_SPACING}"),
)


class Subset(NamedTuple):
    font: str
    characters: frozenset[int]
    key: str  # a hash of everything that decides the file's content


_made: dict[Subset, bytes] = {}


@cache
def list_subsets() -> dict[str, Subset]:
    """Return every subset by its path among the static files, without making any."""
    subsets = {}
    for name, font in FONTS.items():
        original = font.read()
        held = frozenset([ord("0")] if name == "zero" else TTFont(BytesIO(original), lazy=True).getBestCmap())
        parts = {
            "latin": held & _LATIN,
            "extended": held & _EXTENDED_LATIN,
            "other": held - _LATIN - _EXTENDED_LATIN,
        }
        for part, characters in parts.items():
            if characters:
                recipe = f"{fontTools.version} {_FEATURES} {sorted(characters)}"
                key = sha256(original + recipe.encode()).hexdigest()
                subsets[f"fonts/{name}-{part}.woff2"] = Subset(name, characters, key)
    return subsets


def build_css() -> str:
    """Return the @font-face rules, for a style sheet in css/."""
    return "".join(
        f'@font-face{{{descriptors};font-display:swap;src:url("../{path}");'
        f"unicode-range:{_format_ranges(subset.characters)}}}\n"
        for name, descriptors in _FACES
        for path, subset in list_subsets().items()
        if subset.font == name
    )


def read(data: DataFolder, subset: Subset) -> bytes:
    """Return a subset as WOFF2. It is made when first asked for, and then kept on disk and in memory."""
    if subset not in _made:
        _made[subset] = disk_cache.get_or_create(data, f"font {subset.key}", lambda: _make_woff2(subset))
    return _made[subset]


def _make_woff2(subset: Subset) -> bytes:
    font = TTFont(BytesIO(FONTS[subset.font].read()), recalcBBoxes=False, recalcTimestamp=False)
    options = Options(layout_features=list(_FEATURES))
    options.name_IDs += [13, 14]  # the licence, which must go with every copy
    options.drop_tables += ["meta"]  # which fontTools would drop with a warning
    subsetter = Subsetter(options)
    subsetter.populate(unicodes=subset.characters)
    subsetter.subset(font)
    font.flavor = "woff2"
    font.save(file := BytesIO())
    return file.getvalue()


def _format_ranges(characters: frozenset[int]) -> str:
    runs = groupby(enumerate(sorted(characters)), lambda pair: pair[1] - pair[0])
    ranges = ([code for _, code in run] for _, run in runs)
    return ",".join(f"U+{codes[0]:X}" + (f"-{codes[-1]:X}" if codes[1:] else "") for codes in ranges)
