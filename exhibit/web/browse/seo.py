"""Page metadata for search engines (schema.org), link previews and citations."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from exhibit.catalogue.authorities import lookup
from exhibit.catalogue.authorities.identifiers import list_identifiers
from exhibit.catalogue.records import Exhibition, MakerRecord, MuseumObject, Page, TermRecord
from exhibit.catalogue.visibility import Picture, ShownObject, ShownPart
from exhibit.gallery.stories import ShownStory
from exhibit.web import db, labels, metadata, urls
from exhibit.web.i18n.language import gettext as _
from exhibit.web.iiif import image_api
from exhibit.web.json_ld import Json, drop_empty
from exhibit.web.markdown import strip_markdown
from exhibit.web.media.branding import get_museum

_CONTEXT = "https://schema.org"
_MAX_SUMMARY_LENGTH = 300
_PREVIEW_IMAGE_SIDE = 960


@dataclass(frozen=True)
class PageMetadata:
    title: str
    summary: str
    url: str
    picture: Picture | None
    citation: str
    schema: Json

    @property
    def picture_url(self) -> str | None:
        return _get_preview_url(self.picture)


def build_site_schema() -> Json:
    return drop_empty(
        {
            "@context": _CONTEXT,
            "@type": "CollectionPage",
            "name": _("The collection"),
            "url": urls.build_public_url("browse.collection.page"),
            "publisher": _build_museum_schema(),
        }
    )


def describe_object(shown: ShownObject, picture: Picture | None, english: MuseumObject) -> PageMetadata:
    item, known = shown.item, lookup.find_for_objects(db.get_catalogue(), [english])
    terms = [each for each in known.values() if isinstance(each, TermRecord)]
    makers = {each.name: each for each in known.values() if isinstance(each, MakerRecord)}
    title, url = labels.format_title(item), metadata.get_page_url(item)
    summary = labels.truncate(
        item.description or item.label or labels.format_byline(item), _MAX_SUMMARY_LENGTH
    )
    is_one_year = item.earliest_year == item.latest_year and (item.earliest_year or 0) > 0
    schema: Json = {
        **_build_creative_work(title, url, summary, picture),
        "alternateName": item.alternative_titles,
        "identifier": item.number,
        "genre": item.object_name,
        "additionalType": _list_uris(terms, "object_name"),
        "creator": [
            _build_maker_schema(makers[name]) if (name := each.name.strip()) in makers else {"name": name}
            for each in item.makers
        ],
        "dateCreated": f"{item.earliest_year:04}" if is_one_year else None,
        "temporal": labels.format_date(item),
        "locationCreated": item.place and {"@type": "Place", "name": item.place},
        "material": [*item.materials, *_list_uris(terms, "material")],
        "size": item.dimensions,
        "keywords": [
            *item.subjects,
            *(
                {"@type": "DefinedTerm", "name": term.name, "url": identifier.uri}
                for term in terms
                if term.vocabulary not in ("object_name", "material")
                for identifier in list_identifiers(term)
            ),
        ],
        "creditText": item.credit_line,
        "copyrightNotice": item.rights,
        "license": metadata.find_object_rights_url(item),
        "disambiguatingDescription": " ".join(metadata.list_caveats(shown)),
        "dateModified": item.modified,
    }
    return PageMetadata(title, summary, url, picture, _format_citation(item, title, url), drop_empty(schema))


def describe_part(shown: ShownObject, shown_part: ShownPart) -> PageMetadata:
    url = urls.build_public_url("browse.object.part", slug=shown.item.slug, part=shown_part.part.slug)
    picture = shown_part.picture("front") or next((picture for _view, picture in shown_part.pictures), None)
    item, part = shown.item, shown_part.part
    about = _describe_subpage(item, labels.format_part_title(part), url, part.description, picture)
    cited = _format_subpage_title(item, labels.format_recorded_title(part))
    return replace(about, citation=_format_citation(item, cited, url))


def describe_picture(shown: ShownObject, number: int) -> PageMetadata:
    url = urls.build_public_url("browse.object.picture", slug=shown.item.slug, number=number)
    picture = shown.own_pictures[number - 1][1]
    return _describe_subpage(
        shown.item, _("Picture %(number)d", number=number), url, picture.scan.alt_text, picture
    )


def describe_exhibition(exhibition: Exhibition, url: str, picture: Picture | None) -> PageMetadata:
    summary = strip_markdown(exhibition.introduction) or exhibition.subtitle
    dates = {"startDate": exhibition.first_day, "endDate": exhibition.last_day}
    place = {"provider": None, "location": _build_museum_schema()}
    return _describe("ExhibitionEvent", exhibition.title, summary, url, picture, dates | place)


def describe_page(exhibition: Exhibition, page: Page, url: str) -> PageMetadata:
    return _describe(
        "WebPage", f"{page.title} · {exhibition.title}", strip_markdown(page.text), url, None, {}
    )


def describe_story(shown: ShownStory) -> PageMetadata:
    story = shown.story
    summary = story.summary or " ".join(strip_markdown(each.step.text) for each in shown.steps)
    objects = [
        {
            "@type": "CreativeWork",
            "name": labels.format_title(each.item),
            "url": metadata.get_page_url(each.item),
        }
        for each in shown.objects
    ]
    url, picture = metadata.get_story_url(story), next(iter(shown.cover), None)
    return _describe(
        "Article", story.title, summary, url, picture, {"headline": story.title, "about": objects}
    )


def describe_maker(maker: MakerRecord, page: int, picture: Picture | None) -> PageMetadata:
    url = urls.build_public_url("browse.maker.page", slug=maker.slug, page=page if page > 1 else None)
    summary = maker.note or " · ".join(filter(None, (maker.name, maker.place, maker.dates)))
    entity = _build_maker_schema(maker) | {"alternateName": maker.other_names, "description": maker.note}
    return _describe("CollectionPage", maker.name, summary, url, picture, {"about": drop_empty(entity)})


def describe_list(title: str, summary: str, url: str, picture: Picture | None) -> PageMetadata:
    return _describe("CollectionPage", title, summary, url, picture, {})


def _describe(
    kind: str, title: str, text: str, url: str, picture: Picture | None, more: Mapping[str, object]
) -> PageMetadata:
    """Return the metadata for a page that is not a record, and so has no citation."""
    summary = labels.truncate(text or title, _MAX_SUMMARY_LENGTH)
    schema = drop_empty({**_build_creative_work(title, url, summary, picture), "@type": kind, **more})
    return PageMetadata(title, summary, url, picture, "", schema)


def _describe_subpage(
    item: MuseumObject, name: str, url: str, description: str, picture: Picture | None
) -> PageMetadata:
    """Return the metadata for the page of one of an object's parts or pictures."""
    title = _format_subpage_title(item, name)
    summary = labels.truncate(description or labels.format_byline(item), _MAX_SUMMARY_LENGTH)
    parent = {
        "@type": "CreativeWork",
        "name": labels.format_title(item),
        "url": metadata.get_page_url(item),
    }
    schema = drop_empty({**_build_creative_work(name, url, summary, picture), "isPartOf": parent})
    return PageMetadata(title, summary, url, picture, _format_citation(item, title, url), schema)


