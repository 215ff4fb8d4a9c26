"""Slugs and sort keys for objects' numbers and titles."""

import re
import unicodedata

MAX_SLUG_LENGTH = 80

_WORD = re.compile("[a-z0-9]+")
_DIGITS = re.compile("(?=[0-9])0*([0-9]*)")  # without leading zeros


def slugify(text: str, fallback: str) -> str:
    if not text.isascii():
        text = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    slug = "-".join(_WORD.findall(text.casefold()))
    return slug[:MAX_SLUG_LENGTH].rstrip("-") or fallback


def make_sort_key(number: str) -> str:
    """Return a text key that sorts 2 before 10, by prefixing each run of digits with its length."""
    pieces = _DIGITS.split(number.casefold())
    pieces[1::2] = [str(len(digits)).zfill(3) + digits for digits in pieces[1::2]]
    return "".join(pieces)
