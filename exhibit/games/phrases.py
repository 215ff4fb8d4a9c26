"""English phrases for the sentences that tell a curator about a pack."""

from collections import Counter
from collections.abc import Iterable

_MAX_LISTED_NAMES = 6
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def spell_number(count: int) -> str:
    """Return a number up to ten as a word, and a larger one in figures."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"


def format_card_count(count: int) -> str:
    return f"{spell_number(count)} {'card' if count == 1 else 'cards'}"


def format_names(names: list[str]) -> str:
    """Join cards' names as "A, B and C". A long list ends with "and 3 more"."""
    listed = [name or "an untitled card" for name in names[:_MAX_LISTED_NAMES]]
    if len(names) > _MAX_LISTED_NAMES:
        listed.append(f"{len(names) - _MAX_LISTED_NAMES:,} more")
    return f"{', '.join(listed[:-1])} and {listed[-1]}" if len(listed) > 1 else "".join(listed)


def format_set_sizes(sizes: Iterable[int], singular: str = "set", plural: str = "sets") -> str:
    """Describe sets by their sizes, such as "ten sets of four and one set of three"."""
    return format_names(
        [
            f"{spell_number(times)} {singular if times == 1 else plural} of {spell_number(size)}"
            for size, times in Counter(sizes).most_common()
        ]
    )
