"""Kiosk settings: those that curators save, and the switches that gallery staff set at a screen."""

import re
from contextlib import suppress
from datetime import date
from typing import Annotated

import msgspec
from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from msgspec import Meta, Struct
from msgspec.structs import replace

from exhibit.catalogue.settings import Short, Topic
from exhibit.data_folder import DataFolder
from exhibit.disk import write_atomically
from exhibit.errors import ExhibitError

MIN_QUIET_SECONDS, MAX_QUIET_SECONDS = 30, 1800
MAX_VOLUME = 10
MIN_PIN_LENGTH, MAX_PIN_LENGTH = 4, 12
_SWITCHES_FILE = "staff-switches.json"

Volume = Annotated[int, Meta(ge=1, le=MAX_VOLUME)]
# Keyboard keys, each as a browser's `event.key` or `event.code`.
Keys = Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=40)], ...], Meta(max_length=10)]


class Keypad(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    previous: Keys = ("ArrowLeft",)
    next: Keys = ("ArrowRight",)
    choose: Keys = ("Enter", "Space")
    repeat: Keys = ("ArrowUp",)
    hand: Keys = ("ArrowDown",)
    back: Keys = ("Escape", "Backspace")
    hush: Keys = ("End",)
    louder: Keys = ("PageUp", "AudioVolumeUp")
    quieter: Keys = ("PageDown", "AudioVolumeDown")
    access: Keys = ("Home",)


class KioskSettings(Topic, frozen=True, kw_only=True):
    topic = "kiosk conduct"

    quiet_seconds: Annotated[int, Meta(ge=MIN_QUIET_SECONDS, le=MAX_QUIET_SECONDS)] = 75
    sounds: bool = False
    volume: Volume = 7
    keypad: Keypad = Keypad()
    staff_pin_hash: Short = ""  # if empty, the staff panel cannot be opened


class StaffSwitches(Struct, frozen=True, kw_only=True):
    """What staff have set at a screen. Stored in a file, as public screens never write to the catalogue."""

    busy_on: str = ""  # the date of the busy day, so that it ends by itself at midnight
    volume: Volume | None = None
    in_place_of: int = 0  # the curators' volume when this was set
    awake_until: dict[int, float] = {}  # by screen id, as a Unix time

    @property
    def is_busy_day(self) -> bool:
        return self.busy_on == date.today().isoformat()

    def get_volume(self, settings: KioskSettings) -> int:
        """Return the staff's volume, unless the curators have changed theirs since it was set."""
        return self.volume if self.volume and self.in_place_of == settings.volume else settings.volume


def check_keypad(keypad: Keypad) -> None:
    """Raise ExhibitError if an essential action has no key, or if a key has two actions."""
    if not (keypad.next and keypad.choose):
        raise ExhibitError("The keypad needs a key for “next” and a key for “choose”.")
    actions: dict[str, str] = {}
    for action, keys in msgspec.structs.asdict(keypad).items():
        for key in keys:
            if (other := actions.setdefault(key.lower(), action)) != action:
                raise ExhibitError(f"The key “{key}” cannot mean both “{other}” and “{action}”.")


def hash_pin(pin: str) -> str:
    if not re.fullmatch(f"[0-9]{{{MIN_PIN_LENGTH},{MAX_PIN_LENGTH}}}", pin):
        raise ExhibitError(f"A staff PIN is {MIN_PIN_LENGTH} to {MAX_PIN_LENGTH} digits.")
    return PasswordHasher().hash(pin)


def is_staff_pin(settings: KioskSettings, pin: str) -> bool:
    with suppress(VerificationError, InvalidHashError):
        return PasswordHasher().verify(settings.staff_pin_hash, pin)
    return False


def read_switches(data: DataFolder) -> StaffSwitches:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode((data.root / _SWITCHES_FILE).read_bytes(), type=StaffSwitches)
    return StaffSwitches()


def write_switches(data: DataFolder, settings: KioskSettings, *, is_busy_day: bool, volume: int) -> None:
    busy_on = date.today().isoformat() if is_busy_day else ""
    _store(data, replace(read_switches(data), busy_on=busy_on, volume=volume, in_place_of=settings.volume))


def write_awake_until(data: DataFolder, screen_id: int, time: float) -> None:
    switches = read_switches(data)
    _store(data, replace(switches, awake_until=switches.awake_until | {screen_id: time}))


def _store(data: DataFolder, switches: StaffSwitches) -> None:
    write_atomically(data.root / _SWITCHES_FILE, msgspec.json.encode(switches))
