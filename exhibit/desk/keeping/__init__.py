"""Losing nothing: backups, restoring them, and checking what is kept."""
