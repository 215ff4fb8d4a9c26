"""Draws the marked stand-ins for the packs that have no scans: `python -m tools.drawing --help`.

Drawing functions return SVG text, joined with `+`; later text lies on top. Angles are degrees,
clockwise. Any module in this package that defines `PICTURES` is found and rendered.
"""
