"""When a static site will go out of date without anybody having edited anything."""

from datetime import date

from exhibit.catalogue import public_lists
from exhibit.catalogue.records import Exhibition
from exhibit.catalogue.store import Catalogue
from exhibit.gallery import exhibitions

_ON_THE_DAY = "publish and upload again that day."
_THE_DAY_AFTER = "publish and upload again the day after."


def list_expiry_notices(catalogue: Catalogue) -> list[str]:
    """Say when each exhibition next opens or closes, and when the first picture ends, soonest first."""
    changes: list[tuple[int, str]] = []

    def add_end(last_day: str, subject: str) -> None:
        stale_on = date.fromisoformat(last_day).toordinal() + 1
        changes.append((stale_on, f"{subject} only until {last_day}: {_THE_DAY_AFTER}"))

    for each in catalogue.find(Exhibition, with_deleted=False):
        state = exhibitions.get_state(catalogue, each)
        if state == "coming":
            stale_on = date.fromisoformat(each.first_day).toordinal()
            changes.append((stale_on, f"“{each.title}” opens on {each.first_day}: {_ON_THE_DAY}"))
        elif state == "open" and each.last_day:
            add_end(each.last_day, f"“{each.title}” is open")
    if last_day := public_lists.find_first_end_date(catalogue):
        add_end(last_day, "A picture may be shown")
    return [notice for _stale_on, notice in sorted(changes)]
