"""Slugs and sort keys for objects' numbers and titles."""

import re
import unicodedata

MAX_SLUG_LENGTH = 80


def slugify(text: str, fallback: str) -> str:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    slug = "-".join(re.findall("[a-z0-9]+", unaccented.casefold()))
    return slug[:MAX_SLUG_LENGTH].rstrip("-") or fallback


def make_sort_key(number: str) -> str:
    """Return a text key that sorts 2 before 10, by prefixing each run of digits with its length."""

    def prefix_length(run: re.Match[str]) -> str:
        digits = run[0].lstrip("0")
        return f"{len(digits):03}{digits}"

    return re.sub("[0-9]+", prefix_length, number.casefold())
