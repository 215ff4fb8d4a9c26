"""Routes for the makers of the public objects."""

from dataclasses import replace
from math import ceil
from typing import Any

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from exhibit.catalogue import public_lists
from exhibit.catalogue.authorities import identifiers, lookup, usage
from exhibit.catalogue.authorities.usage import PublicMaker
from exhibit.catalogue.folding import fold
from exhibit.catalogue.records import MakerRecord, MuseumObject
from exhibit.catalogue.search import PAGE_SIZE
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.text import upper_first
from exhibit.web import audiences, db, labels, search_params, urls
from exhibit.web.browse import facet_links, seo
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

blueprint = Blueprint("maker", __name__, url_prefix="/makers")

MAKERS_PER_PAGE = 300
_MAX_FEATURED = 4
_MAX_LETTERS = 100  # in Chinese, nearly every name has its own


@blueprint.get("")
def index() -> str:
    makers = sorted(usage.list_public_makers(db.get_catalogue()), key=_get_initial)
    number = search_params.parse_page()
    pager = _build_pager(number, ceil(len(makers) / MAKERS_PER_PAGE), ".index")
    by_letter: dict[str, list[PublicMaker]] = {}
    for maker in makers[(number - 1) * MAKERS_PER_PAGE : number * MAKERS_PER_PAGE]:
        by_letter.setdefault(_get_initial(maker), []).append(maker)
    # The page on which each letter starts.
    letters = {_get_initial(each): at // MAKERS_PER_PAGE + 1 for at, each in reversed([*enumerate(makers)])}
    featured = _list_featured(makers) if number == 1 else []
    pictures = [picture for _maker, cover in featured for picture in cover]
    return render_template(
        "browse/makers.html",
        by_letter=by_letter,
        letters={
            letter: _build_page_url(".index", page) for letter, page in sorted(letters.items())[:_MAX_LETTERS]
        },
        featured=featured,
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_list(
            _("Makers"),
            _("The people and firms who made the objects."),
            urls.build_public_url(".index", page=number if number > 1 else None),
            next(iter(pictures), None),
        ),
        **pager,
    )


@blueprint.get("/<slug>")
def page(slug: str) -> ResponseReturnValue:
    english, number = (
        usage.find_public_maker(db.get_catalogue(), slug) or abort(404),
        search_params.parse_page(),
    )
    if english.slug != slug:  # not permanent, because a merge can be undone
        return redirect(build_visit_url(".page", slug=english.slug))
    maker = localization.translate_record(english)
    objects, total = _list_objects(maker.name, (number - 1) * PAGE_SIZE, PAGE_SIZE)
    pager = _build_pager(number, ceil(total / PAGE_SIZE), ".page", slug=slug)
    cover = _choose_cover(objects[0]) if number == 1 else []
    pictures = [*cover, *(picture for shown in objects for picture in shown.cover_pictures())]
    return render_template(
        "browse/maker.html",
        maker=maker,
        objects=objects,
        cover=cover,
        total=total,
        roles=_list_roles(maker, objects) if total == len(objects) else [],
        identifiers=identifiers.list_identifiers(maker),
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        about=seo.describe_maker(maker, number, next(iter(pictures), None)),
        **pager,
    )


def link_makers(facts: list[labels.Fact], item: MuseumObject) -> list[labels.Fact]:
    """Link each maker in an object's facts to its page. A curator's preview has no links."""
    if audiences.is_desk_request():
        return facts
    found = lookup.find_named(db.get_catalogue(), "maker", (maker.name.strip() for maker in item.makers))
    links = {
        name: build_visit_url("browse.maker.page", slug=maker.slug)
        for name in sorted(found, key=len, reverse=True)  # since one name may start another
        if isinstance(maker := found[name], MakerRecord)
    }
    label = labels.get_field_label("makers")
    return [replace(fact, links=links) if fact.label == label else fact for fact in facts]


def _get_initial(maker: PublicMaker) -> str:
    first = next(filter(str.isalnum, fold(maker.name)), "")
    return first.upper() if first.isalpha() else "#"


def _list_objects(maker: str, skip: int, limit: int) -> tuple[list[ShownObject], int]:
    ids, total = usage.list_public_object_ids(db.get_catalogue(), maker, skip + limit)
    found = public_lists.get_by_ids(db.get_catalogue(), ids[skip:])
    return [localization.translate_shown_object(found[each]) for each in ids[skip:]], total


def _list_featured(makers: list[PublicMaker]) -> list[tuple[PublicMaker, list[Picture]]]:
    """Return the makers that have the most objects with pictures, each with a cover."""
    by_name = {maker.name: maker for maker in makers}
    pictured = usage.count_objects(db.get_catalogue(), "maker", usage.PUBLIC, pictured=True)
    return [
        (by_name[name], shown.cover_pictures())
        for name in [*filter(by_name.__contains__, pictured)][:_MAX_FEATURED]
        for shown in _list_objects(name, 0, 1)[0]
    ]


def _choose_cover(shown: ShownObject) -> list[Picture]:
    """Return pictures for the top of the page. For a pack, they are other cards than its tile has."""
    usual = shown.cover_pictures()
    others = [front for card in shown.cards if (front := card.picture("front")) and front not in usual]
    if shown.own_pictures or not usual or len(others) < len(usual):
        return usual
    return others[:: len(others) // len(usual)][: len(usual)]


def _list_roles(maker: MakerRecord, objects: list[ShownObject]) -> list[str]:
    named = (each for shown in objects for each in shown.item.makers if each.name.strip() == maker.name)
    return [*dict.fromkeys(upper_first(each.role) for each in named if each.role.strip())]


def _build_pager(number: int, last: int, endpoint: str, **values: str) -> dict[str, Any]:
    if number > max(last, 1):
        abort(404)
    numbers = facet_links.list_page_numbers(number, last)
    pages = {each: _build_page_url(endpoint, each, **values) for each in numbers}
    return {"page": number, "last_page": last, "pages": pages}


def _build_page_url(endpoint: str, number: int, **values: str) -> str:
    return build_visit_url(endpoint, **values, page=number if number > 1 else None)
