"""Small text functions that any layer may use."""

import re
from hashlib import sha256


def format_count(number: int, noun: str) -> str:
    """Return text such as “1 card” or “1,200 cards”, in English."""
    plural = re.sub("(?<=[^aeiou])y$", "ie", noun) + "s"
    return f"{number:,} {noun if number == 1 else plural}"


def truncate(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else f"{text[: max_length - 1]}…"


def upper_first(text: str) -> str:
    """Capitalise the first letter. `str.capitalize` would also lower the others."""
    return text[:1].upper() + text[1:]


def drop_unprintable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def hash_text(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()
