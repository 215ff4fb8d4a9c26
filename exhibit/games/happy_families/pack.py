"""Pack checks: every card must be in a family of four."""

from collections.abc import Sequence

from exhibit.games.card_set import CardSet, CardT, Clues
from exhibit.games.phrases import format_card_count, format_names, format_set_sizes, spell_number
from exhibit.text import format_count

FAMILY_SIZE = 4
# How many of a set's cards count as suiting these rules. A family that has lost one still counts a little.
_RATING_BY_SIZE = {FAMILY_SIZE: 4, FAMILY_SIZE - 1: 2}


def find_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    problems = [
        f"The {each.name} family has {format_card_count(len(each.cards))}, not {spell_number(FAMILY_SIZE)}."
        for each in sets
        if not each.is_loose and len(each.cards) != FAMILY_SIZE
    ]
    if loose := [each.name for each in sets if each.is_loose]:
        count, verb = format_card_count(len(loose)).capitalize(), "is" if len(loose) == 1 else "are"
        problems.append(f"{count} {verb} in no family: {format_names(loose)}.")
    return problems


def choose_cards(sets: Sequence[CardSet[CardT]], _clues: Clues) -> list[list[CardT]]:
    return [each.cards[:FAMILY_SIZE] for each in sets if len(each.cards) >= FAMILY_SIZE]


def rate_sizes(sizes: Sequence[int]) -> float | None:
    if sizes.count(FAMILY_SIZE) < 2:
        return None
    return sum(_RATING_BY_SIZE.get(size, 0) for size in sizes)


def describe_sizes(sizes: Sequence[int]) -> str:
    return format_set_sizes(sizes, "family", "families")


def label_uneven_set(size: int) -> str:
    return "" if size == FAMILY_SIZE else format_count(size, "card")
