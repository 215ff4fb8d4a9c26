"""The date and time at the museum, which may not be the server's."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from exhibit.catalogue import settings
from exhibit.catalogue.settings import ExhibitionSettings
from exhibit.catalogue.store import Catalogue


def get_utc_now() -> datetime:
    return datetime.now(UTC)


def get_now(catalogue: Catalogue) -> datetime:
    zone = settings.read(catalogue, ExhibitionSettings).time_zone
    return get_utc_now().astimezone(ZoneInfo(zone) if zone else None)


def get_today(catalogue: Catalogue) -> str:
    """Return the date in the form in which records store one."""
    return get_now(catalogue).date().isoformat()
