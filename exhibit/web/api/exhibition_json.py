"""Serialize exhibitions and stories for the API."""

from exhibit.catalogue.records import Exhibition, Story
from exhibit.gallery.stories import ShownDetail, ShownStep, ShownStory
from exhibit.web import metadata, urls
from exhibit.web.iiif import image_api, story_manifest
from exhibit.web.json_ld import Json

EXHIBITION_FIELDS = ("slug", "title", "subtitle", "first_day", "last_day")
STORY_FIELDS = ("slug", "title", "summary")


def serialize_exhibition(exhibition: Exhibition) -> Json:
    return {
        **{name: getattr(exhibition, name) for name in EXHIBITION_FIELDS},
        "url": urls.build_public_url("browse.exhibition.front_door", slug=exhibition.slug),
    }


def serialize_story_summary(story: Story) -> Json:
    return {
        **{name: getattr(story, name) for name in STORY_FIELDS},
        "url": metadata.get_story_url(story),
        "api_url": metadata.get_story_api_url(story),
    }


def serialize_story(shown: ShownStory) -> Json:
    return {
        **serialize_story_summary(shown.story),
        "sources": shown.story.sources,
        "manifest": story_manifest.get_manifest_url(shown.story),
        "objects": [metadata.get_api_url(each.item) for each in shown.objects],
        "steps": [_serialize_step(step) for step in shown.steps],
    }


def _serialize_step(shown: ShownStep) -> Json:
    step = shown.step
    return {
        "heading": step.title,
        "text": step.text,
        "kind": shown.kind,
        "hint": step.hint if step.kind == "find" else "",
        "answer": step.answer if step.kind == "find" else "",
        "pictures": [_serialize_detail(detail) for detail in shown.details],
    }


def _serialize_detail(detail: ShownDetail) -> Json:
    return {
        "iiif": image_api.get_service_url(detail.picture),
        "region": ",".join(map(str, detail.pixel_box)) if detail.region else "full",
        "stand_in": detail.picture.scan.stand_in,
    }
