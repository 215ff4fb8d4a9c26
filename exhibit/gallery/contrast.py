"""WCAG contrast between colours written as #RRGGBB, and the nearest shade or tint that has enough."""

BLACK, WHITE = "#000000", "#FFFFFF"
MIN_TEXT_CONTRAST = 4.5
MIN_SHAPE_CONTRAST = 3
DIMMEST_TEXT_ON_CLOTH = "#FADF8F"
_MIN_CLOTH_CONTRAST = 5.2  # 4.5, with room for the pale rays that are drawn over the cloth


def compute_contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_compute_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(colour: str, other: str, percent: int) -> str:
    """Return `colour` with this share of `other` in it."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + "".join(f"{(own * (100 - percent) + added * percent) // 100:02X}" for own, added in channels)


def darken(colour: str, against: str, contrast: float = MIN_TEXT_CONTRAST) -> str:
    """Return the lightest shade of a colour that is darker than `against` by this contrast, or black."""
    most = (_compute_luminance(against) + 0.05) / contrast - 0.05
    shades = (mix(colour, BLACK, percent) for percent in range(100))
    return next((shade for shade in shades if _compute_luminance(shade) <= most), BLACK)


def lighten(colour: str, against: str, contrast: float = MIN_TEXT_CONTRAST) -> str:
    """Return the darkest tint of a colour that is lighter than `against` by this contrast, or white."""
    least = (_compute_luminance(against) + 0.05) * contrast - 0.05
    tints = (mix(colour, WHITE, percent) for percent in range(100))
    return next((tint for tint in tints if _compute_luminance(tint) >= least - 1e-9), WHITE)


def darken_for_cloth(colour: str) -> str:
    """Return the lightest shade of a colour on which a table's pale text is readable."""
    return darken(colour, DIMMEST_TEXT_ON_CLOTH, _MIN_CLOTH_CONTRAST)


def _compute_luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
