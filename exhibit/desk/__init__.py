"""Curators' work that spans records and files."""
