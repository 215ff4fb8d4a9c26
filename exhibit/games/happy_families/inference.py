"""The expert's reasoning in part one. A player who asks for a card must hold another of its family."""

from collections import Counter, defaultdict
from itertools import combinations
from math import prod

from exhibit.games.happy_families.game import list_members
from exhibit.games.happy_families.memory import Memory, list_current_asks
from exhibit.games.happy_families.types import Move, View


class Inference:
    """What one seat can deduce from its own hand, the hand sizes and every ask so far."""

    def __init__(self, view: View) -> None:
        self._view = view
        asks = list_current_asks(view)
        self.memory = Memory(view, asks)
        # The cards that have changed hands in front of everyone, and who has each now.
        self.taken_by: dict[int, int] = {}
        # By family: the seats that must hold a card of it that nobody has seen, and the card
        # that each gave this away by asking for.
        self.admissions: defaultdict[int, dict[int, int]] = defaultdict(dict)

        members = list_members(view.sets)
        for (_, card, asked), asker, succeeded in asks:
            family = view.sets[card]
            if asker not in map(self.taken_by.get, members[family]):
                self.admissions[family][asker] = card
            if succeeded:
                if card not in self.taken_by:
                    self.admissions[family].pop(asked, None)
                self.taken_by[card] = asker

        laid = {heard.ask.item for heard in view.heard if heard.ask.action == "ask-family"}
        self._lacking = {
            family: [card for card in cards if card not in view.hand]
            for family, cards in enumerate(members)
            if family not in laid
        }
        self._unexplained = list(view.hand_sizes)  # how many of each seat's cards are not known
        for cards in self._lacking.values():
            for card in filter(self.memory.is_known, cards):
                (holder,) = self.memory.get_candidates(card)
                self._unexplained[holder] -= 1

    def find_likeliest_asks(self) -> tuple[list[Move], float]:
        """Return the legal asks that are most likely to succeed, and their chance."""
        chances: dict[tuple[int, int], float] = {}
        for family in {self._view.sets[card] for card in self._view.hand}:
            chances |= self._compute_chances(family)
        best = max(chances.values())
        return [move for move in self._view.moves if chances.get((move.item, move.seat)) == best], best

    def _compute_chances(self, family: int) -> dict[tuple[int, int], float]:
        """Return the chance of each (card, holder), over every possible placing of the family."""
        cards = self._lacking[family]
        admitted = self.admissions[family].keys() - {self._view.seat}
        weights: Counter[tuple[int, int]] = Counter()
        total = 0
        # Large families have too many placings to list. By inclusion and exclusion, those that give every
        # admitted seat an unseen card follow from those that bar some seats, where cards are independent.
        for count in range(len(admitted) + 1):
            for barred in combinations(admitted, count):
                by_card = [self._weigh_holders(card, barred) for card in cards]
                sums = [sum(by_holder.values()) for by_holder in by_card]
                if not (signed := (-1) ** count * prod(sums)):
                    continue
                total += signed
                for card, by_holder, card_sum in zip(cards, by_card, sums, strict=True):
                    for holder, weight in by_holder.items():
                        weights[card, holder] += signed // card_sum * weight
        # Whole numbers until this one division, so that equal chances compare as equal.
        return {card_and_holder: weight / total for card_and_holder, weight in weights.items()}

    def _weigh_holders(self, card: int, barred: tuple[int, ...]) -> dict[int, int]:
        """Return the weight of each seat that may hold a card. The `barred` hold no unseen card."""
        is_known = self.memory.is_known(card)
        return {
            holder: 1 if is_known else self._unexplained[holder]
            for holder in self.memory.get_candidates(card)
            if card in self.taken_by or holder not in barred
        }
