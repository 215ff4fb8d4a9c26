"""Keeping a gallery screen going with nobody to look after it: its browser, and its server."""