def _format_subpage_title(item: MuseumObject, name: str) -> str:
    return _("%(part)s, from %(object)s", part=name, object=labels.format_title(item))


def _build_creative_work(name: str, url: str, summary: str, picture: Picture | None) -> Json:
    return {
        "@context": _CONTEXT,
        "@type": "CreativeWork",
        "name": name,
        "url": url,
        "description": summary,
        "image": None if picture and picture.scan.stand_in else _get_preview_url(picture),
        "provider": _build_museum_schema(),
    }


def _build_maker_schema(maker: MakerRecord) -> Json:
    return drop_empty(
        {
            "@type": {"person": "Person", "group": "Organization"}.get(maker.maker_type),
            "name": maker.name,
            "url": urls.build_public_url("browse.maker.page", slug=maker.slug),
            "sameAs": [each.uri for each in list_identifiers(maker)],
        }
    )


def _list_uris(terms: list[TermRecord], vocabulary: str) -> list[str]:
    return [each.uri for term in terms if term.vocabulary == vocabulary for each in list_identifiers(term)]


def _format_citation(item: MuseumObject, title: str, url: str) -> str:
    makers = "; ".join(maker.name for maker in item.makers)
    holding = ", ".join(filter(None, (get_museum().name, labels.format_number(item))))
    pieces = filter(None, (makers, title, labels.format_date(item), holding))
    return " ".join([*(text if text.endswith((".", "?", "!")) else f"{text}." for text in pieces), url])


def _get_preview_url(picture: Picture | None) -> str | None:
    return image_api.choose_full_image(picture, _PREVIEW_IMAGE_SIDE)[0] if picture else None


def _build_museum_schema() -> Json | None:
    return {"@type": "Museum", "name": get_museum().name} if get_museum().name else None
