"""Pack checks: a few of the cards must have a partner. The deal leaves out the rest."""

from collections.abc import Sequence

from exhibit.games.card_set import CardSet, CardT, Clues
from exhibit.games.pairs.layout import MAX_PAIRS
from exhibit.games.phrases import format_card_count, spell_number

MIN_PAIRS = 3


def find_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    pairs = _count_pairs([len(each.cards) for each in sets])
    if not sets or pairs >= MIN_PAIRS:
        return []
    return [
        f"This game needs at least {spell_number(MIN_PAIRS)} different pairs, "
        f"and these cards make {spell_number(pairs) if pairs else 'none'}."
    ]


def choose_cards(sets: Sequence[CardSet[CardT]], _clues: Clues) -> list[list[CardT]]:
    """Return two cards of every set, and then the other cards of those sets."""
    partnered = [each.cards for each in sets if len(each.cards) > 1]
    if len(partnered) < MIN_PAIRS:
        return []
    return [*(cards[:2] for cards in partnered), *([card] for cards in partnered for card in cards[2:])]


def rate_sizes(sizes: Sequence[int]) -> float | None:
    """Rate low, since nearly any pack will do, and the game that it was made for should come first."""
    pairs = _count_pairs(sizes)
    return pairs / 2 if pairs >= MIN_PAIRS else None


def describe_sizes(sizes: Sequence[int]) -> str:
    pairs = _count_pairs(sizes)
    phrases = [f"{spell_number(pairs)} pairs"]
    if max(sizes) > 2:
        phrases.append("chosen by lot from the larger sets")
    if pairs > MAX_PAIRS:
        phrases.append(f"at most {MAX_PAIRS} at a time")
    if 1 in sizes:
        phrases.append(f"with {format_card_count(sizes.count(1))} never dealt")
    return ", ".join(phrases)


def label_uneven_set(size: int) -> str:
    return "Not dealt" if size == 1 else ""


def _count_pairs(sizes: Sequence[int]) -> int:
    return sum(size > 1 for size in sizes)
