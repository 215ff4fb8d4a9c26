"""Suggest ways to group a pack's cards into pairs or families, by their traits or their titles."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from exhibit.catalogue.records import Part
from exhibit.catalogue.slugs import make_sort_key
from exhibit.desk.scans.file_names import SCANNER_WORDS
from exhibit.games.registry import RULE_SETS
from exhibit.games.rule_set import AnyRuleSet
from exhibit.text import upper_first

MAX_SET_NAME_LENGTH = 200
_MAX_SUGGESTIONS = 6
_MIN_FIT = 0.5  # the share of the pack that suits a game
_MAX_TRAITS_COMBINED = 8
_WORD_SEPARATOR = re.compile(r"[\s_.,;:!?()\[\]/“”\"–—-]+|(?<=[0-9])(?=[^0-9])|(?<=[^0-9])(?=[0-9])")
_CAMEL_CASE_BOUNDARY = re.compile(r"(?<=[a-z])(?<!Mc)(?<!Mac)(?=[A-Z][a-z])")


@dataclass(frozen=True)
class Grouping:
    label: str
    sets: dict[str, list[int]]  # the ids of the cards, by the name of their set
    card_count: int
    traits: tuple[str, ...] = ()  # the card traits that already store this grouping, if any

    @property
    def fits(self) -> dict[str, float]:
        """For the name of each rule set that this grouping could suit, the share of the pack that does."""
        sizes = [len(cards) for cards in self.sets.values()]
        ratings = {name: rule_set.pack.rate_sizes(sizes) for name, rule_set in reversed(RULE_SETS.items())}
        return {name: rating / self.card_count for name, rating in ratings.items() if rating is not None}

    @property
    def best_fit(self) -> float:
        return max(self.fits.values(), default=0)

    @property
    def shared_sets(self) -> set[tuple[int, ...]]:
        """The card ids of each set of more than one."""
        return {tuple(ids) for ids in self.sets.values() if len(ids) > 1}

    @property
    def rule_sets(self) -> list[AnyRuleSet]:
        """The rule sets that this grouping could suit, best first. A tie goes to the last registered."""
        fits = self.fits
        return [RULE_SETS[name] for name in sorted(fits, key=lambda name: -fits[name])]


def suggest_groupings(cards: Sequence[Part]) -> list[Grouping]:
    """Return the groupings that suit a game, the best first. Failing those, any that cover half the pack."""
    found = [
        each
        for each in (*_group_by_traits(cards), *_group_by_titles(cards))
        if len(each.shared_sets) > 1 and 2 * sum(map(len, each.shared_sets)) >= len(cards)
    ]
    suited = [each for each in found if each.best_fit >= _MIN_FIT]
    chosen: list[Grouping] = []
    for each in sorted(suited or found, key=lambda each: -each.best_fit):
        if not any(_is_variation(each, better) for better in chosen):
            chosen.append(each)
    return chosen[:_MAX_SUGGESTIONS]


def _is_variation(grouping: Grouping, better: Grouping) -> bool:
    """Return whether it repeats the better grouping or, being a guess from the titles, most of it."""
    ours, theirs = grouping.shared_sets, better.shared_sets
    return ours == theirs or (not grouping.traits and 2 * len(ours & theirs) >= len(ours))


def find_common_name(titles: Sequence[str]) -> str:
    """Return the words that all the titles share, as a set name, or "" if there are none."""
    if len({title.casefold() for title in titles}) == 1:
        return titles[0][:MAX_SET_NAME_LENGTH]
    others = [{word.casefold() for word in _split_words(title)} for title in titles[1:]]
    common = [word for word in _split_words(titles[0]) if all(word.casefold() in each for each in others)]
    if all(word.casefold() in SCANNER_WORDS for word in common):
        return ""
    while common and common[-1] in ("of", "the"):
        common.pop()
    while common and common[0] in ("of", "the"):
        del common[0]
    return _format_set_name(common)


def _split_words(title: str) -> list[str]:
    words = filter(None, _WORD_SEPARATOR.split(_CAMEL_CASE_BOUNDARY.sub(" ", title)))
    return [word.lstrip("0") or "0" for word in words]


def _format_set_name(words: list[str]) -> str:
    name = " ".join(words)
    return upper_first(name)[:MAX_SET_NAME_LENGTH]


def _drop_last_letter(words: list[str]) -> list[str]:
    code = "".join(words)
    return [code[:-1]] if len(code) <= 3 else []


_PATTERNS: dict[str, Callable[[list[str]], list[str]]] = {
    "By the number in each name": lambda words: [word for word in words if word.isdecimal()][-1:],
    "By the name without its number": lambda words: [word for word in words if not word.isdecimal()],
    "By the first word of each name": lambda words: words[:1],
    "By the last word, such as a surname": lambda words: words[-1:],
    "By the name without its first word": lambda words: words[1:],
    "By the name without its last word": lambda words: words[:-1],
    "By the second word of each name": lambda words: words[1:2],
    "By a short code without its last letter": _drop_last_letter,
}


def _group_by_traits(cards: Sequence[Part]) -> Iterator[Grouping]:
    names = list(dict.fromkeys(name for card in cards for name in card.traits))
    for traits in (*combinations(names, 1), *combinations(names[:_MAX_TRAITS_COMBINED], 2)):
        sets = defaultdict(list)
        for card in cards:
            if all(trait in card.traits for trait in traits):
                sets[", ".join(card.traits[trait] for trait in traits)].append(card.id)
        yield Grouping("By " + " and ".join(f"“{trait}”" for trait in traits), sets, len(cards), traits)


def _group_by_titles(cards: Sequence[Part]) -> Iterator[Grouping]:
    yield _build_grouping("By identical names", {card.id: card.title[:MAX_SET_NAME_LENGTH] for card in cards})
    words = {card.id: _split_words(card.title) for card in cards}
    for label, pick in _PATTERNS.items():
        yield _build_grouping(
            label, {card_id: _format_set_name(pick(each)) for card_id, each in words.items()}
        )


def _build_grouping(label: str, names: dict[int, str]) -> Grouping:
    """Group the cards that have the same name, ignoring case and dropping sets of one."""
    spellings: dict[str, str] = {}
    sets = defaultdict(list)
    for card_id, name in names.items():
        if name:
            sets[spellings.setdefault(name.casefold(), name)].append(card_id)
    shared = {name: sets[name] for name in sorted(sets, key=make_sort_key) if len(sets[name]) > 1}
    return Grouping(label, shared, len(names))
