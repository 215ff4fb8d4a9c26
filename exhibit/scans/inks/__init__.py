"""Simulates printing a picture one ink at a time. The inks are plausible, and are not the printer's own."""
