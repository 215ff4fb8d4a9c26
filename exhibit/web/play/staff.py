"""The kiosk settings as JSON, and the route behind the gallery staff's panel."""

import time
from typing import Annotated

import msgspec
from flask import Blueprint, abort, current_app, request
from msgspec import Meta, Struct

from exhibit.catalogue import settings
from exhibit.gallery.rate_limit import RateLimit
from exhibit.gallery.screens import kiosk_settings as conduct
from exhibit.gallery.screens import resting
from exhibit.gallery.screens.kiosk_settings import MAX_VOLUME, KioskSettings, Volume
from exhibit.web import audiences, db
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.json_api import parse_body, register_json_errors
from exhibit.web.play.serializers.packs import Json
from exhibit.web.play.speech import can_speak

blueprint = Blueprint("staff", __name__)
register_json_errors(blueprint)

MAX_WRONG_PINS_PER_MINUTE = 5


class Changes(Struct, forbid_unknown_fields=True, rename="camel"):
    is_busy_day: bool
    volume: Volume
    stays_awake: bool | None = None


class StaffRequest(Struct, forbid_unknown_fields=True):
    pin: Annotated[str, Meta(max_length=100)]
    changes: Changes | None = None


def is_busy_day() -> bool:
    return bool(audiences.get_screen()) and conduct.read_switches(db.get_data_folder()).is_busy_day


def serialize_kiosk_settings() -> Json:
    kiosk_settings = settings.read(db.get_catalogue(), KioskSettings)
    return {
        "quietSeconds": kiosk_settings.quiet_seconds,
        "sounds": kiosk_settings.sounds,
        "volume": conduct.read_switches(db.get_data_folder()).get_volume(kiosk_settings),
        "loudest": MAX_VOLUME,
        "keypad": msgspec.to_builtins(kiosk_settings.keypad),
        "serverSpeaks": can_speak(),
        "isBusyDay": is_busy_day(),
        "staysAwake": _get_wake_switch(),
    }


@blueprint.post("/staff")
def unlock() -> Json:
    """Check the PIN, and make any changes that came with it."""
    if not (screen := audiences.get_screen()):
        abort(403, _("This is not one of the gallery’s screens. Open the kiosk address that has the key."))
    submitted, kiosk_settings = parse_body(StaffRequest), settings.read(db.get_catalogue(), KioskSettings)
    if not kiosk_settings.staff_pin_hash:
        abort(403, _("There is no staff PIN yet. An admin can set one at the desk, under Screens."))
    tries: RateLimit = current_app.extensions.setdefault("staff tries", RateLimit(MAX_WRONG_PINS_PER_MINUTE))
    caller = request.remote_addr or ""
    if not tries.allows(caller, time.monotonic()):
        abort(429, _("Too many tries. Please wait a minute."))
    if not conduct.is_staff_pin(kiosk_settings, submitted.pin):
        abort(403, _("That is not the PIN."))
    tries.reset(caller)
    if changes := submitted.changes:
        try:
            conduct.write_switches(
                db.get_data_folder(),
                kiosk_settings,
                is_busy_day=changes.is_busy_day,
                volume=changes.volume,
            )
            if changes.stays_awake is not None:
                resting.set_kept_awake(db.get_data_folder(), screen, is_on=changes.stays_awake)
        except OSError:
            abort(500, _("That could not be saved. The disk may be full."))
    return serialize_kiosk_settings()


def _get_wake_switch() -> bool | None:
    """Return whether staff are keeping this screen awake, or None if that would make no difference."""
    screen = audiences.get_screen()
    if screen and screen.opening_hours and resting.find_open_exhibition(db.get_catalogue(), screen):
        return resting.is_kept_awake(db.get_data_folder(), screen)
    return None
