"""Object metadata shared by the machine-readable formats: URLs, facts, caveats and rights."""

import re

from exhibit.catalogue.records import MuseumObject, Story
from exhibit.catalogue.records.fields import list_fact_fields, order_names
from exhibit.catalogue.visibility import Picture, ShownObject
from exhibit.web import labels, urls
from exhibit.web.i18n.language import gettext as _

_LEFT_OUT = ("title", "label", "other_titles", "transcription")
_FIELDS = order_names(
    (
        field
        for field in list_fact_fields(MuseumObject)
        if field.section != "game" and field.name not in _LEFT_OUT
    ),
    # Only an order: a field that is not named here comes after these.
    first=(
        *("number", "object_name", "makers", "place", "date", "materials", "technique", "dimensions"),
        *("measured_values", "other_numbers", "alternative_titles"),
        *("description", "inscriptions", "makers_mark", "imprint", "printing_notes", "back_design"),
        *("subjects", "context_note", "on_display"),
    ),
)
# A ported licence, such as 3.0/de, is distinct; 4.0 has no ports. "deed.de" is only a translation.
_CREATIVE_COMMONS = re.compile(
    r"https?://(?:www\.)?(creativecommons\.org/(?:licenses|publicdomain)/[a-z+-]+/[0-9]\.[0-9]"
    r"(?:(?<!4\.0)/(?:[a-z]{2}|igo|scotland)\b)?)",
    re.IGNORECASE,
)
_RIGHTS_STATEMENT = re.compile(
    r"https?://(?:www\.)?(rightsstatements\.org/(?:vocab|page)/[A-Za-z-]+/[0-9]\.[0-9])"
)


def get_page_url(item: MuseumObject) -> str:
    return urls.build_public_url("browse.object.page", slug=item.slug)


def get_api_url(item: MuseumObject) -> str:
    return urls.build_public_url("api.one_object", slug=item.slug)


def get_story_url(story: Story) -> str:
    return urls.build_public_url("browse.story.page", slug=story.slug)


def get_story_api_url(story: Story) -> str:
    return urls.build_public_url("api.one_story", slug=story.slug)


def has_accession_number(item: MuseumObject) -> bool:
    return not (item.number_is_temporary or item.is_reconstruction or "number" in item.supplied)


def list_caveats(shown: ShownObject) -> list[str]:
    """Return sentences that say what is reconstructed, temporary, a stand-in or supplied.

    Other software cannot mark these as our pages do, and they must not pass for the object's own.
    """
    item, caveats = shown.item, []
    if item.is_reconstruction:
        caveats.append(_("A reconstruction, not a museum object."))
    if item.number_is_temporary:
        caveats.append(_("The number is temporary."))
    if shown.has_stand_ins:
        caveats.append(get_stand_in_caveat())
    if item.supplied and (supplied := _list_supplied_facts(item)):
        fields = ", ".join(fact.label.lower() for fact in supplied)
        caveats.append(_("Supplied by the cataloguer, not by a source: %(fields)s.", fields=fields))
    return caveats


def get_stand_in_caveat() -> str:
    return _("Pictures marked as stand-ins do not show the object itself.")


def _list_supplied_facts(item: MuseumObject) -> list[labels.Fact]:
    title = labels.build_optional_fact(_("Title"), item.title) if "title" in item.supplied else []
    return title + [fact for fact in list_record_facts(item) if fact.supplied]


def list_record_facts(item: MuseumObject) -> list[labels.Fact]:
    return labels.list_facts(item, *_FIELDS)


def find_real_picture(shown: ShownObject) -> Picture | None:
    """Return a picture that is not a stand-in, for use where no caption can go with it."""
    return next((each for each in (*shown.cover_pictures(), *shown.pictures) if not each.scan.stand_in), None)


def find_object_rights_url(item: MuseumObject) -> str | None:
    return item.rights_uri or find_rights_url(item.rights)


def find_picture_rights_url(item: MuseumObject, picture: Picture) -> str | None:
    return labels.get_shared_rights_uri(item, picture) or find_rights_url(picture.scan.rights)


def find_rights_url(text: str) -> str | None:
    """Return the canonical Creative Commons or RightsStatements.org URL, if the text has exactly one."""
    found = {url.lower() for url in _CREATIVE_COMMONS.findall(text)}
    found |= {url.replace("/page/", "/vocab/") for url in _RIGHTS_STATEMENT.findall(text)}
    return f"http://{found.pop()}/" if len(found) == 1 else None
