"""The /kiosk page for gallery screens. It uses the same scripts as /play."""

from flask import Blueprint, Response, abort, make_response, request

from exhibit.web import audiences
from exhibit.web.i18n.language import gettext as _
from exhibit.web.play.shell import render_shell

blueprint = Blueprint("kiosk", __name__)


@blueprint.get("/kiosk")
def page() -> Response:
    key = request.args.get("screen")
    if key is not None:
        refusal = _("That screen key does not work. Staff can find the address at the desk, under Screens.")
        audiences.set_screen(audiences.find_screen(key) or abort(403, refusal))
    response = make_response(render_shell("kiosk"))
    if key is not None:
        audiences.set_screen_cookie(response, key)
    return response
