"""Parsing of a query into words and phrases, and matching them in a text as the index would.

Only quoted letters and digits reach FTS5, so nothing in a query is read as FTS5 syntax.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from exhibit.catalogue.folding import APOSTROPHES, JOINED, MARKS, UNSPACED, find_joined_words, fold, space_out
from exhibit.catalogue.search.plurals import ENGLISH, list_other_numbers

MAX_WORDS = 32
_MAX_INITIALS = 3
_MAX_PIECES = 6
_MIN_FOREIGN_SINGULAR = 4  # "Hase" is not the plural of "has"
_AND = {ENGLISH: "and", "fr": "et", "de": "und"}
_ARTICLES = {ENGLISH: "the a an", "fr": "le la les l un une", "de": "der die das ein eine"}

WORD = re.compile(rf"[^\W_\u02bc](?:[^\W_\u02bc]|[{MARKS}\u3099\u309a])*")
# What the index takes for one word.
_TOKEN = re.compile(
    rf"[{UNSPACED}][\u3099\u309a\uff9e\uff9f]?|[^\W_\u02bc](?:[^\W_\u02bc{UNSPACED}]|[{MARKS}])*"
)
_PHRASE_OR_CHUNK = re.compile(r'["“”„«»]([^"“”„«»]*)["“”„«»]|([^\s"“”„«»]+)')
_POSSESSIVE = re.compile(rf"(?<=\w\w)[{APOSTROPHES}]s\b", re.IGNORECASE)
_SPELT_OUT_UMLAUT = re.compile("(?<=[aou])e")

Words = tuple[str, ...]


@dataclass(frozen=True)
class Term:
    """Words that must be adjacent. Unless they were in quotes, the last also matches as a prefix."""

    words: Words
    quoted: bool = False
    language: str = ENGLISH  # whose plurals count, besides English's
    variants: tuple[Words, ...] = ()  # other ways to write it, which match only whole

    @cached_property
    def spellings(self) -> tuple[Words, ...]:
        """The indexed words to look for: first as typed, then each variant, singular or plural."""
        *before, last = self.words
        numbers = () if self.quoted else list_other_numbers(last, self.language)
        others = (*self.variants, *((*before, form) for form in numbers))
        return tuple(tuple(space_out(" ".join(words)).split()) for words in (self.words, *others))

    @cached_property
    def whole(self) -> str:
        """An FTS5 expression for the words as typed, and not as a prefix."""
        return _quote(self.spellings[0])

    @cached_property
    def expression(self) -> str:
        typed, *others = self.spellings
        joined = [(JOINED + "".join(typed),)] if len(typed) == 1 or self.variants else []
        first = self.whole if self.quoted else f"{self.whole}*"
        return f"({' OR '.join([first, *map(_quote, others + joined)])})"


def _quote(words: Words) -> str:
    return f'"{" ".join(words)}"'


def split_words(text: str) -> Words:
    """Return the text's words, folded."""
    return tuple(WORD.findall(fold(text)))


def matches_query(text: str, query: str, language: str = ENGLISH) -> bool:
    """Return whether the text has every term of the query, by the rules of the collection's search."""
    return all(locate_terms(text, (term,)) for term in parse_terms(query, language))


def parse_terms(query: str, language: str = ENGLISH) -> tuple[Term, ...]:
    """Split a query into terms. Words joined by punctuation, as in a number, make one term."""
    terms, room = [], MAX_WORDS
    for phrase, chunk in _PHRASE_OR_CHUNK.findall(query):
        typed = phrase or _POSSESSIVE.sub("", chunk)
        if words := split_words(typed)[:room]:
            variants = _list_variants(typed, words, language) if len(words) > 1 else ()
            terms.append(Term(words, bool(phrase), language, variants))
            room -= len(words)
    # A record may have "&", which is not indexed.
    needed = [term for term in terms if term.quoted or not _is_and(" ".join(term.words), language)]
    return tuple(dict.fromkeys(needed or terms))


