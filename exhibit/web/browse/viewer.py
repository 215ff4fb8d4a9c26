"""Render the pages with a zoom viewer: a part, one of an object's own pictures, and a comparison."""

from dataclasses import dataclass

from flask import render_template

from exhibit.catalogue.records import Part, PictureView
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.text import upper_first
from exhibit.web import labels
from exhibit.web.browse import object_page, seo, story_page
from exhibit.web.browse.facet_links import Link
from exhibit.web.browse.visit import build_visit_url
from exhibit.web.facts import Lines
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _

_MAX_SIBLING_CARDS = 12


@dataclass(frozen=True)
class NamedPicture:
    picture: Picture
    name: str
    group: str


def render_part_page(shown: ShownObject, shown_part: ShownPart) -> str:
    part, sets = shown_part.part, object_page.group_cards_by_set(shown)
    # Previous and next follow the order of the contact sheet.
    cards = [card for cards in sets.values() for card in cards]
    order = cards + [each for each in shown.parts if each.part.kind != "card"]
    position = next(index for index, each in enumerate(order) if each is shown_part)

    def build_link(index: int) -> Link | None:
        if not 0 <= index < len(order):
            return None
        other = order[index].part
        return Link(
            labels.format_part_title(other),
            build_visit_url("browse.object.part", slug=shown.item.slug, part=other.slug),
        )

    def build_fact(name: str) -> list[labels.Fact]:
        label = labels.get_field_label(name, Part)
        return labels.build_optional_fact(label, getattr(part, name), supplied=name in part.supplied)

    traits = (
        labels.Fact(upper_first(name), [value], "traits" in part.supplied)
        for name, value in (
            [localization.translate_term(part.object_id, each) for each in pair]
            for pair in part.traits.items()
        )
    )
    is_card = part.kind == "card"
    return _render_viewer(
        shown,
        sorted(shown_part.pictures, key=lambda placed: placed[0] != "front"),
        about=seo.describe_part(shown, shown_part),
        heading=labels.format_part_title(part),
        part=part,
        line=Lines(shown).find([part.id]),
        position=_("Card %(place)d of %(count)d", place=position + 1, count=len(cards)) if is_card else "",
        previous=build_link(position - 1),
        next=build_link(position + 1),
        facts=[
            *(fact for name in labels.PART_NOTE_FIELDS if name != "dimensions" for fact in build_fact(name)),
            *traits,
            *build_fact("dimensions"),
            *labels.build_optional_fact(_("Condition"), labels.format_condition(part)),
            *(
                [labels.Fact(_("Name"), [labels.format_recorded_title(part)], supplied=True)]
                if shown_part.title_is_supplied and part.title.strip()
                else []
            ),
        ],
        stories=story_page.list_stories_about(shown, part.id),
        set_name=shown_part.set_name,
        others=[each for each in sets[shown_part.set_name] if each is not shown_part][:_MAX_SIBLING_CARDS]
        if shown_part.set_name
        else [],
    )


def render_picture_page(shown: ShownObject, number: int) -> str:
    count = len(shown.own_pictures)

    def build_link(other: int) -> Link | None:
        if not 1 <= other <= count:
            return None
        url = build_visit_url("browse.object.picture", slug=shown.item.slug, number=other)
        view = labels.get_view_label(shown.own_pictures[other - 1][0])
        return Link(_("Picture %(number)d (%(view)s)", number=other, view=view), url)

    return _render_viewer(
        shown,
        [shown.own_pictures[number - 1]],
        about=seo.describe_picture(shown, number),
        heading=labels.format_title(shown.item),
        part=None,
        line="",
        position=_("Picture %(place)d of %(count)d", place=number, count=count) if count > 1 else "",
        previous=build_link(number - 1),
        next=build_link(number + 1),
        facts=labels.build_optional_fact(_("View"), labels.get_view_label(shown.own_pictures[number - 1][0])),
        stories=story_page.list_stories_about(shown),
        set_name=None,
        others=[],
    )


def render_compare_page(shown: ShownObject, left: str, right: str) -> str:
    """Render two pictures side by side. A missing or withdrawn choice falls back to a related picture."""
    named = _list_named_pictures(shown)
    by_id = {str(each.picture.scan.id): index for index, each in enumerate(named)}
    first = by_id.get(left, 0)
    others = named[first + 1 :] + named[:first]
    default_right = next((each for each in others if each.group == named[first].group), others[0])
    groups: dict[str, list[NamedPicture]] = {}
    for each in named:
        groups.setdefault(each.group, []).append(each)
    return render_template(
        "browse/compare.html",
        item=shown.item,
        groups=groups,
        pair=[named[first], named[by_id[right]] if right in by_id else default_right],
        has_stand_ins=shown.has_stand_ins,
        is_mixed=not all(each.picture.scan.stand_in for each in named),
        credits=labels.list_picture_credits(shown),
    )


def _render_viewer(shown: ShownObject, placed: list[tuple[PictureView, Picture]], **values: object) -> str:
    own = ShownObject(shown.item, placed, [], [])
    return render_template(
        "browse/picture.html",
        item=shown.item,
        placed=placed,
        can_compare=bool(placed) and len(shown.pictures) > 1,
        has_stand_ins=own.has_stand_ins,
        rights=labels.list_facts(shown.item, "rights") + labels.list_picture_credits(own),
        write_to=object_page.build_mailto_url(shown.item),
        **values,
    )


def _list_named_pictures(shown: ShownObject) -> list[NamedPicture]:
    """List each scan once, named after its first use. Card fronts come first."""
    fronts = [
        NamedPicture(picture, labels.format_part_title(card.part), card.set_name or _("Cards"))
        for card in shown.cards
        if (picture := card.picture("front"))
    ]
    rest = [
        NamedPicture(
            picture,
            _("Picture %(number)d (%(view)s)", number=number, view=labels.get_view_label(view)),
            _("Pictures"),
        )
        for number, (view, picture) in enumerate(shown.own_pictures, start=1)
    ]
    rest += [
        NamedPicture(
            picture,
            labels.format_with_view(labels.format_part_title(each.part), view),
            _("The rest of the pack"),
        )
        for each in shown.parts
        for view, picture in each.pictures
    ]
    unique: dict[int, NamedPicture] = {}
    for each in fronts + rest:
        unique.setdefault(each.picture.scan.id, each)
    return list(unique.values())
