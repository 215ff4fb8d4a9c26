"""Parsing of a query into words and phrases.

Only quoted letters and digits reach FTS5, so nothing in a query is read as FTS5 syntax.
"""

import re
import unicodedata
from dataclasses import dataclass

MAX_WORDS = 32
_MAX_INITIALS = 3
_MAX_PIECES = 6

# Accents that have no composed form stay inside their word, as they do in the index.
WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")
_ACCENTS = re.compile(r"(?<=[a-z])[\u0300-\u036f]+")
_PHRASE_OR_CHUNK = re.compile(r'["“”„«»]([^"“”„«»]*)["“”„«»]|([^\s"“”„«»]+)')
_POSSESSIVE = re.compile(r"(?<=\w\w)['’]s\b", re.IGNORECASE)


@dataclass(frozen=True)
class Term:
    """Words that must be adjacent. Unless they were in quotes, the last also matches as a prefix."""

    words: tuple[str, ...]
    quoted: bool = False

    @property
    def whole(self) -> str:
        return f'"{" ".join(self.words)}"'

    @property
    def expression(self) -> str:
        return self.whole if self.quoted else f"{self.whole}*"


def fold(text: str) -> str:
    """Return the text in lower case and without the accents of Latin letters, as the index holds it."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text.lower())))


def split_words(text: str) -> tuple[str, ...]:
    return tuple(WORD.findall(fold(text)))


def parse_terms(query: str) -> tuple[Term, ...]:
    """Split a query into terms. Words joined by punctuation, as in a number, make one term."""
    terms, room = [], MAX_WORDS
    for phrase, chunk in _PHRASE_OR_CHUNK.findall(query):
        if words := split_words(phrase or _POSSESSIVE.sub("", chunk))[:room]:
            terms.append(Term(words, quoted=bool(phrase)))
            room -= len(words)
    return tuple(dict.fromkeys(terms))


def loosen_terms(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """Split each unquoted term into a term for each of its words."""
    apart = ([term] if term.quoted else [Term((word,)) for word in term.words] for term in terms)
    return tuple(dict.fromkeys(term for each in apart for term in each))


def respace_term(term: Term) -> Term | None:
    """Split a word that may be a number or initials typed without spaces or stops. Otherwise return None."""
    if term.quoted or len(term.words) > 1:
        return None
    word = term.words[0]
    if word.isalpha() and 1 < len(word) <= _MAX_INITIALS:
        return Term(tuple(word), quoted=True)
    pieces = tuple(re.findall(r"\d+|\D+", word))
    return Term(pieces) if 1 < len(pieces) <= _MAX_PIECES else None


def locate_terms(text: str, terms: tuple[Term, ...]) -> list[tuple[int, int, Term]]:
    """Return (start, end, term) for each occurrence of the terms in the text, in order."""
    whole = fold(text)
    terms = tuple(term for term in terms if all(word in whole for word in term.words))
    if not terms:
        return []
    tokens = list(WORD.finditer(text))
    words = [fold(token[0]) for token in tokens]
    endings = tuple(term.words[-1] for term in terms)
    found = []
    for end in [index for index, word in enumerate(words) if word.startswith(endings)]:
        for term in terms:
            *before, last = term.words
            start = end - len(before)
            ends_it = words[end] == last if term.quoted else words[end].startswith(last)
            if ends_it and start >= 0 and words[start:end] == before:
                found.append((tokens[start].start(), tokens[end].end(), term))
    return sorted(found, key=lambda place: place[:2])
