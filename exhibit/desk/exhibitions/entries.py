"""An exhibition's list as curators see it: every entry, and why visitors will not see some of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from exhibit.catalogue.records import (
    Entry,
    Exhibition,
    GameRecord,
    MuseumObject,
    Step,
    Story,
    build_validated,
)
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.catalogue.visibility import Picture
from exhibit.gallery import exhibitions
from exhibit.gallery.card_sets import find_problems, list_card_sets
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story

MAX_ENTRIES = 300
MAX_HOME_TILES = 6

Target = GameRecord | Story | MuseumObject
_ID_FIELDS: dict[type[Target], str] = {GameRecord: "game_id", Story: "story_id", MuseumObject: "object_id"}


@dataclass(frozen=True)
class EntryReview:
    entry: Entry
    target: Target
    picture: Picture | None
    why_hidden: str  # blank if the kiosk and the website both show it


def get_target(catalogue: Catalogue, entry: Entry) -> Target:
    """Return the game, story or object that an entry lists, even if it is deleted."""
    if entry.game_id:
        return catalogue.get(GameRecord, entry.game_id)
    if entry.story_id:
        return catalogue.get(Story, entry.story_id)
    return catalogue.get(MuseumObject, entry.object_id or 0)


def review_entries(catalogue: Catalogue, entries: Iterable[Entry]) -> list[EntryReview]:
    finder = ObjectFinder(catalogue, "kiosk", with_drafts=True)
    targets = ((entry, get_target(catalogue, entry)) for entry in entries)
    return [
        EntryReview(entry, target, _find_picture(finder, target), _explain_hidden(finder, target))
        for entry, target in targets
    ]


def count_home_tiles(featured: Iterable[EntryReview]) -> int:
    """Count the tiles that these entries take once they are published. A pack's games share one."""
    targets = (each.target for each in featured if not each.target.deleted)
    return len(
        {
            (each.table, each.object_id if isinstance(each, GameRecord) else each.id)
            for each in targets
            if not isinstance(each, GameRecord) or each.on_kiosk
        }
    )


def list_unlisted_games(catalogue: Catalogue) -> list[GameRecord]:
    """List the published games that the default exhibition offers because no list has ever had them."""
    listed = {entry.game_id for entry in catalogue.find(Entry, with_deleted=True)}
    return [game for game in catalogue.find(GameRecord, status="public") if game.id not in listed]


def add_entry(edit: Edit, exhibition: Exhibition, target: Target) -> bool:
    """Put a game, story or object at the end of the list. Return False if it was on the list already."""
    default = exhibitions.find_default_exhibition(edit.catalogue)
    if default and default.id != exhibition.id and target in list_unlisted_games(edit.catalogue):
        _append(edit, default, target)  # which would otherwise stop offering it
    return _append(edit, exhibition, target)


def list_object_ids(catalogue: Catalogue, exhibition: Exhibition) -> list[int]:
    """List an exhibition's objects, its games' packs, and the objects that its stories show."""
    ids: list[int] = []
    for entry in catalogue.find(Entry, exhibition_id=exhibition.id):
        target = get_target(catalogue, entry)
        if isinstance(target, Story):
            steps = catalogue.find(Step, story_id=target.id)
            ids += [*target.object_ids, *(detail.object_id for step in steps for detail in step.details)]
        else:
            ids.append(target.object_id if isinstance(target, GameRecord) else target.id)
    return list(dict.fromkeys(ids))


def _append(edit: Edit, exhibition: Exhibition, target: Target) -> bool:
    field = _ID_FIELDS[type(target)]
    entries = edit.catalogue.find(Entry, with_deleted=True, exhibition_id=exhibition.id)
    same = [entry for entry in entries if getattr(entry, field) == target.id]
    if any(not entry.deleted for entry in same):
        return False
    position = max((entry.position + 1 for entry in entries), default=0)
    if same:  # so that undoing its removal later does not list it twice
        edit.save(replace(same[0], deleted=False, featured=False, position=position))
    else:
        values: dict[str, object] = {"exhibition_id": exhibition.id, "position": position, field: target.id}
        edit.save(build_validated(Entry, values))
    return True


def _find_picture(finder: ObjectFinder, target: Target) -> Picture | None:
    if isinstance(target, Story):
        return next(iter(build_shown_story(finder, target).cover), None)
    shown = finder.find_object(target.object_id if isinstance(target, GameRecord) else target.id)
    if shown and isinstance(target, GameRecord):
        return next(filter(None, (part.picture("front") for part in shown.cover(target))), None)
    return next(iter(shown.cover_pictures()), None) if shown else None


def _explain_hidden(finder: ObjectFinder, target: Target) -> str:
    if target.deleted or target.status != "public":
        return f"Not shown: the {target.noun} is {'deleted' if target.deleted else 'a draft'}."
    if isinstance(target, Story) and not finder.catalogue.find(Step, story_id=target.id):
        return "Not shown: the story has no steps."
    if not isinstance(target, GameRecord):
        return ""
    pack = finder.find_object(target.object_id)
    if not pack or pack.item.status != "public":
        return f"Not shown: its pack is {'a draft' if pack else 'deleted'}."
    if problems := find_problems(list_card_sets(pack, target), target):
        return f"Not shown: it cannot be played. {' '.join(problems)}"
    return "" if target.on_kiosk else "Not on the kiosk: the game is online only."
