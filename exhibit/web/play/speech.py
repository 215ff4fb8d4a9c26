"""The text-to-speech route, for a kiosk screen whose browser has no voice."""

import time

from flask import Blueprint, Response, abort, current_app, request

from exhibit.gallery.rate_limit import RateLimit
from exhibit.gallery.screens import voice
from exhibit.gallery.screens.voice import MAX_SPEECH_LENGTH
from exhibit.web import audiences, db
from exhibit.web.i18n import language
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.json_api import register_json_errors

blueprint = Blueprint("speech", __name__)
register_json_errors(blueprint)

MAX_SENTENCES_PER_MINUTE = 600  # per IP address, which may be several screens'


def can_speak() -> bool:
    return audiences.get_audience() == "kiosk" and voice.can_speak(
        db.get_data_folder(), language.get_locale()
    )


@blueprint.get("/speech")
def sentence() -> Response:
    if audiences.get_audience() != "kiosk":
        abort(403, _("Only the gallery’s screens can ask for speech."))
    text = request.args.get("text", "").strip()
    if not 1 <= len(text) <= MAX_SPEECH_LENGTH:
        abort(400, _("Give from 1 to %(most)d characters to speak.", most=MAX_SPEECH_LENGTH))
    rate: RateLimit = current_app.extensions.setdefault("speech rate", RateLimit(MAX_SENTENCES_PER_MINUTE))
    if not rate.allows(request.remote_addr or "", time.monotonic()):
        abort(429, _("Too many tries. Please wait a minute."))
    sound = voice.synthesize_speech(
        db.get_data_folder(), text, language.get_locale(), is_fast="fast" in request.args
    )
    if sound is None:
        abort(404, _("This computer has no voice that can say that."))
    return Response(sound, mimetype="audio/wav", headers={"Cache-Control": "private, max-age=3600"})
