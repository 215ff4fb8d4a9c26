"""What each screen should be doing, beside what its computers report."""

from dataclasses import dataclass

from exhibit.catalogue.records import Exhibition, Screen
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.gallery.screens import heartbeats, opening_hours, resting
from exhibit.gallery.screens.heartbeats import ScreenReport
from exhibit.gallery.screens.resting import RestReason


@dataclass(frozen=True)
class ScreenStatus:
    screen: Screen
    exhibition: Exhibition | None
    hours: list[str]
    rest_reason: RestReason | None
    is_kept_awake: bool
    reports: list[ScreenReport]


def list_screen_statuses(catalogue: Catalogue, data: DataFolder, now: float) -> list[ScreenStatus]:
    reports = heartbeats.list_screen_reports(data, now)
    return [
        ScreenStatus(
            screen,
            resting.find_exhibition(catalogue, screen),
            opening_hours.describe_week(screen.opening_hours),
            resting.find_rest_reason(catalogue, data, screen),
            resting.is_kept_awake(data, screen),
            [each for each in reports if each.sender_id == heartbeats.get_sender_id(screen)],
        )
        for screen in catalogue.find(Screen)
    ]
