"""Page metadata for search engines (schema.org), link previews and citations."""

from dataclasses import dataclass

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.showing import Picture, ShownObject, ShownPart
from exhibit.web import doors, iiif, labels, statements
from exhibit.web.language import gettext as _
from exhibit.web.museum import museum

_CONTEXT = "https://schema.org"
_LONGEST_SUMMARY = 300
_SHARED_SIDE = 960

Json = dict[str, object]


@dataclass(frozen=True)
class About:
    title: str
    summary: str
    url: str
    picture: Picture | None
    citation: str
    schema: Json

    @property
    def picture_url(self) -> str | None:
        return _picture_url(self.picture)


def site() -> Json:
    return _filled(
        {
            "@context": _CONTEXT,
            "@type": "CollectionPage",
            "name": _("The collection"),
            "url": doors.public_address("browse.collection.page"),
            "publisher": _museum(),
        }
    )


def whole_object(shown: ShownObject, picture: Picture | None) -> About:
    item = shown.item
    title, url = labels.title(item), statements.page_url(item)
    summary = labels.shortened(item.description or item.label or labels.byline(item), _LONGEST_SUMMARY)
    is_one_year = item.earliest_year == item.latest_year and (item.earliest_year or 0) > 0
    schema: Json = {
        **_work(title, url, summary, picture),
        "identifier": item.number,
        "genre": item.object_name,
        # A record does not say whether a maker is a person or a firm.
        "creator": [{"name": maker.name} for maker in item.makers],
        "dateCreated": f"{item.earliest_year:04}" if is_one_year else None,
        "temporal": labels.date(item),
        "locationCreated": item.place and {"@type": "Place", "name": item.place},
        "material": item.materials,
        "size": item.dimensions,
        "keywords": item.subjects,
        "creditText": item.credit_line,
        "copyrightNotice": item.rights,
        "license": statements.rights_address(item.rights),
        "disambiguatingDescription": " ".join(statements.cautions(shown)),
        "dateModified": item.modified,
    }
    return About(title, summary, url, picture, _citation(item, title, url), _filled(schema))


def part(shown: ShownObject, shown_part: ShownPart) -> About:
    url = doors.public_address("browse.object.part", slug=shown.item.slug, part=shown_part.part.slug)
    picture = shown_part.picture("front") or next((picture for _view, picture in shown_part.pictures), None)
    return _piece(shown.item, labels.part_title(shown_part.part), url, shown_part.part.description, picture)


def own_picture(shown: ShownObject, number: int) -> About:
    url = doors.public_address("browse.object.picture", slug=shown.item.slug, number=number)
    picture = shown.own_pictures[number - 1][1]
    return _piece(shown.item, _("Picture %(number)d", number=number), url, picture.scan.alt_text, picture)


def _piece(item: MuseumObject, name: str, url: str, description: str, picture: Picture | None) -> About:
    """Return the metadata for the page of one of an object's parts or pictures."""
    title = _("%(part)s, from %(object)s", part=name, object=labels.title(item))
    summary = labels.shortened(description or labels.byline(item), _LONGEST_SUMMARY)
    parent = {"@type": "CreativeWork", "name": labels.title(item), "url": statements.page_url(item)}
    schema = _filled({**_work(name, url, summary, picture), "isPartOf": parent})
    return About(title, summary, url, picture, _citation(item, title, url), schema)


def _work(name: str, url: str, summary: str, picture: Picture | None) -> Json:
    return {
        "@context": _CONTEXT,
        "@type": "CreativeWork",
        "name": name,
        "url": url,
        "description": summary,
        "image": None if picture and picture.scan.stand_in else _picture_url(picture),
        "provider": _museum(),
    }


def _citation(item: MuseumObject, title: str, url: str) -> str:
    makers = "; ".join(maker.name for maker in item.makers)
    holding = ", ".join(filter(None, (museum().name, labels.number(item))))
    pieces = filter(None, (makers, title, labels.date(item), holding))
    return " ".join([*(text if text.endswith((".", "?", "!")) else f"{text}." for text in pieces), url])


def _picture_url(picture: Picture | None) -> str | None:
    return iiif.whole_image(picture, _SHARED_SIDE)[0] if picture else None


def _museum() -> Json | None:
    return {"@type": "Museum", "name": museum().name} if museum().name else None


def _filled(description: Json) -> Json:
    return {key: value for key, value in description.items() if value}
