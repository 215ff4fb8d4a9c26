"""Builds a catalogue's first exhibition from its games and from the kiosk settings of formats 1 and 2."""

from typing import Any

from msgspec.structs import replace

from exhibit.catalogue import settings
from exhibit.catalogue.records import (
    Entry,
    Exhibition,
    GameRecord,
    MuseumObject,
    Screen,
    Setting,
    Translation,
)
from exhibit.catalogue.settings import KioskMenus
from exhibit.catalogue.store import Catalogue, Edit
from exhibit.gallery.deck import list_playable_games

# Each setting's field on an exhibition, and what screens showed if it was blank.
_MESSAGES = {
    "welcome": ("title", "Come and play!"),
    "choose_game": ("subtitle", "Choose a card game"),
    "touch_to_start": ("touch_to_start", ""),
}
_HOME_SCREEN_PLACES = 2


def read_kiosk_wording(catalogue: Catalogue) -> dict[str, object]:
    """Return the values that make an exhibition say what the museum's kiosk said, and nothing more."""
    menus = settings.read(catalogue, KioskMenus)
    wording = {field: getattr(menus, name) or usual for name, (field, usual) in _MESSAGES.items()}
    return wording | {"status": "public", "introduction": "", "cover": ()}


def fill_first_exhibition(edit: Edit, exhibition: Exhibition) -> None:
    """List every game and the kiosk's objects, copy the wording's translations, and add the first screen."""
    catalogue = edit.catalogue
    offered = [each.deck.game for each in list_playable_games(catalogue, "kiosk")]
    object_ids = dict.fromkeys(settings.read(catalogue, KioskMenus).objects)
    at_home = [
        *({"game_id": game.id} for game in [game for game in offered if game.featured] or offered),
        *(
            {"object_id": each}
            for each in object_ids
            if catalogue.find(MuseumObject, id=each, status="public")
        ),
    ][:_HOME_SCREEN_PLACES]
    targets: list[dict[str, Any]] = [
        *({"game_id": game.id} for game in catalogue.find(GameRecord)),
        *({"object_id": each} for each in object_ids if catalogue.find(MuseumObject, id=each)),
    ]
    for position, target in enumerate(targets):
        edit.save(Entry(exhibition_id=exhibition.id, position=position, featured=target in at_home, **target))
    for each in catalogue.find(Translation, record_table=Setting.table):
        field = _MESSAGES[each.field][0]
        edit.save(replace(each, id=0, record_table=Exhibition.table, record_id=exhibition.id, field=field))
    edit.save(Screen(title="Main screen"))
