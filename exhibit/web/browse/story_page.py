"""Render a story as a page that needs no script, for the public or for a curator's preview."""

from typing import NamedTuple

from flask import render_template, url_for

from exhibit.catalogue.records import Entry, Step, Story
from exhibit.catalogue.visibility import ShownObject
from exhibit.gallery import exhibitions
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import ShownDetail, build_shown_story
from exhibit.scans.tiles.tile_grid import fit_size
from exhibit.web import audiences, db, labels
from exhibit.web.browse import seo
from exhibit.web.browse.exhibition_links import ExhibitionLinks
from exhibit.web.current_exhibition import set_current_exhibition
from exhibit.web.i18n import localization
from exhibit.web.iiif import story_manifest

_CROP_SIDES = (700, 1400)


class Crop(NamedTuple):
    """A step's region as an image."""

    url: str
    srcset: str
    size: tuple[int, int]


def render_story_page(finder: ObjectFinder, links: ExhibitionLinks, story: Story) -> str:
    """Render any story in an exhibition's look. The caller decides whether it may be seen."""
    set_current_exhibition(links.exhibition)
    shown = localization.translate_story(build_shown_story(finder, story))
    following = _find_next_story(finder, links, story)
    pictures = [*shown.pictures, *shown.cover, *(p for each in shown.objects for p in each.cover_pictures())]
    return render_template(
        "browse/story.html",
        links=links,
        exhibition=localization.translate_record(links.exhibition),
        shown=shown,
        story=shown.story,
        following=following and localization.translate_record(following),
        pictures=pictures,
        credits=labels.list_credit_lines(pictures),
        build_crop=_build_crop,
        manifest=story_manifest.get_manifest_url(story),
        about=seo.describe_story(shown),
    )


def list_stories_about(shown: ShownObject, part_id: int | None = None) -> list[Story]:
    """List, translated, the public stories that are about an object, or that show one of its parts."""
    catalogue = db.get_catalogue()

    def is_about(story: Story) -> bool:
        details = [each for step in catalogue.find(Step, story_id=story.id) for each in step.details]
        if part_id is None:
            return shown.item.id in (*story.object_ids, *(each.object_id for each in details))
        return any(each.part_id == part_id for each in details)

    stories = filter(is_about, exhibitions.list_public_stories(catalogue))
    return [localization.translate_record(story) for story in stories]


def _find_next_story(finder: ObjectFinder, links: ExhibitionLinks, story: Story) -> Story | None:
    """Return the exhibition's next story, going back to its first after its last."""
    catalogue = finder.catalogue
    ids = [each.story_id for each in catalogue.find(Entry, exhibition_id=links.exhibition.id)]
    place = ids.index(story.id)
    others = (
        other
        for story_id in ids[place:] + ids[:place]
        if story_id not in (None, story.id) and catalogue.find(Step, story_id=story_id)
        for other in catalogue.find(Story, with_deleted=False, id=story_id, **finder.status_filter)
    )
    return next(others, None)


def _build_crop(detail: ShownDetail) -> Crop:
    box = detail.pixel_box
    sizes = dict.fromkeys(fit_size(box[2:], side) for side in _CROP_SIDES)
    urls = {
        width: url_for(
            "curate.pictures.part" if audiences.is_desk_request() else "iiif.image",
            key=detail.picture.key,
            region=",".join(map(str, box)),
            size=f"{width},{height}",
            rotation="0",
            file_name="default.jpg",
        )
        for width, height in sizes
    }
    return Crop(urls[min(urls)], ", ".join(f"{url} {width}w" for width, url in urls.items()), box[2:])
