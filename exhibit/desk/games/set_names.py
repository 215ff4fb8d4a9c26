"""Rename a pair or family when its cards' titles change."""

from typing import NamedTuple

from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, Part
from exhibit.catalogue.store import Edit
from exhibit.desk.games.groupings import find_common_name
from exhibit.text import upper_first


class RenamedSet(NamedTuple):
    old: str
    new: str  # blank if the titles suggest no unused name


def rename_sets_after_edit(edit: Edit, before: list[Part]) -> list[RenamedSet]:
    """Rename each set whose name was in its cards' titles before this edit, and is now in none of them.

    A set that has only a number takes a name as soon as its new titles share one, even before a game
    uses it.
    """
    if not before:
        return []
    catalogue, object_id = edit.catalogue, before[0].object_id
    games = catalogue.find(GameRecord, object_id=object_id)
    old_cards = {card.id: card for card in before}
    renamed = []
    played = [game.match_traits[0] for game in games if len(game.match_traits) == 1]
    numbered = [trait for card in before for trait, name in card.traits.items() if _is_numbered(name, trait)]
    for trait in dict.fromkeys((*played, *numbered)):
        sets: dict[str, list[Part]] = {}
        for card in catalogue.find(Part, object_id=object_id, kind="card"):
            if trait in card.traits:
                sets.setdefault(card.traits[trait], []).append(card)
        taken = {name.casefold() for name in sets}
        for name, cards in sets.items():
            old = [old_cards[card.id] for card in cards if card.id in old_cards]
            was_named = any(card.traits.get(trait) == name and _title_contains(card, name) for card in old)
            is_outdated = trait in played and was_named and _is_name_outdated(name, cards, old)
            if is_outdated or _has_gained_name(name, trait, cards, old):
                new = find_common_name([card.title for card in cards])
                new = "" if new.casefold() in taken - {name.casefold()} else new
                taken.add(new.casefold())
                for card in cards if new else ():
                    edit.save(replace(card, traits=card.traits | {trait: new}))
                renamed.append(RenamedSet(name, new))
    return renamed


def _is_name_outdated(name: str, cards: list[Part], old: list[Part]) -> bool:
    """Return whether the set's name no longer fits its cards' titles."""
    if len(titles := {card.title for card in cards}) == 1 and any(card.title == name for card in old):
        return titles != {name}  # the name was the whole title, so any change counts
    return not any(_title_contains(card, name) for card in cards)


def _has_gained_name(name: str, trait: str, cards: list[Part], old: list[Part]) -> bool:
    """Return whether a numbered set's titles had nothing in common, and share a name after the edit."""
    if not (name.isdecimal() or _is_numbered(name, trait)) or len(old) < 2:
        return False
    was_common, is_common = (find_common_name([card.title for card in each]) for each in (old, cards))
    return not was_common and is_common not in ("", name)


def _is_numbered(name: str, trait: str) -> bool:
    """Return whether the name is only its column's and a number, such as "Picture 3"."""
    column, _, number = name.rpartition(" ")
    return column == upper_first(trait) and number.isdecimal()


def _title_contains(card: Part, name: str) -> bool:
    return name.casefold() in card.title.casefold()
