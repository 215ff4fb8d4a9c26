"""Folding: the one spelling in which search compares a record's words with a reader's."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from anyascii import anyascii

# Raise this when `prepare_for_index` gives other words than before. Every index is then refilled.
VERSION = 1

# With the soft hyphen, which also may or may not be typed.
APOSTROPHES = "'’‘`´\u02bc\u2032\uff07\u00ad"  # noqa: RUF001
# Starts the indexed form of a word without its apostrophes, so that "dame" is no prefix of "d'Amérique".
# FTS5 takes it for a letter, and `fold` removes it from all other text.
JOINED = "\u02b9"

# Thai, Lao, Burmese, Khmer, Japanese and Chinese, which put no spaces between words.
UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u31f0-\u31ff"
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
)
# Accents, and the optional vowels of Hebrew and Arabic.
MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670"

_MARK = re.compile(f"[{MARKS}]")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_UNSPACED_CHARACTER = re.compile(f"([{UNSPACED}])")
_APOSTROPHE = re.compile(f"[{APOSTROPHES}]")
_LETTER = rf"(?:[^\W_\u02bc{UNSPACED}]|[{MARKS}])"
_WITH_APOSTROPHES = re.compile(rf"(?<!{_LETTER}){_LETTER}++(?:[{APOSTROPHES}]{_LETTER}++)+")
# Quick to search for, as it starts with the apostrophe. A plain possessive is found as a plural is.
_INNER_APOSTROPHE = re.compile(rf"[{APOSTROPHES}](?<=[\w{MARKS}].)(?![sS]\b)\w")
_ELISION = re.compile(r"(?:[cdjlmnst]|\w*qu)", re.IGNORECASE)
_KATAKANA_TO_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_RUSSIAN_YO = {0x451: 0x435}  # its dots are usually left off


def fold(text: str) -> str:
    """Return the text in lower case, without accents, and with letters such as ø and ß in plain Latin."""
    if text.isascii():
        return text.lower()
    folded = _NOT_ASCII.sub(lambda found: _fold_character(found[0]), unicodedata.normalize("NFC", text))
    return unicodedata.normalize("NFC", folded.lower())


@lru_cache(maxsize=10_000)
def _fold_character(character: str) -> str:
    if character in APOSTROPHES:
        return "'"
    if _MARK.match(character) or "\u02b9" <= character <= "\u02bf":  # the okina, and the like
        return ""
    if not (character.isalpha() or character.isdecimal()):
        return character
    plain = unicodedata.normalize("NFKC", character)
    script = unicodedata.name(plain[0], "").partition(" ")[0]
    if script == "LATIN":
        return "".join(filter(str.isalnum, anyascii(plain))) or plain
    if script == "GREEK":
        plain = _MARK.sub("", unicodedata.normalize("NFD", plain))
    return plain.casefold().translate(_KATAKANA_TO_HIRAGANA | _RUSSIAN_YO)


def space_out(folded: str) -> str:
    """Make a word of each character of an unspaced script, so that any run of them is found as a phrase."""
    return folded if folded.isascii() else " ".join(_UNSPACED_CHARACTER.split(folded))


def find_joined_words(text: str) -> Iterator[tuple[int, int, str]]:
    """Yield (start, end, folded word) for each way to type a word such as O’Brien’s without apostrophes."""
    if not _INNER_APOSTROPHE.search(text):
        return
    for found in _WITH_APOSTROPHES.finditer(text):
        pieces = _APOSTROPHE.split(found[0])
        if _ELISION.fullmatch(pieces[0]) and pieces[1].islower():  # "l’une" is not "lune"
            del pieces[0]
        is_possessive = pieces[-1] in ("s", "S")
        if len(pieces) > 1 + is_possessive:
            yield *found.span(), fold("".join(pieces))
            if is_possessive:
                yield *found.span(), fold("".join(pieces[:-1]))


def prepare_for_index(text: str) -> str:
    """Return the text as FTS5 is given it: folded, spaced out, and followed by its joined words."""
    if text.isascii() and "'" not in text and "`" not in text:  # as most texts are
        return text.lower()
    return " ".join([space_out(fold(text)), *(JOINED + word for *_, word in find_joined_words(text))])
