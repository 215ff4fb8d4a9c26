"""Kills the exhibit, or fills its disk, in the middle of writing. Run it with `python -m tools.crashes`."""
