"""Choose each card's title from the lines read on it, in the light of the rest of its pack."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from rapidfuzz import fuzz

from exhibit.desk.naming.usual_packs import LAYOUTS, list_usual_packs
from exhibit.scans.text_reader import TextLine
from exhibit.text import upper_first

_MIN_CONFIDENCE = 0.8
_SURE_CONFIDENCE = 0.9
_MIN_CARDS_FOR_IMPRINT = 5
_SAME_PLACE = 0.03  # of the card's height
_MAX_LETTERS_BETWEEN = 3  # a small or joined-up "of" is read as almost anything
_SMALL_WORDS = {"a", "and", "at", "de", "der", "des", "du", "in", "la", "le", "of", "on", "the", "und", "von"}


class Title(NamedTuple):
    text: str
    is_doubtful: bool = False


def choose_titles(cards: Sequence[Sequence[TextLine]]) -> list[Title]:
    """Return a title for each card, blank if it has no words. Boxes are in fractions of a card's height."""
    worded = [list(filter(_could_be_title, lines)) for lines in cards]
    imprints = _find_imprints(worded)
    candidates = [[line for line in lines if not _is_among(line.text, imprints)] for lines in worded]
    every_line = [line for lines in candidates for line in lines]
    words = Counter(word for line in every_line for word in set(re.findall(r"\w+", line.text.casefold())))
    titles = []
    for lines in candidates:
        chosen = _choose_lines(lines, every_line)
        text = " ".join(line.text for line in chosen)
        if named := _name_rank_and_suit(text):
            titles.append(Title(named))
        else:
            is_doubtful = any(line.confidence < _SURE_CONFIDENCE for line in chosen)
            titles.append(Title(_set_case(_split_runs(text, words)), is_doubtful))
    return titles


def _could_be_title(line: TextLine) -> bool:
    return line.confidence >= _MIN_CONFIDENCE and sum(map(str.isalpha, line.text)) > 2


def _fold(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _find_imprints(cards: list[list[TextLine]]) -> list[str]:
    """Return the lines that most of the cards share, such as the maker's name."""
    counts = Counter(text for lines in cards for text in {_fold(line.text) for line in lines})
    least = max(_MIN_CARDS_FOR_IMPRINT, sum(map(bool, cards)) / 2)
    return [text for text, count in counts.items() if count >= least]


def _is_among(text: str, imprints: list[str]) -> bool:
    return any(fuzz.ratio(_fold(text), imprint) > 85 for imprint in imprints)


def _choose_lines(lines: list[TextLine], every_line: list[TextLine]) -> list[TextLine]:
    """Return the line where the pack has its largest words most often, and any that continue it."""
    if not lines:
        return []
    peers = {line: [each for each in every_line if _is_in_same_place(line, each)] for line in lines}
    heights = {line: median(each.letter_height for each in peers[line]) for line in lines}
    best = max(lines, key=lambda line: heights[line] * len(peers[line]) ** 0.5 / (1 + line.is_sideways))

    def continues(line: TextLine) -> bool:
        gap = max(line.top - best.bottom, best.top - line.bottom)
        is_as_large = 0.85 < heights[line] / heights[best] < 1.18
        is_as_usual = 2 * len(peers[line]) >= len(peers[best])
        return not line.is_sideways and is_as_large and is_as_usual and gap < heights[best] / 3

    return [line for line in lines if line is best or (not best.is_sideways and continues(line))]


def _is_in_same_place(one: TextLine, other: TextLine) -> bool:
    distance = abs(one.top + one.bottom - other.top - other.bottom) / 2
    return one.is_sideways == other.is_sideways and distance < _SAME_PLACE


def _name_rank_and_suit(text: str) -> str:
    """Return the usual title if the text is a rank and then a suit, even run together or a letter out."""
    letters, packs = _fold(text), [pack for pack in list_usual_packs() if pack.layout == "suits"]
    ranks = [rank for pack in packs for rank in pack.members if not rank.isdecimal()]
    suits = [suit for pack in packs for suit in pack.groups]
    rank = max(ranks, key=lambda name: fuzz.ratio(name.casefold(), letters[: len(name)]))
    suit = max(suits, key=lambda name: fuzz.ratio(name, letters[-len(name) :]))
    likeness = fuzz.ratio(rank.casefold() + suit, letters[: len(rank)] + letters[-len(suit) :])
    is_right = likeness == 100 or (likeness >= 90 and len(rank + suit) >= 10)
    if is_right and 0 <= len(letters) - len(rank + suit) <= _MAX_LETTERS_BETWEEN:
        return LAYOUTS["suits"].title_form.format(rank=rank, suit=suit)
    return ""


def _split_runs(text: str, words: Counter[str]) -> str:
    """Part two words that were read as one, if the pack has each of them apart, as often as joined."""

    def split(found: re.Match[str]) -> str:
        run = found[0]
        for at in range(2, len(run) - 2):
            if min(words[run[:at].casefold()], words[run[at:].casefold()]) >= words[run.casefold()] > 0:
                return f"{run[:at]} {run[at:]}"
        return run

    return re.sub(r"[^\W\d_]{5,}", split, re.sub(r"(?<=[a-z]{2})(?=[A-Z]{2})", " ", text))


def _set_case(text: str) -> str:
    """Lower the words printed in capitals, apart from their first letters and Roman numerals."""

    def lower(found: re.Match[str]) -> str:
        word = found[0]
        if not word.isupper() or re.fullmatch("X{0,3}(IX|IV|V?I{0,3})", word):
            return word
        if word.casefold() in _SMALL_WORDS:
            return word.casefold()
        return re.sub(r"^\w['’]\w(?=\w)", lambda start: start[0].upper(), word.capitalize())

    return upper_first(re.sub(r"\w[\w'’]*", lower, text.rstrip(" .,")))
