"""Further mixes of the six inks, so that no two sports share both sky and cartouche."""

PLUM = "#753A63"
TEAL = "#1E6B73"
LILAC = "#D3BFD9"
UMBER = "#9C6340"
