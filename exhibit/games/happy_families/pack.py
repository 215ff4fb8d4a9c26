"""Pack checks: every card must be in a family of three to six."""

from collections import Counter
from collections.abc import Sequence

from exhibit.games.card_set import CardSet, CardT, Clues
from exhibit.games.phrases import format_card_count, format_names, format_set_sizes, spell_number
from exhibit.text import format_count

FAMILY_SIZES = range(3, 7)
TRADITIONAL_SIZE = 4
# Six families of four can also be read as four of six (fathers, mothers...), so fours must rate higher.
_RATING_OF_OTHER_SIZES = 0.9


def find_usual_size(sizes: Sequence[int]) -> int:
    """Return the commonest size. A tie goes to four, or else to the larger, since cards get lost."""
    counts = Counter(sizes)
    return max(FAMILY_SIZES, key=lambda size: (counts[size], size == TRADITIONAL_SIZE, size))


def find_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    usual = find_usual_size([len(each.cards) for each in sets])
    return _list_problems(sets, range(usual, usual + 1), spell_number(usual))


def find_mixed_problems(sets: Sequence[CardSet[CardT]]) -> list[str]:
    allowed = f"{spell_number(FAMILY_SIZES[0])} to {spell_number(FAMILY_SIZES[-1])}"
    return _list_problems(sets, FAMILY_SIZES, allowed)


def _list_problems(sets: Sequence[CardSet[CardT]], sizes: range, in_words: str) -> list[str]:
    problems = [
        f"The {each.name} family has {format_card_count(len(each.cards))}, not {in_words}."
        for each in sets
        if not each.is_loose and len(each.cards) not in sizes
    ]
    if loose := [each.name for each in sets if each.is_loose]:
        count, verb = format_card_count(len(loose)).capitalize(), "is" if len(loose) == 1 else "are"
        problems.append(f"{count} {verb} in no family: {format_names(loose)}.")
    return problems


def choose_cards(sets: Sequence[CardSet[CardT]], clues: Clues) -> list[list[CardT]]:
    usual = find_usual_size([len(each.cards) for each in sets])
    fewest, most = (FAMILY_SIZES[0], FAMILY_SIZES[-1]) if clues.mixed_sizes else (usual, usual)
    return [each.cards[:most] for each in sets if len(each.cards) >= fewest]


def rate_sizes(sizes: Sequence[int]) -> float | None:
    usual = find_usual_size(sizes)
    if sizes.count(usual) < 2:
        return None
    # A family that has lost one card still counts a little.
    cards = usual * (sizes.count(usual) + sizes.count(usual - 1) / 2)
    return cards if usual == TRADITIONAL_SIZE else cards * _RATING_OF_OTHER_SIZES


def describe_sizes(sizes: Sequence[int]) -> str:
    return format_set_sizes(sizes, "family", "families")


def label_uneven_set(size: int) -> str:
    return "" if size in FAMILY_SIZES else format_count(size, "card")
