"""The desk's status messages about backups, checks and disk space."""

import shutil
from datetime import datetime
from typing import Literal, NamedTuple

from exhibit.catalogue import settings
from exhibit.catalogue.store import Catalogue
from exhibit.data_folder import DataFolder
from exhibit.desk.backup import last_run
from exhibit.desk.backup.disk_space import format_size
from exhibit.desk.backup.last_run import RunResult
from exhibit.desk.backup.schedule import (
    CHECK_EVERY_SECONDS,
    CLOCK_SLACK_SECONDS,
    DAY,
    INTERVAL_SECONDS,
    BackupSettings,
)
from exhibit.text import format_count

_GRACE_SECONDS = 2 * DAY  # a weekend with the computer off
_UNSCHEDULED_SECONDS = 7 * DAY
_LOW_DISK_BYTES = 500_000_000


class Alert(NamedTuple):
    kind: Literal["good", "warning", "problem"]
    text: str


def list_alerts(data: DataFolder, catalogue: Catalogue, now: float) -> list[Alert]:
    """Return one alert for the last backup, one for the last check, then any others."""
    config = settings.read(catalogue, BackupSettings)
    backup, check = last_run.read(data, "backup"), last_run.read(data, "check")
    alerts = [
        _build_age_alert(
            "backup", backup, INTERVAL_SECONDS[config.every] if config.folder else _UNSCHEDULED_SECONDS, now
        ),
        _build_age_alert("check", check, CHECK_EVERY_SECONDS, now),
    ]
    if backup.problem_count:
        lacks = f"It lacks {format_count(backup.problem_count, 'original')}, missing or altered."
        lacks += " A check says which."
        alerts[0] = Alert("problem", f"{alerts[0].text} {lacks}")
    if check.problem_count:
        alerts[1] = Alert(
            "problem", f"{alerts[1].text} It found {format_count(check.problem_count, 'problem')}."
        )
    elif check.time is not None:
        alerts[1] = alerts[1]._replace(text=f"{alerts[1].text} It found nothing wrong.")
    if config.folder and (failure := last_run.read(data, "scheduled").failure):
        alerts.append(Alert("problem", f"The scheduled backup failed. {failure}"))
    if check.failure:
        alerts.append(Alert("problem", f"The latest check could not finish. {check.failure}"))
    if (free := shutil.disk_usage(data.root).free) < _LOW_DISK_BYTES:
        alerts.append(Alert("problem", f"The exhibit’s disk is nearly full: {format_size(free)} is free."))
    return alerts


def _build_age_alert(subject: str, result: RunResult, interval: int, now: float) -> Alert:
    """Return an alert that says when the task last ran, and warns if it is overdue."""
    if result.time is None:
        return Alert("warning", f"There has been no {subject} yet.")
    moment = datetime.fromtimestamp(result.time)
    last = f"The last {subject} was on {moment.day} {moment:%B %Y at %H:%M}."
    if result.time > now + CLOCK_SLACK_SECONDS:
        return Alert("warning", f"{last} That is in the future, so check this computer’s clock.")
    if now - result.time > interval + _GRACE_SECONDS:
        return Alert("warning", f"{last} The next is overdue.")
    return Alert("good", last)
