"""Tell a card that has a name from one that has only a scanner's code."""

from exhibit.catalogue.records import Part
from exhibit.desk.scans.file_names import SCANNER_WORDS, split_name


def is_unnamed(card: Part) -> bool:
    """Return whether the title is blank, or was supplied from a file name such as IMG_0001, KH or Cups01."""
    if card.title and "title" not in card.supplied:
        return False
    words = split_name(card.title.casefold())
    has_word = any(
        not word.isdecimal() and word not in SCANNER_WORDS and (word[2:] or not word.isascii())
        for word in words
    )
    return not has_word or any(word.isdecimal() and word[1:] for word in words[-1:])
