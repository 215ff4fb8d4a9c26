"""The /play blueprint: the online games' page, and the JSON API that it and the kiosk use."""

from flask import Blueprint

from exhibit.web.play import games, shell, speech, staff, stories, tables

blueprint = Blueprint("play", __name__, url_prefix="/play")
for area in (games, shell, speech, staff, stories, tables):
    blueprint.register_blueprint(area.blueprint)
