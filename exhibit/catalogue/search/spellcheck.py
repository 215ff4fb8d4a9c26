"""“Did you mean” suggestions for a query that found nothing."""

from collections.abc import Iterator
from string import ascii_lowercase

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from exhibit.catalogue.folding import fold
from exhibit.catalogue.search.arrays import Mask
from exhibit.catalogue.search.matcher import Matcher
from exhibit.catalogue.search.plurals import ENGLISH
from exhibit.catalogue.search.words import WORD, Term, parse_terms

_MAX_CORRECTIONS = 3
_MAX_CANDIDATES = 40
_MIN_PREFIX_LENGTH = 5
_MIN_LENGTH_FOR_TWO_TYPOS = 6
_LENGTHS = range(3, 40)


def suggest_spelling(matcher: Matcher, query: str, among: Mask) -> str | None:
    """Return a corrected query that finds one of the objects in `among`, or None.

    The vocabulary includes drafts' words, so a word is suggested only if one of these objects has it.
    """

    def find_matching(term: Term) -> Mask:
        return matcher.match(term).anywhere & among

    language = matcher.language
    words = dict.fromkeys(word for term in parse_terms(query, language) for word in term.words)
    checkable = [word for word in words if len(word) in _LENGTHS and word.isalpha()]
    unknown = [word for word in checkable if not find_matching(Term((word,), language=language)).any()]
    if not 0 < len(unknown) <= _MAX_CORRECTIONS:
        return None
    possible = among.copy()
    for word in set(checkable).difference(unknown):
        possible &= find_matching(Term((word,), language=language))
    corrections = {}
    for word in unknown:
        for others in _list_candidates(matcher, word):
            found = {other: possible & find_matching(Term((other,), quoted=True)) for other in others}
            counts = {other: np.count_nonzero(mask) for other, mask in found.items()}
            if any(counts.values()):
                # A doubled, undoubled or swapped letter is the likeliest typo.
                likelihood = {other: (set(other) == set(word), n) for other, n in counts.items() if n}
                corrections[word] = max(likelihood, key=likelihood.__getitem__)
                possible = found[corrections[word]]
                break
        else:
            return None
    respelt = WORD.sub(lambda word: corrections.get(fold(word[0]), word[0]), query)
    return (
        respelt
        if np.logical_and.reduce([find_matching(term) for term in parse_terms(respelt, language)]).any()
        else None
    )


def _list_candidates(matcher: Matcher, word: str) -> Iterator[list[str]]:
    """Yield lists of indexed words: one typo away, then with a prefix one typo away, then two typos away."""
    known = _list_neighbours(matcher, word)

    def near(texts: list[str], typos: int) -> list[str]:
        found = process.extract(word, texts, scorer=OSA.distance, score_cutoff=typos, limit=_MAX_CANDIDATES)
        return [known[place] for _text, distance, place in found if distance == typos]

    yield near(known, 1)
    if len(word) >= _MIN_PREFIX_LENGTH:
        yield [other for extra in (1, 0) for other in near([each[: len(word) + extra] for each in known], 1)]
    if len(word) >= _MIN_LENGTH_FOR_TWO_TYPOS:
        yield near(known, 2)


def _list_neighbours(matcher: Matcher, word: str) -> list[str]:
    """Return the indexed words that have the same first letter, or differ only in how they start."""
    restarted = {word[1:], word[1] + word[0] + word[2:]}
    restarted.update(letter + rest for letter in ascii_lowercase for rest in (word, word[1:]))
    known: set[str] = set()
    for name in (
        "heading",
        "detail",
        "part",
        "game",
        *([] if matcher.language == ENGLISH else ["translation"]),
    ):
        rows = matcher.db.execute(
            f"SELECT term FROM {name}_vocabulary WHERE term >= ? AND term < ? AND length(term) >= ?"
            f" UNION SELECT term FROM {name}_vocabulary WHERE term IN ({', '.join('?' * len(restarted))})",
            [word[0], word[0] + "\U0010ffff", len(word) - 2, *restarted],
        )
        known.update(term for (term,) in rows if term.isalnum())
    return sorted(known)
