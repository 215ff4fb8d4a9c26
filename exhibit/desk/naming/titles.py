"""Choose each card's title from the lines read on it, in the light of the rest of its pack."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from math import sqrt
from statistics import median
from typing import NamedTuple

from rapidfuzz import fuzz

from exhibit.desk.naming.usual_packs import LAYOUTS, list_usual_packs
from exhibit.scans.text_reader import TextLine
from exhibit.text import upper_first

_MIN_CONFIDENCE = 0.8
_SURE_CONFIDENCE = 0.9
_MIN_CARDS_FOR_IMPRINT = 5
_SAME_PLACE = 3  # in hundredths of the card's height
_MAX_LETTERS_BETWEEN = 3  # a small or joined-up "of" is read as almost anything
_SMALL_WORDS = {"a", "and", "at", "de", "der", "des", "du", "in", "la", "le", "of", "on", "the", "und", "von"}


class Title(NamedTuple):
    text: str
    is_doubtful: bool = False


class _Habit(NamedTuple):
    """What a pack prints at one place on its cards."""

    line_count: int
    letter_height: float


_Place = tuple[bool, int]


def choose_titles(cards: Sequence[Sequence[TextLine]]) -> list[Title]:
    """Return a title for each card, blank if it has no words. Boxes are in fractions of a card's height."""
    worded = [list(filter(_could_be_title, lines)) for lines in cards]
    imprints = _find_imprints(worded)
    candidates = [[line for line in lines if not _is_among(line.text, imprints)] for lines in worded]
    every_line = [line for lines in candidates for line in lines]
    words = Counter(word for line in every_line for word in set(re.findall(r"\w+", line.text.casefold())))
    habits = _measure_habits(every_line)
    titles = []
    for lines in candidates:
        chosen = _choose_lines(lines, habits)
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


def _get_place(line: TextLine) -> _Place:
    return line.is_sideways, round(100 * (line.top + line.bottom) / 2)


def _measure_habits(lines: list[TextLine]) -> dict[_Place, _Habit]:
    heights: defaultdict[_Place, list[float]] = defaultdict(list)
    for line in lines:
        is_sideways, middle = _get_place(line)
        for near in range(middle - _SAME_PLACE, middle + _SAME_PLACE + 1):
            heights[is_sideways, near].append(line.letter_height)
    return {place: _Habit(len(each), median(each)) for place, each in heights.items()}


def _choose_lines(lines: list[TextLine], habits: dict[_Place, _Habit]) -> list[TextLine]:
    """Return the line where the pack has its largest words most often, and any that continue it."""

    def rate(line: TextLine) -> float:
        habit = habits[_get_place(line)]
        return habit.letter_height * sqrt(habit.line_count) / (1 + line.is_sideways)

    def continues(line: TextLine, first: TextLine) -> bool:
        habit, wanted = habits[_get_place(line)], habits[_get_place(first)]
        is_close = max(line.top - first.bottom, first.top - line.bottom) < wanted.letter_height / 3
        is_as_large = 0.85 * wanted.letter_height < habit.letter_height < 1.18 * wanted.letter_height
        is_as_usual = 2 * habit.line_count >= wanted.line_count
        return is_close and is_as_large and is_as_usual and not (line.is_sideways or first.is_sideways)

    best = max(lines, key=rate, default=None)
    return [line for line in lines if best and (line is best or continues(line, best))]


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
