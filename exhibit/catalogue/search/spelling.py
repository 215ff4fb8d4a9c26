"""Another spelling for a query that found nothing."""

from difflib import get_close_matches
from string import ascii_lowercase

import numpy as np
from sqlite_utils import Database

from exhibit.catalogue.search.arrays import Mask
from exhibit.catalogue.search.matching import match
from exhibit.catalogue.search.words import WORD, Term, folded, terms_of, words_of

_MOST_MENDED = 3
_MOST_TRIED = 30
_LEAST_LIKENESS = 0.74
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
        for other in _alike(db, word):
            if (narrowed := possible & having(Term((other,), quoted=True))).any():
                mended[word], possible = other, narrowed
                break
        else:
            return None
    respelt = WORD.sub(lambda word: mended.get(folded(word[0]), word[0]), query)
    return respelt if np.logical_and.reduce([having(term) for term in terms_of(respelt)]).any() else None


def _alike(db: Database, word: str) -> list[str]:
    """Words with the same first letter, or that differ only in how they start, the most alike first."""
    restarted = {word[1:], word[1] + word[0] + word[2:]}
    restarted.update(letter + rest for letter in ascii_lowercase for rest in (word, word[1:]))
    known: set[str] = set()
    for name in ("heading", "detail", "part"):
        rows = db.execute(
            f"SELECT term FROM {name}_vocabulary WHERE term >= ? AND term < ? AND abs(length(term) - ?) <= 2"
            f" UNION SELECT term FROM {name}_vocabulary WHERE term IN ({', '.join('?' * len(restarted))})",
            [word[0], word[0] + "\U0010ffff", len(word), *restarted],
        )
        known.update(term for (term,) in rows if words_of(term) == (term,))
    return get_close_matches(word, known, _MOST_TRIED, _LEAST_LIKENESS)
