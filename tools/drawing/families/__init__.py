"""The Happy Families pack: a module for each family, and `shop` for what they share."""
