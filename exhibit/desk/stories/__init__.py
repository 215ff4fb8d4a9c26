"""Checks on stories: what a step lacks, what has happened to its pictures, and who can see it."""
