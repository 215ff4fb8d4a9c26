"""Playing online, and the JSON behind the game screens at both doors."""

from flask import Blueprint

from exhibit.web.play import games, shell, speech, staff, tables

blueprint = Blueprint("play", __name__, url_prefix="/play")
for area in (games, shell, speech, staff, tables):
    blueprint.register_blueprint(area.blueprint)
