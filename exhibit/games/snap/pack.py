"""Pack checks: a few of the pictures must come more than once."""

from collections.abc import Sequence

from exhibit.games.card_set import CardSet, CardT, Clues
from exhibit.games.phrases import format_set_sizes, spell_number
from exhibit.games.snap.stock import is_dealt_as_made

MIN_SETS = 3


def find_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    count = sum(len(each.cards) > 1 for each in sets)
    if not sets or count >= MIN_SETS:
        return []
    found = spell_number(count) if count else "none"
    return [f"This game needs at least {spell_number(MIN_SETS)} sets of matching cards, and has {found}."]


def choose_cards(sets: Sequence[CardSet[CardT]], _clues: Clues) -> list[list[CardT]]:
    """Return whole sets, so that a pack that is too large keeps all its copies of a picture."""
    partnered = [each.cards for each in sets if len(each.cards) > 1]
    return partnered if len(partnered) >= MIN_SETS else []


def rate_sizes(sizes: Sequence[int]) -> float | None:
    """Rate low, since most packs were made for another game, and their sizes cannot show which."""
    return 1 if sum(size > 1 for size in sizes) >= MIN_SETS else None


def describe_sizes(sizes: Sequence[int]) -> str:
    if is_dealt_as_made(sizes):
        return f"{format_set_sizes(sizes)}, dealt as they are in the Full game"
    return f"{format_set_sizes(size for size in sizes if size > 1)}, of which each game repeats a few"


def label_uneven_set(size: int) -> str:
    return "No match" if size == 1 else ""
