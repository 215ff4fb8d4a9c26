"""Applies a curator's changes to a game's sets: grouping, renaming, and leaving cards out."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count

from msgspec.structs import replace

from exhibit.catalogue.conflicts import get_values_at
from exhibit.catalogue.records import GameRecord, Part
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import get_set_name
from exhibit.desk.games import builder
from exhibit.desk.games.groupings import MAX_SET_NAME_LENGTH, find_common_name
from exhibit.desk.games.review import GameReview

# Saves one card's set name, given (card, trait, the name that the curator saw, the new name).
# The caller supplies it, because it decides what happens if someone else has changed the same card.
SaveSetName = Callable[[Part, str, str, str], None]


@dataclass(frozen=True)
class Regrouping:
    """What the curator asked for."""

    action: str  # "group", "join", "ungroup", "leave-out", "bring-back" or "done"; any other only renames
    cards: list[Part]  # the selected ones, in the order in which they were tapped
    new_names: dict[str, str]  # each set's name, keyed by the name that the curator saw
    target: str  # the set to join, by the name that the curator saw
    base_revision: int  # the state of the catalogue that the curator saw
    set_size: int  # how many of the selected cards make each new set


def regroup_cards(edit: Edit, review: GameReview, change: Regrouping, save_name: SaveSetName) -> GameRecord:
    """Save the cards' new set names and the list of those left out. Return the game."""
    game = review.game
    current = {card.part.id: get_set_name(card.part, game) or "" for card in review.shown.cards}
    base = _get_set_names_at(edit.catalogue, review, change.base_revision)
    names = _choose_set_names(change, current, base)

    if changed := {card_id: name for card_id, name in names.items() if name != current[card_id]}:
        game = builder.ensure_own_trait(edit, game, copied=True)
        [trait] = game.match_traits
        for card_id, name in changed.items():
            card = edit.catalogue.get(Part, card_id)
            if game.match_traits == review.game.match_traits:
                save_name(card, trait, base[card_id], name)
            else:  # a copy made just now, which nobody else can have changed
                edit.save(replace(card, traits=builder.merge_traits(card.traits, {trait: name})))

    ids, left_out = {card.id for card in change.cards}, set(game.left_out)
    if change.action == "leave-out":
        left_out |= ids
    elif change.action in ("bring-back", "group", "join"):
        left_out -= ids
    if left_out != set(game.left_out):
        game = edit.save(replace(game, left_out=tuple(sorted(left_out))))
    return game


def _choose_set_names(change: Regrouping, current: dict[int, str], base: dict[int, str]) -> dict[int, str]:
    """Return every card's set name after the change, keyed by card id. A loose card's is blank."""
    retyped = {old: new for old, new in change.new_names.items() if new and new != old}
    names = {
        card_id: retyped.get(base[card_id]) or retyped.get(name, name) for card_id, name in current.items()
    }
    if change.action == "group":
        names |= _name_new_sets(change.cards, names, change.set_size)
    elif change.action == "done" and len(change.cards) > 1:  # group any loose cards that are still selected
        names |= _name_new_sets([card for card in change.cards if not names[card.id]], names, change.set_size)
    elif change.action in ("join", "ungroup"):
        target = change.target if change.action == "join" else ""
        names |= {card.id: change.new_names.get(target, target) for card in change.cards}
    return names


def _get_set_names_at(catalogue: Catalogue, review: GameReview, revision: int) -> dict[int, str]:
    """Return each card's set name at a revision, when the game may have matched by another trait."""
    traits = tuple(get_values_at(catalogue, review.game, revision)["match_traits"])
    game = replace(review.game, match_traits=traits)
    parts = (
        replace(card.part, traits=get_values_at(catalogue, card.part, revision)["traits"])
        for card in review.shown.cards
    )
    return {part.id: get_set_name(part, game) or "" for part in parts}


def _name_new_sets(cards: list[Part], names: dict[int, str], set_size: int) -> dict[int, str]:
    """Split the cards into sets in order, and return each card's new set name, keyed by id.

    A set is named for what its titles share, and numbered if that name is empty or taken.
    """
    moving = {card.id for card in cards}
    taken = {"", *(name for card_id, name in names.items() if card_id not in moving)}
    made: dict[int, str] = {}
    for start in range(0, len(cards), set_size):
        run = cards[start : start + set_size]
        name = find_common_name([card.title for card in run])
        stem = name[: MAX_SET_NAME_LENGTH - 10]
        numbers = count(2 if stem else 1)
        while name in taken:
            name = f"{stem} {next(numbers)}".strip()
        taken.add(name)
        made |= {card.id: name for card in run}
    return made
