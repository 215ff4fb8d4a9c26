"""Plays thousands of visits at the kiosk. Run it with `python -m tools.soak`."""
