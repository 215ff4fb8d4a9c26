"""What curators do with an exhibition, and what they need to be told about it."""
