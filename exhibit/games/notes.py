"""What a player can note down from the asks that the whole table has heard."""

from collections.abc import Iterable

from exhibit.games.play import Heard, View


class Notes:
    """Who may hold each card, or each family in part two, going by some of the asks."""

    def __init__(self, view: View, remembered: Iterable[Heard]) -> None:
        holding = view.hand_sizes if view.part == 1 else view.laid_counts
        self._others = frozenset(seat for seat, count in enumerate(holding) if count and seat != view.seat)
        self._narrowed: dict[int, frozenset[int]] = {}
        for ask, asker, succeeded in remembered:
            if succeeded:
                self._narrowed[ask.item] = self._others & {asker}
            else:
                self._narrowed[ask.item] = self.candidates(ask.item) - {asker, ask.seat}

    def candidates(self, item: int) -> frozenset[int]:
        """The other seats that may hold it."""
        return self._narrowed.get(item, self._others)

    def is_known(self, item: int) -> bool:
        return len(self.candidates(item)) == 1


def asks_in_this_part(view: View) -> list[Heard]:
    """Oldest first. For part two, these begin with the families laid in part one."""
    action = "ask" if view.part == 1 else "ask-family"
    return [heard for heard in view.heard if heard.ask.action == action]
