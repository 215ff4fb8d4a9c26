"""Template helpers that say where an exhibition stands, for any desk page."""

from typing import NamedTuple

from flask import Blueprint

from exhibit.catalogue.records import Exhibition, Screen
from exhibit.desk.exhibitions import venues
from exhibit.gallery import exhibitions
from exhibit.web import db


class ExhibitionStatus(NamedTuple):
    state: exhibitions.State
    words: str
    is_default: bool
    screens: list[Screen]


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.add_app_template_global(get_exhibition_status)
    blueprint.add_app_template_global(describe_empty_venues)


def get_exhibition_status(exhibition: Exhibition) -> ExhibitionStatus:
    catalogue = db.get_catalogue()
    return ExhibitionStatus(
        exhibitions.get_state(catalogue, exhibition),
        venues.describe_state(catalogue, exhibition),
        venues.is_default(catalogue, exhibition),
        venues.list_screens(catalogue, exhibition),
    )


def describe_empty_venues(only: Exhibition | None = None) -> list[str]:
    """Return a sentence for each place that one exhibition, or any, leaves with nothing to show."""
    catalogue = db.get_catalogue()
    found = [only] if only else catalogue.find(Exhibition, with_deleted=True)
    return [sentence for each in found for sentence in venues.describe_empty_venues(catalogue, each)]
