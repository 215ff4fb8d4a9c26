"""Template context and helpers for every desk page: the menu, an object's tabs, paging and times."""

from datetime import datetime
from typing import Any, NamedTuple

from flask import Blueprint, g, request, url_for

from exhibit.catalogue.records import MuseumObject, Record, Root
from exhibit.text import format_count
from exhibit.web import labels
from exhibit.web.curate import checklist, diffs

_MAX_PAGE_NUMBER = 999_999
_MENU = {
    "To do": "curate.dashboard.page",
    "Objects": "curate.objects.listing",
    "Makers": "curate.authorities.makers",
    "Games": "curate.games.listing",
    "Stories": "curate.stories.listing",
    "Exhibitions": "curate.exhibitions.listing",
    "Import": "curate.imports.page",
    "Screens": "curate.screens.page",
}
_ADMIN_MENU = {
    "Backups": "curate.backups.page",
    "People": "curate.users.listing",
    "Settings": "curate.settings.page",
}
_TABS = {
    "Record": "curate.objects.edit",
    "Cards": "curate.cards.grid",
    "Pictures": "curate.scans.page",
    "Games": "curate.games.of_object",
    "Lines": "curate.facts.page",
    "Translations": "curate.translations.page",
    "History": "curate.history.of_object",
}
# The tabs of the other kinds, by table. Each view takes `record_id`, and a shared one `table` too.
_RECORD_TABS = {
    "stories": {
        "Story": "curate.stories.edit",
        "Translations": "curate.translations.of_record",
        "History": "curate.history.of_record",
    },
    "exhibitions": {
        "Exhibition": "curate.exhibitions.edit",
        "Contents": "curate.exhibitions.contents",
        "Pages": "curate.exhibitions.page_list",
        "Look": "curate.exhibitions.edit_look",
        "Translations": "curate.translations.of_record",
        "History": "curate.history.of_record",
    },
    **{
        table: {
            "Record": "curate.authorities.of_record",
            "Translations": "curate.translations.of_record",
            "History": "curate.history.of_record",
        }
        for table in ("makers", "terms")
    },
    "screens": {
        "Screen": "curate.screens.edit",
        "History": "curate.history.of_record",
    },
}


class Link(NamedTuple):
    name: str
    address: str


def init_blueprint(blueprint: Blueprint) -> None:
    shared = {
        "desk_menu": _build_menu,
        "object_tabs": _build_tabs,
        "labels": labels,
        "diffs": diffs,
        "build_checklist": checklist.build_checklist,
        "record_tabs": _build_record_tabs,
        "build_translations_url": build_translations_url,
    }
    blueprint.context_processor(lambda: shared | {"current_user": g.get("user")})
    blueprint.add_app_template_filter(format_datetime)
    blueprint.add_app_template_global(format_count)


def get_page_number() -> int:
    """Return the `page` query parameter, clamped to a valid range."""
    return min(max(request.args.get("page", 1, type=int), 1), _MAX_PAGE_NUMBER)


def build_translations_url(root: Root, **query: Any) -> str:
    if root.kind is MuseumObject:
        return url_for("curate.translations.page", object_id=root.id, **query)
    return url_for("curate.translations.of_record", table=root.kind.table, record_id=root.id, **query)


def format_datetime(time: str | float) -> str:
    """Format a time, given as ISO text or a Unix timestamp, in the server's time zone."""
    moment = (
        datetime.fromisoformat(time).astimezone() if isinstance(time, str) else datetime.fromtimestamp(time)
    )
    return f"{moment.day} {moment:%B %Y, %H:%M}"


def _build_menu() -> list[Link]:
    endpoints = _MENU | (_ADMIN_MENU if g.user.is_admin else {})
    return [Link(name, url_for(endpoint)) for name, endpoint in endpoints.items()]


def _build_tabs(item: MuseumObject) -> list[Link]:
    return [Link(name, url_for(endpoint, object_id=item.id)) for name, endpoint in _TABS.items()]


def _build_record_tabs(record: Record) -> list[Link]:
    def build_url(endpoint: str) -> str:
        table = record.table if endpoint.endswith(".of_record") else None
        return url_for(endpoint, record_id=record.id, table=table)

    return [Link(name, build_url(endpoint)) for name, endpoint in _RECORD_TABS[record.table].items()]
