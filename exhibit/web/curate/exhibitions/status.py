"""Template helpers that say where an exhibition stands, for any desk page."""

from typing import NamedTuple

from flask import Blueprint

from exhibit.catalogue.records import Exhibition, MuseumObject, Screen
from exhibit.desk.exhibitions import readiness, venues
from exhibit.desk.exhibitions.entries import Target
from exhibit.gallery import exhibitions
from exhibit.text import truncate
from exhibit.web import db, labels


class ExhibitionStatus(NamedTuple):
    state: exhibitions.State
    words: str
    is_default: bool
    screens: list[Screen]


def init_blueprint(blueprint: Blueprint) -> None:
    blueprint.add_app_template_global(get_exhibition_status)
    blueprint.add_app_template_global(describe_empty_venues)
    blueprint.add_app_template_global(list_unready_exhibitions)
    blueprint.add_app_template_global(format_target)


def format_target(target: Target) -> str:
    return truncate(labels.format_title(target) if isinstance(target, MuseumObject) else target.title, 100)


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


def list_unready_exhibitions(only: Exhibition | None = None) -> list[tuple[Exhibition, list[Target]]]:
    """Pair one exhibition, or each that is opening, with the drafts that it needs, if there are any."""
    catalogue = db.get_catalogue()
    found = [only] if only else readiness.list_opening_exhibitions(catalogue)
    return [(each, drafts) for each in found if (drafts := readiness.list_needed_drafts(catalogue, each))]
