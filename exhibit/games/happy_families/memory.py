"""What a player remembers from the asks that the whole table has heard."""

from collections.abc import Iterable

from exhibit.games.happy_families.types import Heard, View


class Memory:
    """Who may hold each card, or each family in part two, going by the remembered asks."""

    def __init__(self, view: View, remembered: Iterable[Heard]) -> None:
        holding = view.hand_sizes if view.part == 1 else view.laid_counts
        self._others = frozenset(seat for seat, count in enumerate(holding) if count and seat != view.seat)
        self._narrowed: dict[int, frozenset[int]] = {}
        for ask, asker, succeeded in remembered:
            if succeeded:
                self._narrowed[ask.item] = self._others & {asker}
            else:
                self._narrowed[ask.item] = self.get_candidates(ask.item) - {asker, ask.seat}

    def get_candidates(self, item: int) -> frozenset[int]:
        """Return the other seats that may hold this card or family."""
        return self._narrowed.get(item, self._others)

    def is_known(self, item: int) -> bool:
        return len(self.get_candidates(item)) == 1


def list_current_asks(view: View) -> list[Heard]:
    """List this part's asks, oldest first. Part two's begin with the families laid in part one."""
    action = "ask" if view.part == 1 else "ask-family"
    return [heard for heard in view.heard if heard.ask.action == action]
