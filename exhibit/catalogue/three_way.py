"""Three-way merges of lists, mappings and text that two users edited from the same base."""

from collections.abc import Callable
from typing import Any, NamedTuple

from exhibit.catalogue.rows import to_json

_ABSENT: Any = object()
_NAMING_KEYS = ("name", "what", "part", "object_id")


class Merged(NamedTuple):
    """The result if my side wins the conflicts, and if theirs does. They are equal if there are none."""

    mine: Any
    theirs: Any

    @property
    def is_settled(self) -> bool:
        return bool(self.mine == self.theirs)


def merge_mappings(
    base: dict[str, Any],
    mine: dict[str, Any],
    theirs: dict[str, Any],
    merge_value: Callable[[str, Any, Any, Any], Merged],
) -> Merged:
    """Merge key by key. `merge_value` is called for a key that both changed, and that all three have."""
    merged = Merged({}, {})
    for key in theirs | mine:
        was, my_value, their_value = (side.get(key, _ABSENT) for side in (base, mine, theirs))
        if my_value == was:
            both = Merged(their_value, their_value)
        elif their_value in (was, my_value):
            both = Merged(my_value, my_value)
        elif _ABSENT in (was, my_value, their_value):
            both = Merged(my_value, their_value)
        else:
            both = merge_value(key, was, my_value, their_value)
        for side, value in zip(merged, both, strict=True):
            if value is not _ABSENT:
                side[key] = value
    return merged


def merge_lists(base: list[Any], mine: list[Any], theirs: list[Any]) -> Merged:
    """Merge both sides' additions and removals. They conflict if both reworded an item, or both reordered."""
    was, my_keys, their_keys = map(_key_items, (base, mine, theirs))
    both_removed = was.keys() - my_keys.keys() - their_keys.keys()
    my_own = [my_keys[key] for key in my_keys.keys() - was.keys() - their_keys.keys()]
    their_own = [their_keys[key] for key in their_keys.keys() - was.keys() - my_keys.keys()]
    reworded = (both_removed and (my_own or their_own)) or _collect_names(my_own) & _collect_names(their_own)
    orders = [
        [key for key in side if key in was and key in my_keys and key in their_keys]
        for side in (was, my_keys, their_keys)
    ]
    if reworded or len({tuple(order) for order in orders}) == len(orders):
        return Merged(mine, theirs)
    combined = combine_lists(base, mine, theirs)
    return Merged(combined, combined)


def combine_lists(base: list[Any], mine: list[Any], theirs: list[Any]) -> list[Any]:
    """Return all that either side added, without what either removed. An addition keeps its position."""
    was, other, leading = map(_key_items, (base, mine, theirs))
    if [key for key in other if key in was] != [key for key in was if key in other]:  # I reordered it
        leading, other = other, leading
    order = list(leading)
    at, last_shared = 0, next((key for key in reversed(other) if key in leading), None)
    for key in other:
        if key in leading:
            at = len(order) if key == last_shared else order.index(key) + 1
        elif key not in was:
            while at < len(order) and order[at] not in other:  # after what the other side put there
                at += 1
            order.insert(at, key)
            at += 1
    return [(leading | other)[key] for key in order if key not in was or key in other]


def combine_texts(base: str, mine: str, theirs: str) -> str:
    """Combine two texts by paragraph, as a draft. A paragraph that both reworded appears in both versions."""
    paragraphs = ([each for each in text.split("\n\n") if each.strip()] for text in (base, mine, theirs))
    return "\n\n".join(combine_lists(*paragraphs))


def _collect_names(items: list[Any]) -> set[str]:
    """Name each maker, measurement or relation, so that two versions of one are seen to conflict."""
    return {to_json([item.get(key) for key in _NAMING_KEYS]) for item in items if isinstance(item, dict)}


def _key_items(items: list[Any]) -> dict[tuple[str, int], Any]:
    """Key each item by its JSON and its occurrence number, so that repeated items stay distinct."""
    counts: dict[str, int] = {}
    keyed = {}
    for item in items:
        text = to_json(item)
        counts[text] = counts.get(text, 0) + 1
        keyed[text, counts[text]] = item
    return keyed
