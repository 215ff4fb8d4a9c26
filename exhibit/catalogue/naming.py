"""Addresses and sort order made from the numbers and titles that curators write."""

import re
import unicodedata

LONGEST_SLUG = 80


def slug_from(text: str, fallback: str) -> str:
    unaccented = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    slug = "-".join(re.findall("[a-z0-9]+", unaccented.casefold()))
    return slug[:LONGEST_SLUG].rstrip("-") or fallback


def natural_order(number: str) -> str:
    """A key that sorts as text with 2 before 10: each run of digits is led by its length."""

    def counted(run: re.Match[str]) -> str:
        digits = run[0].lstrip("0")
        return f"{len(digits):03}{digits}"

    return re.sub("[0-9]+", counted, number.casefold())
