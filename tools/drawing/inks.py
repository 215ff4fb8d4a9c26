"""The card stock, six inks, their tints, and the repeating patterns printed with them."""

STOCK = "#FAF0D8"
WHITE = "#FFFBF0"

INK = "#2A211F"
RED = "#C93526"
GOLD = "#F3B52F"
BLUE = "#28608F"
GREEN = "#37794F"
FLESH = "#F8CBA6"

# Tints and overprints of those six.
SKY = "#AED5DA"
BUTTER = "#FADF8F"
LEAF = "#A9C672"
ROSE = "#F3B4A0"
CRUST = "#E19A45"
GINGER = "#D9672A"
BROWN = "#85492B"
SILVER = "#DDE2DE"
TAN = "#DDA575"
DEEP = "#BE8055"

# Takes the tone of the head or figure it is drawn in, so one nose or hand suits everybody.
SKIN = "currentColor"

# Patterns go wherever a fill colour does. All but the stipple are white on nothing.
STIPPLE = "url(#stipple)"
SCREEN = "url(#screen)"
SPOTS = "url(#spots)"
STRIPES = "url(#stripes)"
HOOPS = "url(#hoops)"
LATTICE = "url(#lattice)"


def _tile(name: str, size: float, body: str, turn: float = 0) -> str:
    return f'<pattern id="{name}" width="{size}" height="{size}" patternUnits="userSpaceOnUse" patternTransform="rotate({turn})">{body}</pattern>'


PATTERN_DEFINITIONS = (
    _tile("stipple", 3.4, f'<circle cx="1.7" cy="1.7" r=".7" fill="{INK}"/>', 45)
    + _tile("screen", 6, f'<circle cx="3" cy="3" r="1.15" fill="{WHITE}"/>', 45)
    + _tile("spots", 15, f'<circle cx="7" cy="7" r="2.7" fill="{WHITE}"/>', 45)
    + _tile("stripes", 16, f'<path d="M0 0h7v16H0z" fill="{WHITE}"/>')
    + _tile("hoops", 16, f'<path d="M0 0h16v7H0z" fill="{WHITE}"/>')
    + _tile(
        "lattice",
        14,
        f'<path d="M0 7h14M7 0v14" stroke="{WHITE}" stroke-width="1.3"/><circle cx="7" cy="7" r="2.4" fill="{WHITE}"/>',
        45,
    )
)
