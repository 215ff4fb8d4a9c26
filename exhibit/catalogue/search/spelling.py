"""Another spelling for a query that found nothing."""

from collections.abc import Iterator
from string import ascii_lowercase

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA
from sqlite_utils import Database

from exhibit.catalogue.search.arrays import Mask
from exhibit.catalogue.search.matching import match
from exhibit.catalogue.search.words import WORD, Term, folded, terms_of

_MOST_MENDED = 3
_MOST_TRIED = 40
_SHORTEST_START = 5
_SHORTEST_WITH_TWO_SLIPS = 6
_LENGTHS = range(3, 40)


def suggestion(db: Database, query: str, among: Mask) -> str | None:
    """The vocabulary has drafts' words too, so a word is offered only if one of these objects has it."""

    def having(term: Term) -> Mask:
        return match(db, term, len(among), at_desk=False).anywhere & among

    words = dict.fromkeys(word for term in terms_of(query) for word in term.words)
    doubtful = [word for word in words if len(word) in _LENGTHS and word.isalpha()]
    unknown = [word for word in doubtful if not having(Term((word,))).any()]
    if not 0 < len(unknown) <= _MOST_MENDED:
        return None
    possible = among.copy()
    for word in set(doubtful).difference(unknown):
        possible &= having(Term((word,)))
    mended = {}
    for word in unknown:
        for others in _alike(db, word):
            found = {other: possible & having(Term((other,), quoted=True)) for other in others}
            counts = {other: np.count_nonzero(mask) for other, mask in found.items()}
            if any(counts.values()):
                # A doubled, undoubled or swapped letter is the likeliest slip.
                likelihood = {other: (set(other) == set(word), n) for other, n in counts.items() if n}
                mended[word] = max(likelihood, key=likelihood.__getitem__)
                possible = found[mended[word]]
                break
        else:
            return None
    respelt = WORD.sub(lambda word: mended.get(folded(word[0]), word[0]), query)
    return respelt if np.logical_and.reduce([having(term) for term in terms_of(respelt)]).any() else None


def _alike(db: Database, word: str) -> Iterator[list[str]]:
    """Indexed words that are one slip away, then those whose start is, then those that are two away."""
    known = _neighbours(db, word)

    def near(texts: list[str], slips: int) -> list[str]:
        found = process.extract(word, texts, scorer=OSA.distance, score_cutoff=slips, limit=_MOST_TRIED)
        return [known[place] for _text, distance, place in found if distance == slips]

    yield near(known, 1)
    if len(word) >= _SHORTEST_START:
        yield [other for extra in (1, 0) for other in near([each[: len(word) + extra] for each in known], 1)]
    if len(word) >= _SHORTEST_WITH_TWO_SLIPS:
        yield near(known, 2)


def _neighbours(db: Database, word: str) -> list[str]:
    """Words with the same first letter, or that differ only in how they start."""
    restarted = {word[1:], word[1] + word[0] + word[2:]}
    restarted.update(letter + rest for letter in ascii_lowercase for rest in (word, word[1:]))
    known: set[str] = set()
    for name in ("heading", "detail", "part"):
        rows = db.execute(
            f"SELECT term FROM {name}_vocabulary WHERE term >= ? AND term < ? AND length(term) >= ?"
            f" UNION SELECT term FROM {name}_vocabulary WHERE term IN ({', '.join('?' * len(restarted))})",
            [word[0], word[0] + "\U0010ffff", len(word) - 2, *restarted],
        )
        known.update(term for (term,) in rows if term.isalnum())
    return sorted(known)
