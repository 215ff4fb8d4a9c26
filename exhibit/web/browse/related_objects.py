"""The related objects that an object's page shows."""

from typing import NamedTuple

from exhibit.catalogue import relations
from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.visibility import ShownObject, build_shown_object
from exhibit.web import db
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

_MAX_WITH_PICTURES = 24


class ShownRelation(NamedTuple):
    label: str
    item: MuseumObject
    shown: ShownObject | None  # None if it is listed without its picture


def list_shown(item: MuseumObject) -> list[ShownRelation]:
    catalogue, found = db.get_catalogue(), []
    for index, each in enumerate(relations.list_public(catalogue, item)):
        shown = None
        if index < _MAX_WITH_PICTURES:
            shown = localization.translate_shown_object(build_shown_object(catalogue, each.item, "web"))
        found.append(ShownRelation(_(each.label), localization.translate_object(each.item), shown))
    return found
