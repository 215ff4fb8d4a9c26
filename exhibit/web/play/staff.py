"""The kiosk settings as JSON, and the route behind the gallery staff's panel."""

import time
from typing import Annotated

import msgspec
from flask import Blueprint, abort, current_app, request
from msgspec import Meta, Struct

from exhibit.catalogue import settings
from exhibit.gallery import conduct
from exhibit.gallery.conduct import LOUDEST, Conduct, Volume
from exhibit.gallery.rate_limit import RateLimit
from exhibit.web import doors, stores
from exhibit.web.language import gettext as _
from exhibit.web.play.describing import Json
from exhibit.web.play.requests import body, refuse_in_json
from exhibit.web.play.speech import can_speak

blueprint = Blueprint("staff", __name__)
refuse_in_json(blueprint)

WRONG_PINS_A_MINUTE = 5


class Changes(Struct, forbid_unknown_fields=True, rename="camel"):
    is_busy_day: bool
    volume: Volume


class StaffRequest(Struct, forbid_unknown_fields=True):
    pin: Annotated[str, Meta(max_length=100)]
    changes: Changes | None = None


def is_busy_day() -> bool:
    return _in_gallery() and conduct.read_switches(stores.data_folder()).is_busy_day


def describe_conduct() -> Json:
    kiosk_settings = settings.read(stores.catalogue(), Conduct)
    return {
        "quietSeconds": kiosk_settings.quiet_seconds,
        "sounds": kiosk_settings.sounds,
        "volume": conduct.read_switches(stores.data_folder()).volume_under(kiosk_settings),
        "loudest": LOUDEST,
        "keypad": msgspec.to_builtins(kiosk_settings.keypad),
        "serverSpeaks": can_speak(),
        "isBusyDay": is_busy_day(),
    }


@blueprint.post("/staff")
def unlock() -> Json:
    """Check the PIN, and make any changes that came with it."""
    if not _in_gallery():
        abort(403, _("This is not one of the gallery’s screens. Open the kiosk address that has the key."))
    submitted, kiosk_settings = body(StaffRequest), settings.read(stores.catalogue(), Conduct)
    if not kiosk_settings.staff_pin_hash:
        abort(403, _("There is no staff PIN yet. An admin can set one at the desk, under Screens."))
    tries: RateLimit = current_app.extensions.setdefault("staff tries", RateLimit(WRONG_PINS_A_MINUTE))
    caller = request.remote_addr or ""
    if not tries.allows(caller, time.monotonic()):
        abort(429, _("Too many tries. Please wait a minute."))
    if not conduct.is_staff_pin(kiosk_settings, submitted.pin):
        abort(403, _("That is not the PIN."))
    tries.forgive(caller)
    if changes := submitted.changes:
        try:
            conduct.set_switches(
                stores.data_folder(), kiosk_settings, is_busy_day=changes.is_busy_day, volume=changes.volume
            )
        except OSError:
            abort(500, _("That could not be saved. The disk may be full."))
    return describe_conduct()


def _in_gallery() -> bool:
    return doors.current() == "kiosk" and not doors.at_desk()
