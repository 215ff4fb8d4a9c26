"""Plays thousands of visits in one page. Run it with `python -m tools.soak`."""
