"""Restrictions on showing a scan, and how a new scan inherits them from earlier ones."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from exhibit.catalogue.records import Scan


def inherit_restrictions(scan: Scan, other: Scan) -> Scan:
    """Return `scan` with the stricter of its own and `other`'s value for each restriction."""
    return replace(
        scan,
        on_kiosk=scan.on_kiosk and other.on_kiosk,
        on_web=scan.on_web and other.on_web,
        downloadable=scan.downloadable and other.downloadable,
        largest_side=min(filter(None, (scan.largest_side, other.largest_side)), default=None),
        shown_until=min(filter(None, (scan.shown_until, other.shown_until)), default=""),
        withheld=scan.withheld or other.withheld,
        withheld_reason=other.withheld_reason
        if other.withheld and not scan.withheld
        else scan.withheld_reason,
    )


def find_shared_restrictions(scans: Sequence[Scan]) -> Scan | None:
    """Return an unsaved scan with only the restrictions that all of these share, taken to be the lender's."""
    if not scans:
        return None
    sides, days = [each.largest_side or 0 for each in scans], [each.shown_until for each in scans]
    return replace(
        scans[0],
        id=0,
        on_kiosk=any(each.on_kiosk for each in scans),
        on_web=any(each.on_web for each in scans),
        largest_side=max(sides) if all(sides) else None,
        shown_until=max(days) if all(days) else "",
        downloadable=True,
        withheld=False,
    )


def inherit_shared_restrictions(scan: Scan, others: Sequence[Scan]) -> Scan:
    """Return `scan` with the restrictions that all of `others` share."""
    shared = find_shared_restrictions(others)
    return inherit_restrictions(scan, shared) if shared else scan


def describe_restrictions(scan: Scan) -> list[str]:
    """Return a short label for each restriction on the scan."""
    has_ended = scan.shown_until < date.today().isoformat()
    labels = {
        "withheld": scan.withheld,
        "not on the kiosk": not scan.on_kiosk,
        "not on the web": not scan.on_web,
        f"up to {scan.largest_side} px": scan.largest_side,
        f"{'ended' if has_ended else 'until'} {scan.shown_until}": scan.shown_until,
    }
    return [phrase for phrase, applies in labels.items() if applies]
