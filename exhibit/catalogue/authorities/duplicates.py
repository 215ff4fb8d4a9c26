"""Finds the makers or terms whose names look like spellings of one another. Only a curator merges them."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import combinations

from exhibit.catalogue.authorities.queries import Listed
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records.fields import Vocabulary

MAX_GROUP_SIZE = 20

Words = tuple[str, ...]

# A question mark is a word, because "London?" does not say what "London" does.
_WORD = re.compile(r"\d+(?:[.,/]\d+)*|[^\W_]+|\?")
_FIRM_WORD = re.compile(
    r"&|\b(?:and|the(?! (?:elder|younger))|messrs|co|company|ltd|limited|inc|corp|corporation|plc|llc|gmbh"
    r"|et cie|cie)\b\.?"
)
_SUFFIX = re.compile(r"\b(?:jr|sr|junior|senior|the elder|the younger|ii|iii|iv)\b\.?")
_JOINED_INITIALS = re.compile(r"\b[A-Z]{2,3}\b")
_YEAR = re.compile(r"\b[0-9]{4}\b")
_LIFE_DATES = re.compile(r"\([^\d();]{0,30}\d{4}[^();]{0,20}\)|,[^\d,;]{0,12}\d{4}[^,;)]{0,20}$")
_MIN_MISTYPED_LENGTH = 7  # shorter surnames that differ by a letter are seldom the same


def find_groups(vocabulary: Vocabulary, listed: list[Listed]) -> list[list[Listed]]:
    """Return each group of likely duplicates. The most used come first, among groups and within each."""
    pairs = _pair_makers(listed) if vocabulary == "maker" else _pair(listed, lambda each: [_read_term(each)])
    groups: dict[int, list[Listed]] = {}
    for one, other in pairs:
        own, others = groups.get(one.id, [one]), groups.get(other.id, [other])
        if own is others or len(own) + len(others) > MAX_GROUP_SIZE:
            continue
        if not any(_are_known_apart(mine, theirs) for mine in own for theirs in others):
            joined = sorted([*own, *others], key=lambda each: (-each.objects, each.name))
            groups |= dict.fromkeys((each.id for each in joined), joined)
    distinct = {group[0].id: group for group in groups.values()}.values()
    return sorted(distinct, key=lambda group: (-sum(each.objects for each in group), group[0].name))


def _pair(
    listed: list[Listed], list_keys: Callable[[Listed], Iterable[Hashable]]
) -> Iterator[tuple[Listed, Listed]]:
    """Yield the pairs that share a key. Comparing every name with every other would take too long."""
    by_key = defaultdict(list)
    for each in listed:
        for key in filter(None, list_keys(each)):
            by_key[key].append(each)
    for alike in by_key.values():
        yield from combinations(alike[:MAX_GROUP_SIZE], 2)


def _pair_makers(listed: list[Listed]) -> Iterator[tuple[Listed, Listed]]:
    """Yield the pairs with the same words, then those with initials for names, then those a letter apart."""
    words = {each.id: _read_maker(each.name) for each in listed}
    yield from _pair(listed, lambda each: ["".join(words[each.id])])
    people = [each for each in listed if len(words[each.id]) > 1]
    for one, other in _pair(people, lambda each: [_abbreviate(words[each.id])]):
        names = zip(words[one.id], words[other.id], strict=True)
        if all(mine == theirs or 1 in (len(mine), len(theirs)) for mine, theirs in names):
            yield one, other
    yield from _pair(people, lambda each: _list_mistypings(words[each.id]))


def _read_term(term: Listed) -> str:
    """Reduce a term to what is left without its capitals, accents, punctuation and plurals."""
    words = _WORD.findall(fold(term.name).replace("&", " and ").replace("'", ""))
    return "".join(
        f"<{word}>" if word[0].isdigit() else re.sub(r"(?<=\w\w[^s])s$", "", word) for word in words
    )


def _read_maker(name: str) -> Words:
    """Return a name's words with the surname last, without dates or the words that any firm may have."""
    if not name.isupper():
        name = _JOINED_INITIALS.sub(
            lambda found: found[0] if _SUFFIX.fullmatch(found[0].lower()) else " ".join(found[0]), name
        )
    text = _FIRM_WORD.sub(" ", _LIFE_DATES.sub("", fold(name))).replace("'", "")
    surname, _, given = _SUFFIX.sub("", text).partition(",")
    return tuple(_WORD.findall(" ".join((*_SUFFIX.findall(text), given, surname))))


def _abbreviate(words: Words) -> Words:
    return (*(word[0] for word in words[:-1]), words[-1])


def _list_mistypings(words: Words) -> set[Words]:
    """Return the name, and each way to drop a letter from inside its surname."""
    *given, surname = words
    if len(surname) < _MIN_MISTYPED_LENGTH or not surname.isalpha():
        return set()
    return {words, *((*given, surname[:at] + surname[at + 1 :]) for at in range(1, len(surname) - 1))}


def _are_known_apart(one: Listed, other: Listed) -> bool:
    """Return whether a curator has said that these differ, or their identifiers or years do."""
    for mine, theirs in ((one, other), (other, one)):
        if not set(mine.not_same_as).isdisjoint((theirs.name, *theirs.other_names)):
            return True
    if any(other.identifiers.get(field, value) != value for field, value in one.identifiers.items()):
        return True
    my_years, their_years = (set(_YEAR.findall(f"{each.name} {each.dates}")) for each in (one, other))
    return bool(my_years and their_years) and my_years.isdisjoint(their_years)
