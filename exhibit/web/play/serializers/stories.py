"""Serializes stories for the game screens."""

from exhibit.gallery.stories import ShownDetail, ShownStep, ShownStory
from exhibit.web import labels
from exhibit.web.i18n import localization
from exhibit.web.i18n.language import gettext as _
from exhibit.web.markdown import render_markdown
from exhibit.web.play.serializers.packs import Json, serialize_picture, serialize_zoomable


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


def serialize_story(shown: ShownStory) -> Json:
    """Serialize a whole story, which may be unsaved. Translate it first."""
    credits = dict.fromkeys(map(labels.format_credit, [*shown.pictures, *shown.cover]))
    return serialize_story_entry(shown) | {
        "steps": [*map(_serialize_step, shown.steps)],
        "sources": render_markdown(shown.story.sources, with_links=False),
        "credits": [*filter(None, credits)],
        "notice": localization.get_translation_notice(),
    }


def _serialize_step(shown: ShownStep) -> Json:
    step = shown.step
    return {
        "id": step.id,
        "kind": shown.kind,
        "title": step.title,
        "html": render_markdown(step.text, with_links=False),
        "hint": step.hint,
        "answer": step.answer,
        "details": [*map(_serialize_detail, shown.details)],
    }


def _serialize_detail(shown: ShownDetail) -> Json:
    view = shown.detail.view
    # A pack's cards share one back, so a back goes by the pack's name.
    name = (shown.part.title if shown.part and view != "back" else "") or labels.format_title(shown.item)
    side = labels.get_view_label(view)
    return {
        "title": name if view == "front" else _("%(name)s: %(side)s", name=name, side=side),
        "picture": serialize_zoomable(shown.picture, f"scan {shown.picture.scan.id}"),
        "region": shown.region,
        "credit": labels.format_credit(shown.picture),
    }
