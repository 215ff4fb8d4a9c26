"""Cutting pictures into tiles for deep zoom."""
