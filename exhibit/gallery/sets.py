"""Groups a game's cards into sets, checks that they can be dealt, and suggests cards to leave out."""

from dataclasses import dataclass

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.showing import ShownObject, ShownPart, set_name
from exhibit.games.happy_families import FAMILY_SIZE

FEWEST_CARDS = 6
MOST_CARDS = 80
_MOST_NAMED = 6
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class CardSet:
    name: str
    cards: list[ShownPart]
    is_loose: bool  # one card that lacks the game's traits, and so matches nothing


def card_sets(shown: ShownObject, game: GameRecord) -> list[CardSet]:
    """Group the cards that the game deals into sets, in the pack's order."""
    left_out = set(game.left_out)
    by_set: dict[str | int, list[ShownPart]] = {}
    for card in shown.cards:
        if card.part.id not in left_out:
            by_set.setdefault(set_name(card.part, game) or card.part.id, []).append(card)
    return [
        CardSet(name, cards, False) if isinstance(name, str) else CardSet(cards[0].part.title, cards, True)
        for name, cards in by_set.items()
    ]


def problems(sets: list[CardSet], game: GameRecord) -> list[str]:
    """Return a sentence for each reason why the game cannot be dealt."""
    found = _pair_problems(sets) if game.rule_set == "old-maid" else _family_problems(sets)
    count = sum(len(each.cards) for each in sets)
    if not FEWEST_CARDS <= count <= MOST_CARDS:
        found.append(f"A game needs {FEWEST_CARDS} to {MOST_CARDS} cards, and this has {cards(count)}.")
    if game.rule_set == "happy-families" and not 1 <= game.stake <= game.counters:
        found.append("The stake must be at least 1, and no more than each player’s counters.")
    return found


def spare_cards(sets: list[CardSet], shown: ShownObject, game: GameRecord) -> list[ShownPart]:
    """List the cards to leave out so that the rest can be dealt, or none if that would not help."""
    if game.rule_set == "old-maid":
        kept = _pairs_and_one_over(sets, shown, game)
    else:
        kept = [each.cards[:FAMILY_SIZE] for each in sets if len(each.cards) >= FAMILY_SIZE]
    dealt: set[int] = set()
    for group in kept:
        if len(dealt) + len(group) <= MOST_CARDS:
            dealt |= {card.part.id for card in group}
    if len(dealt) < FEWEST_CARDS:
        return []
    return [card for each in sets for card in each.cards if card.part.id not in dealt]


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def cards(count: int) -> str:
    return f"{number(count)} {'card' if count == 1 else 'cards'}"


def named(names: list[str]) -> str:
    shown = [name or "an untitled card" for name in names[:_MOST_NAMED]]
    if len(names) > _MOST_NAMED:
        shown.append(f"{len(names) - _MOST_NAMED:,} more")
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)


def _family_problems(sets: list[CardSet]) -> list[str]:
    found = [
        f"The {each.name} family has {cards(len(each.cards))}, not {number(FAMILY_SIZE)}."
        for each in sets
        if not each.is_loose and len(each.cards) != FAMILY_SIZE
    ]
    if loose := [each.name for each in sets if each.is_loose]:
        verb = "is" if len(loose) == 1 else "are"
        found.append(f"{cards(len(loose)).capitalize()} {verb} in no family: {named(loose)}.")
    return found


def _pair_problems(sets: list[CardSet]) -> list[str]:
    odd = [each.name for each in sets if len(each.cards) % 2]
    if len(odd) > 1:
        return [f"Only one card may be without a partner, and {number(len(odd))} are: {named(odd)}."]
    if sets and not odd:
        return ["Every card has a partner, so nobody can be left with the odd one."]
    return []


def _pairs_and_one_over(sets: list[CardSet], shown: ShownObject, game: GameRecord) -> list[list[ShownPart]]:
    """Return the odd card and then the pairs. It is first so that it survives if the pack is cut down."""
    if not sets:
        return []
    thinned = {set_name(card.part, game) for card in shown.cards if card.part.id in game.left_out}
    words = f"{game.odd_card_name} {game.title}".casefold()

    def claim_to_be_odd(each: CardSet) -> tuple[int, ...]:
        is_named = bool(each.name) and each.name.casefold() in words
        return len(each.cards) % 2, is_named, each.is_loose, each.name in thinned, -len(each.cards)

    odd = max(reversed(sets), key=claim_to_be_odd)
    others = [odd.cards[1:], *(each.cards for each in sets if each is not odd)]
    return [odd.cards[:1], *(group[at : at + 2] for group in others for at in range(0, len(group) - 1, 2))]
