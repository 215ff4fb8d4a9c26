"""The curators' desk blueprint. Every route in it goes through the sign-in and CSRF checks."""

from flask import Blueprint

from exhibit.web.curate import (
    cards,
    front,
    games,
    guard,
    history,
    imports,
    jobs,
    keeping,
    layout,
    objects,
    people,
    pictures,
    repeats,
    saving,
    scans,
    screens,
    settings,
    sign_in,
    translations,
    trial,
)

blueprint = Blueprint("curate", __name__, url_prefix="/curate")
guard.init_blueprint(blueprint)
layout.init_blueprint(blueprint)
repeats.init_blueprint(blueprint)
saving.init_blueprint(blueprint)
for area in (
    *(sign_in, people, front, objects, history, cards, scans, pictures, games, trial, translations),
    *(imports, keeping, screens, settings, jobs),
):
    blueprint.register_blueprint(area.blueprint)
