"""What a screen shows, and when it rests. The server decides, since a screen's own clock may be wrong."""

from typing import Literal

from exhibit.catalogue.records import Exhibition, Screen
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery import exhibitions, museum_time
from exhibit.gallery.screens import kiosk_settings, opening_hours

_KEPT_AWAKE_SECONDS = 6 * 60 * 60  # the staff panel's button says how long

RestReason = Literal["exhibition", "hours"]


def find_exhibition(catalogue: Catalogue, screen: Screen) -> Exhibition | None:
    """Return the exhibition that a screen is given. It may not be open."""
    if screen.exhibition_id:
        return catalogue.get(Exhibition, screen.exhibition_id)
    return exhibitions.find_default_exhibition(catalogue)


def find_open_exhibition(catalogue: Catalogue, screen: Screen) -> Exhibition | None:
    exhibition = find_exhibition(catalogue, screen)
    return exhibition if exhibition and exhibitions.get_state(catalogue, exhibition) == "open" else None


def find_rest_reason(catalogue: Catalogue, data: DataFolder, screen: Screen) -> RestReason | None:
    """Return why a screen should be resting now, or None if it should be awake."""
    if not find_open_exhibition(catalogue, screen):
        return "exhibition"
    is_open = opening_hours.is_open(screen.opening_hours, museum_time.get_now(catalogue))
    return None if is_open or is_kept_awake(data, screen) else "hours"


def is_kept_awake(data: DataFolder, screen: Screen) -> bool:
    until = kiosk_settings.read_switches(data).awake_until.get(screen.id, 0)
    return museum_time.get_utc_now().timestamp() < until


def set_kept_awake(data: DataFolder, screen: Screen, *, is_on: bool) -> None:
    """Keep a screen awake for an event outside its hours, or let it rest again."""
    until = museum_time.get_utc_now().timestamp() + _KEPT_AWAKE_SECONDS if is_on else 0
    kiosk_settings.write_awake_until(data, screen.id, until)