def list_words_for_and(language: str) -> list[str]:
    return [word for code, word in _AND.items() if code in (ENGLISH, language)]


def _is_and(word: str, language: str) -> bool:
    return word in list_words_for_and(language)


def _list_variants(typed: str, words: Words, language: str) -> tuple[Words, ...]:
    """Return the words without their apostrophes, with "and" for "&", and with "&" for "and"."""
    joined = typed
    for start, end, word in reversed({each[0]: each for each in find_joined_words(typed)}.values()):
        joined = joined[:start] + word + joined[end:]
    variants = (
        split_words(joined),
        split_words(typed.replace("&", f" {_AND[ENGLISH]} ")),
        (words[0], *(word for word in words[1:-1] if not _is_and(word, language)), words[-1]),
    )
    return tuple(dict.fromkeys(each[:MAX_WORDS] for each in variants if each and each[: len(words)] != words))


def loosen_terms(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """Split each unquoted term into a term for each of its words."""
    apart = (
        [term] if term.quoted else [Term((word,), language=term.language) for word in term.words]
        for term in terms
    )
    return tuple(dict.fromkeys(term for each in apart for term in each))


def drop_articles(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """Leave out unquoted articles, unless there is nothing else."""

    def is_article(term: Term) -> bool:
        return not term.quoted and " ".join(term.words) in _ARTICLES.get(term.language, "").split()

    return tuple(term for term in terms if not is_article(term)) or terms


def list_last_resorts(term: Term) -> Iterator[Term]:
    """Yield other readings of a word that finds nothing, likeliest first."""
    if term.quoted or len(term.words) > 1:
        return
    word = term.words[0]
    # A number or initials, typed without spaces or stops.
    if word.isalpha() and 1 < len(word) <= _MAX_INITIALS:
        yield Term(tuple(word), quoted=True)
    if 1 < len(pieces := tuple(re.findall(r"\d+|\D+", word))) <= _MAX_PIECES:
        yield Term(pieces)
    # "Mueller" for Müller, or a word of the reader's language in a record's own text.
    forms = {_SPELT_OUT_UMLAUT.sub("", word), *list_other_numbers(word, term.language)}
    forms -= {word, *list_other_numbers(word, ENGLISH)}
    if variants := tuple((form,) for form in sorted(forms) if len(form) >= _MIN_FOREIGN_SINGULAR):
        yield replace(term, variants=variants)


def locate_terms(text: str, terms: tuple[Term, ...]) -> list[tuple[int, int, Term]]:
    """Return (start, end, term) for each occurrence of the terms in the text, in order."""
    found = {
        (start, end, term): None
        for start, end, word in (find_joined_words(text) if terms else ())
        for term in terms
        if term.words == (word,)
    }
    whole = fold(text)
    sought = [
        (term, spelling, not (number or term.quoted))
        for term in terms
        for number, spelling in enumerate(term.spellings)
        if all(word in whole for word in spelling)
    ]
    tokens = list(_tokenize(text)) if sought else []
    words = [word for word, _ in tokens]
    endings = tuple(spelling[-1] for _, spelling, _ in sought)
    for end in [index for index, word in enumerate(words) if word.startswith(endings)]:
        for term, (*before, last), is_prefix in sought:
            start = end - len(before)
            ends_it = words[end].startswith(last) if is_prefix else words[end] == last
            if ends_it and start >= 0 and words[start:end] == before:
                found[tokens[start][1].start(), tokens[end][1].end(), term] = None
    return sorted(found, key=lambda place: place[:2])


def _tokenize(text: str) -> Iterator[tuple[str, re.Match[str]]]:
    """Yield each word as the index holds it, with its place in the text."""
    if text.isascii():
        return ((token[0], token) for token in WORD.finditer(text.lower()))
    return ((word, token) for token in _TOKEN.finditer(text) for word in split_words(token[0]))
