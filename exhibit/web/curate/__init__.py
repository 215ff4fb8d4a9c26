"""The curators' desk blueprint. Every route in it goes through the sign-in and CSRF checks."""

from flask import Blueprint

from exhibit.web.curate import (
    auth,
    authorities,
    backups,
    cards,
    dashboard,
    edits,
    exhibition_preview,
    exhibitions,
    facts,
    games,
    history,
    idempotency,
    imports,
    jobs,
    kiosk_preview,
    objects,
    private_pictures,
    scans,
    screens,
    settings,
    sign_in,
    stories,
    template_context,
    translations,
    upgrade_drafts,
    users,
    year_corrections,
)

blueprint = Blueprint("curate", __name__, url_prefix="/curate")
auth.init_blueprint(blueprint)
template_context.init_blueprint(blueprint)
idempotency.init_blueprint(blueprint)
edits.init_blueprint(blueprint)
for area in (
    *(
        sign_in,
        users,
        dashboard,
        objects,
        authorities,
        history,
        cards,
        facts,
        scans,
        private_pictures,
        games,
        stories,
        exhibitions,
        kiosk_preview,
        exhibition_preview,
        translations,
    ),
    *(imports, backups, screens, settings, jobs, upgrade_drafts, year_corrections),
):
    blueprint.register_blueprint(area.blueprint)
