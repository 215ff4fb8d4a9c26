"""The secret keys that identify the museum's own kiosk screens.

The first screen's record has a blank key. Its key is a file in the data folder, which a restore leaves alone.
"""

import hmac
import secrets
from contextlib import closing

from exhibit.catalogue.records import Screen
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder, load_or_create_secret
from exhibit.errors import ExhibitError

_KEY_BYTES = 12


def get_screen_key(data: DataFolder) -> str:
    """Return the data folder's own key."""
    return load_or_create_secret(data.screen_key, _KEY_BYTES)


def replace_screen_key(data: DataFolder) -> str:
    """Give the data folder a new key, and return it."""
    data.screen_key.unlink(missing_ok=True)
    return get_screen_key(data)


def generate_key() -> str:
    return secrets.token_hex(_KEY_BYTES)


def are_same(one: str, other: str) -> bool:
    return hmac.compare_digest(one.encode(), other.encode())


def find_screen(catalogue: Catalogue, folder_key: str, key: str) -> Screen | None:
    """Return the screen that has this key. The data folder's own key works even if its record is gone."""
    for screen in catalogue.find(Screen):
        if are_same(key, screen.key or folder_key):
            return screen
    return Screen(title="Main screen") if are_same(key, folder_key) else None


def list_screens_named(catalogue: Catalogue, title: str) -> list[Screen]:
    return [each for each in catalogue.find(Screen) if each.title.casefold() == title.strip().casefold()]


def read_key_of(data: DataFolder, title: str) -> str:
    """Return the key of the screen that has this name, or raise ExhibitError."""
    with closing(Catalogue(data.catalogue)) as catalogue:
        found = list_screens_named(catalogue, title)
        if len(found) != 1:
            names = ", ".join(f"“{each.title}”" for each in catalogue.find(Screen))
            subject = "Several screens are" if found else "No screen is"
            raise ExhibitError(f"{subject} called “{title}”: the desk has {names}.")
    return found[0].key or get_screen_key(data)
