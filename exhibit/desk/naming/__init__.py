"""Name a pack’s cards: by a pattern, by reading them, or in pairs found by their pictures."""
