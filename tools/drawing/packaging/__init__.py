"""What comes with the cards: their backs, the boxes and the printed rules."""
