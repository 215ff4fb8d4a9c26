"""Makers and terms, which a museum calls its authority records."""
