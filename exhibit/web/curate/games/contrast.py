"""WCAG contrast checks for the table's pale text on a cloth colour."""

_DIMMEST_TEXT_COLOUR = "#FADF8F"
_MIN_CONTRAST = 5.2  # 4.5, with room for the pale rays that are drawn over the cloth


def is_readable(colour: str) -> bool:
    return (_compute_luminance(_DIMMEST_TEXT_COLOUR) + 0.05) / (
        _compute_luminance(colour) + 0.05
    ) >= _MIN_CONTRAST


def darken_until_readable(colour: str) -> str:
    """Return the lightest shade of this colour on which the text is readable."""
    shades = (
        "#" + "".join(f"{channel * percent // 100:02X}" for channel in bytes.fromhex(colour[1:]))
        for percent in range(100, -1, -1)
    )
    return next(filter(is_readable, shades))


def _compute_luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
