"""Groups a game's cards into sets, checks that they can be dealt, and suggests cards to leave out."""

from dataclasses import dataclass

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.visibility import ShownObject, ShownPart, get_set_name
from exhibit.games.happy_families import FAMILY_SIZE

MIN_CARDS = 6
MAX_CARDS = 80
_MAX_LISTED_NAMES = 6
_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


@dataclass(frozen=True)
class CardSet:
    name: str
    cards: list[ShownPart]
    is_loose: bool  # one card that lacks the game's traits, and so matches nothing


def list_card_sets(shown: ShownObject, game: GameRecord) -> list[CardSet]:
    """Group the cards that the game deals into sets, in the pack's order."""
    left_out = set(game.left_out)
    by_set: dict[str | int, list[ShownPart]] = {}
    for card in shown.cards:
        if card.part.id not in left_out:
            by_set.setdefault(get_set_name(card.part, game) or card.part.id, []).append(card)
    return [
        CardSet(name, cards, False) if isinstance(name, str) else CardSet(cards[0].part.title, cards, True)
        for name, cards in by_set.items()
    ]


def find_problems(sets: list[CardSet], game: GameRecord) -> list[str]:
    """Return a sentence for each reason why the game cannot be dealt."""
    found = _find_pair_problems(sets) if game.rule_set == "old-maid" else _find_family_problems(sets)
    count = sum(len(each.cards) for each in sets)
    if not MIN_CARDS <= count <= MAX_CARDS:
        found.append(
            f"A game needs {MIN_CARDS} to {MAX_CARDS} cards, and this has {format_card_count(count)}."
        )
    if game.rule_set == "happy-families" and not 1 <= game.stake <= game.counters:
        found.append("The stake must be at least 1, and no more than each player’s counters.")
    return found


def find_spare_cards(sets: list[CardSet], shown: ShownObject, game: GameRecord) -> list[ShownPart]:
    """List the cards to leave out so that the rest can be dealt, or none if that would not help."""
    if game.rule_set == "old-maid":
        kept = _choose_pairs_and_odd_card(sets, shown, game)
    else:
        kept = [each.cards[:FAMILY_SIZE] for each in sets if len(each.cards) >= FAMILY_SIZE]
    dealt: set[int] = set()
    for group in kept:
        if len(dealt) + len(group) <= MAX_CARDS:
            dealt |= {card.part.id for card in group}
    if len(dealt) < MIN_CARDS:
        return []
    return [card for each in sets for card in each.cards if card.part.id not in dealt]


def spell_number(count: int) -> str:
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else f"{count:,}"


def format_card_count(count: int) -> str:
    return f"{spell_number(count)} {'card' if count == 1 else 'cards'}"


def format_names(names: list[str]) -> str:
    shown = [name or "an untitled card" for name in names[:_MAX_LISTED_NAMES]]
    if len(names) > _MAX_LISTED_NAMES:
        shown.append(f"{len(names) - _MAX_LISTED_NAMES:,} more")
    return f"{', '.join(shown[:-1])} and {shown[-1]}" if len(shown) > 1 else "".join(shown)


def _find_family_problems(sets: list[CardSet]) -> list[str]:
    found = [
        f"The {each.name} family has {format_card_count(len(each.cards))}, not {spell_number(FAMILY_SIZE)}."
        for each in sets
        if not each.is_loose and len(each.cards) != FAMILY_SIZE
    ]
    if loose := [each.name for each in sets if each.is_loose]:
        verb = "is" if len(loose) == 1 else "are"
        found.append(
            f"{format_card_count(len(loose)).capitalize()} {verb} in no family: {format_names(loose)}."
        )
    return found


def _find_pair_problems(sets: list[CardSet]) -> list[str]:
    odd = [each.name for each in sets if len(each.cards) % 2]
    if len(odd) > 1:
        return [
            f"Only one card may be without a partner, and {spell_number(len(odd))} are: {format_names(odd)}."
        ]
    if sets and not odd:
        return ["Every card has a partner, so nobody can be left with the odd one."]
    return []


def _choose_pairs_and_odd_card(
    sets: list[CardSet], shown: ShownObject, game: GameRecord
) -> list[list[ShownPart]]:
    """Return the odd card and then the pairs. It is first so that it survives if the pack is cut down."""
    if not sets:
        return []
    thinned = {get_set_name(card.part, game) for card in shown.cards if card.part.id in game.left_out}
    words = f"{game.odd_card_name} {game.title}".casefold()

    def claim_to_be_odd(each: CardSet) -> tuple[int, ...]:
        is_named = bool(each.name) and each.name.casefold() in words
        return len(each.cards) % 2, is_named, each.is_loose, each.name in thinned, -len(each.cards)

    odd = max(reversed(sets), key=claim_to_be_odd)
    others = [odd.cards[1:], *(each.cards for each in sets if each is not odd)]
    return [odd.cards[:1], *(group[at : at + 2] for group in others for at in range(0, len(group) - 1, 2))]
