"""Map an object to simple Dublin Core."""

from exhibit.catalogue.records import MuseumObject
from exhibit.catalogue.visibility import ShownObject
from exhibit.web import labels, metadata
from exhibit.web.iiif import image_api, presentation
from exhibit.web.media.branding import get_museum


def build_elements(shown: ShownObject) -> list[tuple[str, str]]:
    """Return (element name, text) pairs, without blanks or duplicates."""
    item, picture = shown.item, metadata.find_real_picture(shown)
    values = {
        "title": [labels.format_title(item), *item.alternative_titles],
        "creator": [f"{maker.name} ({maker.role})" if maker.role else maker.name for maker in item.makers],
        "subject": list(item.subjects),
        "description": [
            item.description,
            item.public_history,
            item.context_note,
            *(f"{fact.label}: {' '.join(fact.paragraphs)}" for fact in _list_inscription_facts(item)),
            _format_parts(shown),
            *metadata.list_caveats(shown),
        ],
        "publisher": [get_museum().name],
        "date": [item.date, _format_years(item)],
        "type": ["Image" if item.is_reconstruction else "PhysicalObject", item.object_name],
        "format": [
            *item.materials,
            *item.techniques,
            item.dimensions,
            *labels.format_measurements(item.measured_values),
        ],
        "identifier": [metadata.get_page_url(item), item.number, *item.other_numbers],
        "relation": [
            presentation.get_manifest_url(shown) or "",
            image_api.choose_full_image(picture)[0] if picture else "",
            *item.published_references,
        ],
        "coverage": list(item.places),
        "rights": [item.rights_uri, item.rights, item.credit_line],
    }
    return [(name, text) for name, texts in values.items() for text in dict.fromkeys(texts) if text.strip()]


def _list_inscription_facts(item: MuseumObject) -> list[labels.Fact]:
    filled_in = [field for field in ("inscriptions", "makers_mark", "imprint") if getattr(item, field)]
    return labels.list_facts(item, *filled_in) if filled_in else []


def _format_parts(shown: ShownObject) -> str:
    named = [each for each in shown.parts if each.part.title.strip()]
    names = "; ".join(dict.fromkeys(labels.format_recorded_title(each.part) for each in named))
    if any(each.title_is_supplied for each in named):
        return f"Parts, with names supplied by the cataloguer in square brackets: {names}"
    return names and f"Parts: {names}"


def _format_years(item: MuseumObject) -> str:
    """Format the years as an ISO 8601 interval, with “..” for an unknown end."""
    ends = (item.earliest_year, item.latest_year)
    if ends == (None, None) or any(year is not None and year < 1 for year in ends):
        return ""
    return "/".join(dict.fromkeys(".." if year is None else f"{year:04}" for year in ends))
