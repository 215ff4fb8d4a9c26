"""Curators' operations that involve both catalogue records and files."""
