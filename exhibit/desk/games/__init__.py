"""Making games from a pack's cards, and checking that they can be played."""
