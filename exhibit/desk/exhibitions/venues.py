"""Where each exhibition is shown, and which of those places have nothing to show."""

from datetime import date

from exhibit.catalogue.records import Exhibition, Screen
from exhibit.catalogue.store import Catalogue
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.screens import resting


def format_day(day: str) -> str:
    parsed = date.fromisoformat(day)
    return f"{parsed.day} {parsed:%B %Y}"


def describe_state(catalogue: Catalogue, exhibition: Exhibition) -> str:
    """Return a few words on where an exhibition stands today, such as "Opens on 1 May 2030"."""
    state = exhibitions.get_state(catalogue, exhibition)
    if state == "coming":
        return f"Opens on {format_day(exhibition.first_day)}"
    if state in ("open", "closed") and exhibition.last_day:
        return f"{'Open until' if state == 'open' else 'Ended on'} {format_day(exhibition.last_day)}"
    return state.capitalize()


def is_default(catalogue: Catalogue, exhibition: Exhibition) -> bool:
    default = exhibitions.find_default_exhibition(catalogue)
    return bool(default and default.id == exhibition.id)


def list_screens(catalogue: Catalogue, exhibition: Exhibition) -> list[Screen]:
    """List the screens that are given this exhibition, by name or as the default."""
    ids = (exhibition.id, None) if is_default(catalogue, exhibition) else (exhibition.id,)
    return [screen for screen in catalogue.find(Screen) if screen.exhibition_id in ids]


def describe_empty_venues(catalogue: Catalogue, exhibition: Exhibition) -> list[str]:
    """Return a sentence if it leaves the front door with nothing to show today, and one for its screens."""
    sentences = _describe_empty_screens(catalogue, exhibition, list_screens(catalogue, exhibition))
    if is_default(catalogue, exhibition) and (reason := _explain_not_open(catalogue, exhibition)):
        sentences.insert(
            0, f"The website’s front door has no exhibition, because “{exhibition.title}” {reason}."
        )
    return sentences


def describe_empty_screen(catalogue: Catalogue, screen: Screen) -> list[str]:
    """Return a sentence if this screen has nothing to show today."""
    exhibition = None if screen.deleted else resting.find_exhibition(catalogue, screen)
    return _describe_empty_screens(catalogue, exhibition, [screen]) if exhibition else []


def _describe_empty_screens(catalogue: Catalogue, exhibition: Exhibition, screens: list[Screen]) -> list[str]:
    if not screens:
        return []
    names = ", ".join(f"“{screen.title}”" for screen in screens)
    subject = f"The screens {names} have" if screens[1:] else f"The screen {names} has"
    if reason := _explain_not_open(catalogue, exhibition):
        return [f"{subject} nothing to show and will rest, because “{exhibition.title}” {reason}."]
    if _has_anything_for_kiosk(catalogue, exhibition):
        return []
    return [f"{subject} nothing to show, because “{exhibition.title}” lists nothing that a kiosk can offer."]


def _has_anything_for_kiosk(catalogue: Catalogue, exhibition: Exhibition) -> bool:
    return bool(exhibitions.build_shown_exhibition(ObjectFinder(catalogue, "kiosk"), exhibition).entries)


def _explain_not_open(catalogue: Catalogue, exhibition: Exhibition) -> str:
    match exhibitions.get_state(catalogue, exhibition):
        case "deleted":
            return "is deleted"
        case "draft":
            return "is a draft"
        case "coming":
            return f"does not open until {format_day(exhibition.first_day)}"
        case "closed":
            return f"ended on {format_day(exhibition.last_day)}"
    return ""
