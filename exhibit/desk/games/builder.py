"""Create a game from a pack, and store its card groupings without affecting the pack's other games."""

import re
from itertools import count

from msgspec.structs import replace

from exhibit.catalogue.records import GameRecord, MuseumObject, Part
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import get_set_name
from exhibit.desk.games.groupings import Grouping
from exhibit.games.registry import RULE_SETS, get_rule_set
from exhibit.games.rule_set import AnyRuleSet

DEFAULT_COUNTERS = 10
DEFAULT_STAKE = 3
_MAX_TITLE_STEM_LENGTH = 190
_SET_NOUNS = "|".join(re.escape(each.pack.set_noun) for each in RULE_SETS.values())
_GENERATED_TRAIT_NAME = re.compile(f"({_SET_NOUNS})( [0-9]+)?")


def create_game(
    edit: Edit, pack: MuseumObject, rule_set: AnyRuleSet, grouping: Grouping | None
) -> GameRecord:
    """Save a new draft game, last on the menus."""
    catalogue = edit.catalogue
    has_counters = "counters" in rule_set.features
    cards = catalogue.find(Part, object_id=pack.id, kind="card")
    game = GameRecord(
        object_id=pack.id,
        rule_set=rule_set.name,
        match_traits=(_find_unused_trait(catalogue, pack.id, rule_set),),
        position=_get_next_position(catalogue),
        title=_find_unused_title(catalogue, pack.title or pack.object_name or pack.number),
        tagline=rule_set.desk.tagline,
        rules=rule_set.desk.rules,
        counters=DEFAULT_COUNTERS * has_counters,
        stake=DEFAULT_STAKE * has_counters,
        cover=tuple(dict.fromkeys(cards[len(cards) * at // 5].id for at in (0, 2, 4) if cards)),
    )
    return apply_grouping(edit, edit.save(game), grouping) if grouping else edit.save(game)


def create_variant(edit: Edit, game: GameRecord) -> GameRecord:
    """Save a draft copy of the game, with a new title, last on the menus."""
    title, position = _find_unused_title(edit.catalogue, game.title), _get_next_position(edit.catalogue)
    fresh = replace(game, id=0, slug="", deleted=False, status="draft", featured=False, on_kiosk=True)
    return edit.save(replace(fresh, title=title, position=position))


def apply_grouping(edit: Edit, game: GameRecord, grouping: Grouping) -> GameRecord:
    """Make the game use this grouping, writing it to the cards as a trait unless they already hold it."""
    if grouping.traits:
        return edit.save(replace(game, match_traits=grouping.traits))
    game = ensure_own_trait(edit, game, copied=False)
    [trait] = game.match_traits
    names = {card_id: name for name, ids in grouping.sets.items() for card_id in ids}
    for card in edit.catalogue.find(Part, object_id=game.object_id, kind="card"):
        edit.save(replace(card, traits=merge_traits(card.traits, {trait: names.get(card.id, "")})))
    return game


def ensure_own_trait(edit: Edit, game: GameRecord, *, copied: bool) -> GameRecord:
    """Return the game, changed if need be to match on one generated trait that no other game uses.

    With `copied`, a new trait is filled with the cards' present set names.
    """
    catalogue = edit.catalogue
    games = catalogue.find(GameRecord, with_deleted=True, object_id=game.object_id)
    trait, *more = game.match_traits
    is_shared = any(trait in each.match_traits for each in games if each.id != game.id)
    if not more and not is_shared and _GENERATED_TRAIT_NAME.fullmatch(trait):
        return game
    trait = _find_unused_trait(catalogue, game.object_id, get_rule_set(game.rule_set))
    for card in catalogue.find(Part, with_deleted=True, object_id=game.object_id) if copied else ():
        edit.save(replace(card, traits=merge_traits(card.traits, {trait: get_set_name(card, game) or ""})))
    return edit.save(replace(game, match_traits=(trait,)))


def merge_traits(traits: dict[str, str], changes: dict[str, str]) -> dict[str, str]:
    """Return `traits` updated with `changes`. A blank value removes the trait."""
    return {name: value for name, value in (traits | changes).items() if value}


def _find_unused_trait(catalogue: Catalogue, pack_id: int, rule_set: AnyRuleSet) -> str:
    parts = catalogue.find(Part, with_deleted=True, object_id=pack_id)
    games = catalogue.find(GameRecord, with_deleted=True, object_id=pack_id)
    taken = [name for part in parts for name in part.traits]
    return _find_unused_name(
        rule_set.pack.set_noun, taken + [name for game in games for name in game.match_traits]
    )


def _find_unused_title(catalogue: Catalogue, title: str) -> str:
    return _find_unused_name(
        title[:_MAX_TITLE_STEM_LENGTH], [game.title for game in catalogue.find(GameRecord)]
    )


def _find_unused_name(stem: str, names: list[str]) -> str:
    """Return the first of "stem", "stem 2", "stem 3"... that is not in `names`, ignoring case."""
    taken = {name.casefold() for name in names}
    attempts = (stem if attempt == 1 else f"{stem} {attempt}" for attempt in count(1))
    return next(name for name in attempts if name.casefold() not in taken)


def _get_next_position(catalogue: Catalogue) -> int:
    return max((game.position for game in catalogue.find(GameRecord, with_deleted=True)), default=0) + 10
