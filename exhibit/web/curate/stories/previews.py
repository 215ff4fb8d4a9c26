"""The kiosk's own preview of a story, with the form's unsaved values."""

from flask import request, url_for
from msgspec.structs import replace

from exhibit.catalogue.records import Exhibition, Story
from exhibit.catalogue.records.fields import MAX_NAME_LENGTH
from exhibit.gallery.object_finder import ObjectFinder
from exhibit.gallery.stories import build_shown_story
from exhibit.web import db
from exhibit.web.curate.stories.form import StoryForm
from exhibit.web.play.serializers.stories import serialize_story
from exhibit.web.play.shell import render_shell


def frame() -> str:
    """Render an empty kiosk, to which the editor's script sends each step that it should show."""
    return render_shell(
        "kiosk", preview={}, previewShape="tall" if request.args.get("shape") == "tall" else "wide"
    )


def serialize_preview(story: Story, form: StoryForm) -> dict[str, object]:
    """Return the story for the frames, and their URL, which gives the first ticked exhibition's look."""
    catalogue = db.get_catalogue()
    ticked = (each.slug for each in catalogue.find(Exhibition) if each.id in form.ticked_ids)
    shown = build_shown_story(
        ObjectFinder(catalogue, "kiosk", with_drafts=True),
        replace(story, title=form.title.data[:MAX_NAME_LENGTH] or "A new story"),
        [step.to_unsaved_step() for step in form.kept_steps],
    )
    return {
        "address": url_for(".preview", exhibition=next(ticked, None)),
        "story": serialize_story(shown),
        "keys": [step.key for step in form.kept_steps],
    }
