"""Serializes stories for the game screens."""

from exhibit.gallery.stories import ShownStory
from exhibit.web.play.serializers.packs import Json, serialize_picture


def serialize_story_entry(shown: ShownStory) -> Json:
    """Serialize what a button needs to offer a story."""
    return {
        "slug": shown.story.slug,
        "path": f"/stories/{shown.story.slug}",
        "title": shown.story.title,
        "summary": shown.story.summary,
        "objects": [each.item.slug for each in shown.objects],
        "cover": [serialize_picture(each, f"scan {each.scan.id}") for each in shown.cover],
    }
