"""Groups a game's cards into sets, checks that they can be dealt, and suggests cards to leave out."""

from exhibit.catalogue.records import GameRecord
from exhibit.catalogue.visibility import ShownObject, ShownPart, get_set_name
from exhibit.games.card_set import CardSet, Clues
from exhibit.games.phrases import format_card_count
from exhibit.games.registry import UnknownRuleSetError, get_rule_set

MIN_CARDS = 6
MAX_CARDS = 80


def list_card_sets(shown: ShownObject, game: GameRecord) -> list[CardSet[ShownPart]]:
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


def find_problems(sets: list[CardSet[ShownPart]], game: GameRecord) -> list[str]:
    """Return a sentence for each reason why the game cannot be dealt."""
    try:
        rule_set = get_rule_set(game.rule_set)
    except UnknownRuleSetError as error:
        return [str(error)]
    sizes = rule_set.pack.set_sizes
    found = (
        sizes.find_mixed_problems(sets) if sizes and game.mixed_sizes else rule_set.pack.find_problems(sets)
    )
    count = sum(len(each.cards) for each in sets)
    if not MIN_CARDS <= count <= MAX_CARDS:
        found.append(
            f"A game needs {MIN_CARDS} to {MAX_CARDS} cards, and this has {format_card_count(count)}."
        )
    if "counters" in rule_set.features and not 1 <= game.stake <= game.counters:
        found.append("The stake must be at least 1, and no more than each player’s counters.")
    return found


def find_spare_cards(sets: list[CardSet[ShownPart]], shown: ShownObject, game: GameRecord) -> list[ShownPart]:
    """List the cards to leave out so that the rest can be dealt, or none if that would not help."""
    left_out = (card.part for card in shown.cards if card.part.id in game.left_out)
    clues = Clues(
        game_text=f"{game.odd_card_name} {game.title}".casefold(),
        reduced_sets={name for part in left_out if (name := get_set_name(part, game)) is not None},
        mixed_sizes=game.mixed_sizes,
    )
    dealt: set[int] = set()
    for group in get_rule_set(game.rule_set).pack.choose_cards(sets, clues):
        if len(dealt) + len(group) <= MAX_CARDS:
            dealt |= {card.part.id for card in group}
    if len(dealt) < MIN_CARDS:
        return []
    return [card for each in sets for card in each.cards if card.part.id not in dealt]
