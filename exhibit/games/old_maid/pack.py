"""Pack checks: the cards must make pairs, with exactly one left over."""

from collections.abc import Sequence

from exhibit.games.card_set import CardSet, CardT, Clues
from exhibit.games.phrases import format_names, spell_number

# How many of a set's cards count as suiting these rules. Four alike are more likely a family.
_RATING_BY_SIZE = {2: 2, 3: 1.5, 4: 3.4}


def find_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    odd = [each.name for each in sets if len(each.cards) % 2]
    if len(odd) > 1:
        return [
            f"Only one card may be without a partner, and {spell_number(len(odd))} are: {format_names(odd)}."
        ]
    if sets and not odd:
        return ["Every card has a partner, so nobody can be left with the odd one."]
    return []


def choose_cards(sets: Sequence[CardSet[CardT]], clues: Clues) -> list[list[CardT]]:
    """Return the likeliest odd card, first so that it is never dropped, and then every pair."""
    if not sets:
        return []

    def rank_as_odd(each: CardSet[CardT]) -> tuple[int, ...]:
        is_named = bool(each.name) and each.name.casefold() in clues.game_text
        return len(each.cards) % 2, is_named, each.is_loose, each.name in clues.reduced_sets, -len(each.cards)

    odd = max(reversed(sets), key=rank_as_odd)
    others = [odd.cards[1:], *(each.cards for each in sets if each is not odd)]
    return [odd.cards[:1], *(group[at : at + 2] for group in others for at in range(0, len(group) - 1, 2))]


def rate_sizes(sizes: Sequence[int]) -> float:
    return sum(_RATING_BY_SIZE.get(size, 0) for size in sizes) + 1  # the odd card


def describe_sizes(sizes: Sequence[int]) -> str:
    return f"{spell_number(sum(sizes) // 2)} pairs and one left over"


def label_uneven_set(size: int) -> str:
    return "One over" if size % 2 else ""
