"""An address for monitors."""

from flask import Blueprint

from exhibit.catalogue.records import GameRecord
from exhibit.web import stores

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def healthz() -> dict[str, str]:
    stores.catalogue().find(GameRecord)  # raises, and so answers 500, if the catalogue cannot be read
    return {"status": "ok"}
