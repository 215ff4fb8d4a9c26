import random
import re

import pytest

from exhibit import resources
from exhibit.gallery.contrast import DIMMEST_TEXT_ON_CLOTH, compute_contrast, darken_for_cloth
from exhibit.gallery.look import THEMES, Look, correct_colours, derive_colours

ON_PALE = ("ink", "heading", "quiet", "blue", "brown")
PAIRINGS = [
    *((text, ground) for text in ON_PALE for ground in ("stock", "white")),
    *(("ink", ground) for ground in ("mount", "gold", "butter", "sky")),
    *((text, "cloth") for text in ("on-cloth", "butter", "white")),
    ("on-action", "action"),
]


def list_looks(theme):
    whim = random.Random(theme)
    edges = ["", "#000000", "#FFFFFF", "#777777", "#FFFF00", "#0000FF", "#FF0000"]
    for _ in range(150):
        yield Look(
            theme, "", *(whim.choice([f"#{whim.getrandbits(24):06X}", whim.choice(edges)]) for _ in "123")
        )


def test_the_plain_look_is_the_one_in_the_base_style_sheet():
    declared = dict(re.findall(r"--([a-z-]+): (#\w{6})", (resources.STATIC / "css/base.css").read_text()))
    colours = derive_colours(Look())
    assert colours == {name: declared[name].upper() for name in colours}


def test_high_contrast_replaces_every_colour_of_a_look():
    replaced = re.findall(r"--([a-z-]+):", (resources.STATIC / "css/high_contrast.css").read_text())
    assert set(derive_colours(Look())) <= set(replaced)


@pytest.mark.parametrize("theme", THEMES)
def test_whatever_colours_are_stored_every_pairing_is_readable(theme):
    palest_cloth = darken_for_cloth("#FFFFFF")
    for look in (Look(theme), *list_looks(theme)):
        colours = derive_colours(look)
        faint = [pair for pair in PAIRINGS if compute_contrast(*map(colours.get, pair)) < 4.5]
        assert faint == [], look
        assert compute_contrast(colours["gold"], colours["cloth"]) >= 3, look  # only large text is gold
        assert compute_contrast(colours["line"], colours["stock"]) >= 3, look
        assert compute_contrast(colours["butter"], palest_cloth) >= 5, look
        assert correct_colours(correct_colours(look)) == correct_colours(look)


def test_only_a_failing_colour_is_corrected_and_no_further_than_it_must_be():
    passing = Look("gallery", "", "#7A1F2B", "#003366", "#DDE7F0")
    assert correct_colours(passing) == passing
    assert derive_colours(passing)["on-action"] == "#FFFFFF"
    nearest = correct_colours(Look(main_colour="#FF8800")).main_colour
    assert 4.5 <= compute_contrast(nearest, THEMES["fairground"].colours["stock"]) < 4.65
    assert nearest.endswith("00"), "it is still an orange"


def test_contrast_is_as_wcag_defines_it():
    assert compute_contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert compute_contrast("#FFFFFF", "#767676") == pytest.approx(4.54, abs=0.005)
    assert compute_contrast(darken_for_cloth("#FFCC00"), DIMMEST_TEXT_ON_CLOTH) >= 5.2
